"""A program written against version 1.0.0 keeps working."""

from facilitator.decks.catalog import find_ruleset
from facilitator.engine.classroom import Classroom
from facilitator.library.exchange import read_class, write_class
from facilitator.library.session import Session, load_class
from facilitator.library.store import Store
from facilitator.reports import replay, signs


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
