"""The defenses on one page, and the order of drawing them, so that a table needs no cards."""

from collections.abc import Callable, Mapping, Sequence

from facilitator.engine.pages import Section
from facilitator.engine.words import listed
from facilitator.games.incident_zero.cards import STEPS, Defense, Tier

MOST_DESCRIBED = 30  # a page has no room to describe more


def defense_menu(cards: Sequence[Defense], costs: Mapping[Tier, int], *, steps: bool) -> Section:
    """`steps` says that a card's steps matter in this game."""

    def stops(card: Defense) -> str:
        when = listed((STEPS[step] for step in card.steps), "or") if steps else ""
        return f"{card.vector_words}, at {when}" if when else card.vector_words

    rows = [
        ("☐", f"{card.id} {card.title}", str(costs[card.tier]), stops(card), card.text or "-")
        for card in sorted(cards, key=lambda card: card.id)
    ]
    shown = 5 if len(cards) <= MOST_DESCRIBED else 4
    columns = ("Ours", "Defense", "Cost", "Vector and step" if steps else "Vector", "What it is")
    return Section(
        "",
        (
            "You can deploy only the defenses that you have drawn: they are your hand. Tick each "
            "as you get it, ring it once it is on your table, and cross it out if discarded.",
        ),
        columns=columns[:shown],
        rows=tuple(row[:shown] for row in rows),
        widths=(0.75, 3.6, 0.75, 4.1 if steps else 2.2, 7.4)[:shown],
    )


def dealing(hand: Sequence[str], size: int, named: Callable[[str], str]) -> str:
    """With no `hand`, the table has real cards."""
    if not hand:
        return f"Shuffle the defense cards and deal the team {size}. The rest are the draw pile."
    return f"Have the team tick its first hand on the menu: {listed(map(named, hand))}."


def draw_pile(deck: Sequence[str], named: Callable[[str], str]) -> list[Section]:
    words = "When the team draws, read out the next defense and cross it off."
    pile = ", ".join(map(named, deck[:MOST_DESCRIBED]))
    return [Section("The draw pile", (f"{words} {pile}.",), icon="cards")] if deck else []
