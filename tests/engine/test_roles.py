"""Printouts and the bot are optional."""

import pytest

from facilitator.decks.catalog import find_ruleset
from facilitator.engine.classroom import Classroom
from facilitator.engine.errors import Refusal
from facilitator.engine.roles import Bot, Printouts
from facilitator.engine.simulation import simulate
from facilitator.reports import formats, handouts
from tests.reading import pdf_text

WHOLE = find_ruleset("incident-response")
OPTIONAL = {
    name: part for role in (Printouts, Bot) for name, part in vars(role).items() if name[0] != "_"
}
BARE = type("Bare", (type(WHOLE),), OPTIONAL)(WHOLE.about, WHOLE.content)


def test_a_game_with_no_printouts_still_prints_its_trackers_and_its_rules():
    classroom = Classroom("test")
    classroom.add_tables(BARE, {})
    text = pdf_text(formats.render(handouts.everything(classroom), ".pdf", "a4"))
    assert "tracker sheet" in text
    assert next(rule.title for rule in BARE.content.rules if rule.kind == "rule") in text
    assert "referee's secrets" not in text


def test_a_game_with_no_bot_says_that_it_cannot_be_simulated():
    assert (WHOLE.has_bot, BARE.has_bot) == (True, False)
    with pytest.raises(Refusal, match="no bot"):
        simulate(BARE, {}, games=1, seed=0, bonus=True)
