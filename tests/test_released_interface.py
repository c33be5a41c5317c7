"""A program written against version 1.0.0 keeps working."""

import io

from reportlab.platypus import SimpleDocTemplate

from facilitator.decks.catalog import find_ruleset
from facilitator.engine.classroom import Classroom
from facilitator.engine.pages import Audience
from facilitator.library.exchange import read_class, write_class
from facilitator.library.session import Session, load_class
from facilitator.library.store import Store
from facilitator.reports import debrief, replay, signs
from facilitator.reports.pdf import cards, figures
from tests.playing import played_out, table_of
from tests.reading import pdf_text


def test_a_game_is_played_stored_exported_and_read_back(tmp_path):
    ruleset, classroom, store = find_ruleset("breach"), Classroom("old"), Store(tmp_path)
    (table,) = classroom.add_tables(ruleset, {**ruleset.first_game(), "cards": "dealt", "seed": 3})
    assert [len(hand) for hand in ruleset.hands(table.setup, table.state).values()] == [4, 4]
    session = Session.create(store, classroom)
    while not table.status.finished:
        move = ruleset.policy(table.setup, table.state, True)
        session.play(table, move.model_dump(mode="json"))
    session.close()
    write_class(load_class(store, "old"), tmp_path / "old.json")
    store.close()
    result = replay.result(read_class(tmp_path / "old.json"), public=False)
    lanes = {
        side: [each["trackers"][f"lane:{n}"] for n in (1, 2, 3)]
        for side, each in result["sides"].items()
    }
    # As version 1.0.0 played it.
    assert result["winners"] == ["Attacker"]
    assert lanes == {"Defender": [11, 21, 1], "Attacker": [11, 10, 13]}
    assert signs.pace(table) == "Finished"


def test_a_track_a_chart_and_a_sheet_of_cards_go_on_a_programs_own_pages():
    table, out = played_out(table_of("incident-response")), io.BytesIO()
    face = table.ruleset.faces()[0]
    drawn = [
        figures.Track(table.trackers()[0], True),
        figures.ChartFigure(debrief.chart(table, Audience.FACILITATOR)),
    ]
    assert all(isinstance(each, figures.Figure) for each in drawn)
    sheet = cards.CardSheet([face], "Incident Zero", backs=False)
    SimpleDocTemplate(out).build([*drawn, sheet])
    assert all(words in pdf_text(out.getvalue()) for words in ("Budget", face.title))
