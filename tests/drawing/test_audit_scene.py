"""What an audit tells the room."""

import pytest

from tests.drawing.reading import projected
from tests.games.kits.audit import FOUR
from tests.playing import play, table_of


def on_turn(turn, **setup):
    table = table_of("audit", **setup)
    for _ in range(turn):
        play(table, "next-turn")
    return table


@pytest.mark.parametrize(
    ("turn", "setup"),
    [
        (2, {}),
        (1, {"subject": "startup"}),
        (2, {"mode": "cross", "cards": "dealt", "sides": FOUR}),
    ],
)
def test_the_standard_is_shown_before_a_domain_is_marked_and_the_verdict_is_not(turn, setup):
    table = on_turn(turn, **setup)
    words = projected(table)
    assert table.setup.criteria["segmentation"].words in words
    assert "The network is flat" not in words


def test_an_audit_with_no_printed_criteria_shows_none():
    table = on_turn(1, variation="regulation")
    assert table.setup.criteria["segmentation"].words not in projected(table)


@pytest.mark.parametrize(
    ("fails", "told"), [(4, "rated it high risk"), (3, "No point: that needed 4 or more FAILs")]
)
def test_the_verdict_says_how_the_marks_rated_the_risk(fails, told):
    table = on_turn(2)
    play(table, "mark-all", fails={each.key: True for each in table.setup.domains[:fails]})
    play(table, "next-turn")
    assert told in projected(table)
