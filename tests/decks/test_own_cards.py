import pytest

from facilitator.decks.kinds import kinds
from facilitator.decks.own import Deck, make_card
from facilitator.engine.errors import Refusal

BREACH_CARD = {"side": "attacker", "lane": "1", "cost": "1", "power": "1"}


def face_of(kind, cells):
    card, problems = make_card(kinds()[kind], {"title": "Ours", **cells}, "U-01")
    assert not problems
    return Deck(title="Ours", cards=(card,)).faces()[0]


@pytest.mark.parametrize(
    ("kind", "column", "typed", "meant"),
    [
        ("threat", "step", "Pivot", "PIVOT_ESCALATE"),
        ("threat", "vector", "credential", "CREDENTIAL_ABUSE"),
        ("breach card", "lane", "AI Chatbots", 1),
        ("breach card", "lane", "agents", 3),
        ("lane effect", "lane", "2", 2),
        ("attack", "slot", "Pivot", 3),
    ],
)
def test_a_value_is_understood_by_its_name_or_part_of_it(kind, column, typed, meant):
    assert kinds()[kind].column(column).read(typed) == meant


@pytest.mark.parametrize(
    ("kind", "column", "typed"),
    [("breach card", "lane", "AI"), ("prep", "effect", "bonus"), ("threat", "step", "&")],
)
def test_words_that_fit_several_values_are_refused(kind, column, typed):
    with pytest.raises(Refusal, match="is not understood"):
        kinds()[kind].column(column).read(typed)


@pytest.mark.parametrize("name", kinds())
def test_a_description_is_printed_once(name):
    kind = kinds()[name]
    cells = next((kind.cells(card.model_dump(mode="json")) for card in kind.built_in()), {})
    face = face_of(name, {**cells, "id": "", "text": "Zebras cross here."})
    assert face.text.count("Zebras cross here.") == 1


def test_a_description_that_repeats_the_effect_is_left_off():
    cells = {**BREACH_CARD, "effect": "draw", "amount": "1", "text": "Draw a card."}
    assert face_of("breach card", cells).text == "Reveal: Draw 1 card."
    gain = {"effect": "gain", "amount": "2"}
    rule = face_of("prep", gain).text
    assert face_of("prep", {**gain, "text": rule.lower()}).text == rule
