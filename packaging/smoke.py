"""Starts a built app and checks that it works: python packaging/smoke.py PROGRAM"""

import json
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

SCRIPT = {
    "ruleset": "incident-response",
    "setup": {"sides": ["प्रिया"]},  # printing it needs HarfBuzz and a bundled font
    "moves": [{"do": "next-turn"}, {"do": "investigate"}],
}
WAIT_SECONDS = 60


def main(program: str) -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        os.environ["FACILITATOR_DATA_DIR"] = scratch
        script, pdf = folder / "game.json", folder / "debrief.pdf"
        script.write_text(json.dumps(SCRIPT))
        subprocess.run([program, "debrief", script, "-o", pdf], check=True)
        subprocess.run([program, "cards", "phishing"], check=True, stdout=subprocess.DEVNULL)
        app = subprocess.Popen([program, "open", script])
        try:
            # The first backup is made by the running window, after its first paint.
            deadline = time.monotonic() + WAIT_SECONDS
            while not any(folder.glob("backups/*.sqlite3")):
                if app.poll() is not None or time.monotonic() > deadline:
                    raise SystemExit("The window did not start.")
                time.sleep(0.2)
        finally:
            app.kill()
            app.wait()
        with closing(sqlite3.connect(folder / "library.sqlite3")) as library:
            (entries,) = library.execute("SELECT count(*) FROM entries").fetchone()
        if (folder / "errors.log").exists() or entries != 3 or not pdf.stat().st_size:
            raise SystemExit("The app started but did not work.")
    print("The app starts, stores a game and prints.")


if __name__ == "__main__":
    main(sys.argv[1])
