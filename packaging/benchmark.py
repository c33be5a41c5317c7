"""Measures the figures in docs/performance.md. Run it through `bootstrap.py bench`.

Each measurement runs in a fresh process, which is this file again with the measurement's name.
"""

import json
import os
import platform
import subprocess
import sys
import tempfile
import time
from statistics import median, quantiles
from typing import Any

STARTS, RUNS = 9, 3


def measure(name: str, folder: str, **env: str) -> Any:
    began = time.time()
    command = [sys.executable, __file__, name, str(began)]
    env = {**os.environ, "FACILITATOR_DATA_DIR": folder, **env}
    figures = json.loads(subprocess.check_output(command, env=env))
    if "errors.log" in os.listdir(folder):  # noqa: PTH208
        raise SystemExit(f"The app met a fault in '{name}', so its figures mean nothing.")
    return figures


def repeated(name: str, folder: str, **env: str) -> dict[str, Any]:
    """Of several runs: each figure's median, or all of its times together."""
    runs = [measure(name, folder, **env) for _ in range(RUNS)]
    return {
        key: [each for run in runs for each in run[key]]
        if isinstance(figure, list)
        else median(run[key] for run in runs)
        for key, figure in runs[0].items()
    }


def report() -> None:
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    import compileall

    # An installed app has its bytecode, even where Python is told not to write any.
    compileall.compile_dir(os.path.join(sys.path[0], "..", "facilitator"), quiet=1)  # noqa: PTH118
    os.environ["QT_LOGGING_RULES"] = "default.warning=false"  # off screen, Qt lists what it lacks
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        measure("fill", full)
        # Taken in turn, so that a busy moment slows all three alike.
        runs = [
            (measure("bare", empty), measure("home", empty), measure("home", full))
            for _ in range(STARTS)
        ]
        bare, home, crowded = (min(run[place]["ms"] for run in runs) for place in range(3))
        print(f"Start to Home: {home:.0f} ms, {home / bare:.2f}x a bare window ({bare:.0f} ms)")
        print(f"Start with 2,000 saved games: {crowded / home:.2f}x an empty library")
        print(f"CPU while idle: {measure('race', empty)['idle']:.2%}")
        print(f"Resume a 12-table class: {repeated('resume', empty)['ms']:.0f} ms")
        pdf = repeated("pdf", empty)
        print(f"Debrief PDF, 12 teams: {pdf['ms']:.0f} ms; 4x the moves take {pdf['growth']:.1f}x")
        lookup = p95(repeated("lookup", full)["times"])
        print(f"Lookup per key, 5,000 user cards: {lookup:.1f} ms at p95")
        bare_memory = median(run[0]["mb"] for run in runs)
        for ruleset, seconds in repeated("forecast", empty).items():
            print(f"1,000 games of {ruleset}: {seconds:.1f} s")
            if bare_memory:
                most = measure("memory", empty, RULESET=ruleset)["mb"]
                print(f"Memory, 12 teams of {ruleset}: {most:.0f} MB, {most / bare_memory:.2f}x")
        report_moves(empty)


def report_moves(folder: str) -> None:
    print(f"Move 500: {measure('long_game', folder)['ratio']:.2f}x move 20")
    plays = {
        "scale 1": repeated("keys", folder, QT_SCALE_FACTOR="1"),
        "scale 2": repeated("keys", folder, QT_SCALE_FACTOR="2"),
    }
    for ruleset in plays["scale 1"]:
        told = (f"{how} {p95(times[ruleset]):.1f} ms" for how, times in plays.items())
        print(f"Key to paint at p95, {ruleset}: {', '.join(told)}")


def p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


def megabytes() -> float:
    if sys.platform != "linux":
        return 0
    with open("/proc/self/statm") as file:  # noqa: PTH123
        return int(file.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def first_paint(name: str, began: float) -> None:
    if name == "home":
        from facilitator import cli
    from PySide6.QtCore import QEvent, QObject, QTimer
    from PySide6.QtWidgets import QApplication, QLabel

    def painted() -> None:
        print(json.dumps({"ms": (time.time() - began) * 1000, "mb": megabytes()}), flush=True)
        os._exit(0)

    class Watcher(QObject):
        def eventFilter(self, watched: QObject, event: QEvent) -> bool:
            if event.type() == QEvent.Type.Paint:
                QTimer.singleShot(0, painted)
            return False

    app, watcher = QApplication([]), Watcher()

    def watch() -> int:
        for window in app.topLevelWidgets():
            window.installEventFilter(watcher)
        return QApplication.exec()

    if name == "home":
        app.exec = watch  # type: ignore[method-assign]
        cli.main([])
    label = QLabel("Bare")
    label.resize(1280, 720)
    label.show()
    watch()


if __name__ == "__main__":
    if len(sys.argv) == 1:
        report()
    elif sys.argv[1] in ("bare", "home"):
        first_paint(sys.argv[1], float(sys.argv[2]))
    else:
        import workloads

        print(json.dumps(getattr(workloads, sys.argv[1])()), flush=True)
        os._exit(0)
