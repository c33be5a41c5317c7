import subprocess
import sys
from pathlib import Path

from tests.playing import play, table_of

GAME_AND_PDF = """
import linecache, sys
from facilitator.ui import ballast
ballast.leave_behind()
from facilitator.library.session import Session
from facilitator.library.store import Store, data_folder
from facilitator.decks.catalog import find_ruleset
from facilitator.engine.classroom import Classroom
classroom = Classroom("test")
classroom.add_tables(find_ruleset("incident-response"), {"seed": 7})
session, table = Session.create(Store(data_folder()), classroom), classroom.tables[0]
session.play(table, {"do": "next-turn"})
print(session.play(table, {"do": "investigate"}).rolls[0].face)
assert not any("pydantic" in path for path in linecache.cache), "PySide has read its source"
assert "email" not in sys.modules, "pydantic has moved its plugin loader"
from facilitator.reports import debrief, formats
assert formats.render(debrief.debrief(classroom), ".pdf", "a4").startswith(b"%PDF")
"""


def test_the_same_game_is_played_and_printed_without_the_ballast():
    command = [sys.executable, "-c", GAME_AND_PDF]
    ran = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (0, "")
    table = table_of("incident-response", seed=7)
    play(table, "next-turn")
    assert int(ran.stdout) == play(table, "investigate").rolls[0].face
