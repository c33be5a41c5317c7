"""One set of choices for a whole race, which tells nobody what a rival has done in secret."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from facilitator.engine.classroom import Classroom
from facilitator.engine.offers import Listing
from facilitator.engine.pages import Audience
from facilitator.engine.table import Table
from facilitator.engine.views import Choice, choices_of
from facilitator.engine.words import count, listed
from facilitator.lesson.secrecy import choosing_audience

Listed = tuple[Listing, bool]  # and whether it can be had
MOST_NAMED = 2


def race_choices(
    classroom: Classroom, choosing: list[Table], playing: list[Table]
) -> tuple[Choice, ...]:
    """Each that is open to any team, in the words that most teams have for it."""
    by_label: dict[str, dict[Table, Choice]] = {}
    hidden = False
    for table in choosing:
        audience = choosing_audience(classroom, table, classroom.room_audience(table))
        hidden |= audience is Audience.RIVALS
        for choice in (each for each in choices_of(table, audience) if each.open):
            by_label.setdefault(choice.label, {})[table] = choice
    return tuple(
        replace(
            _most_common(same),
            listings=tuple(_known_to_all(label, playing) if hidden else _of_any_team(label, same)),
        )
        for label, same in by_label.items()
    )


def _most_common(same: Mapping[Table, Choice]) -> Choice:
    return Counter(replace(each, listings=()) for each in same.values()).most_common(1)[0][0]


def _known_to_all(label: str, playing: list[Table]) -> Iterator[Listed]:
    """The cards that every team has drawn, or else the price list as the game began."""
    table = playing[0]
    drawn = [each.referee.dealt(each.setup, each.state).get(label, ()) for each in playing]
    yield from ((card, True) for card in drawn[0] if all(card in cards for cards in drawn))
    if table.referee.rivals_see == "price lists":
        first_turn = next(entry for entry in table.record if entry.status.turn)
        offers = table.referee.offers(table.setup, table.state_at(first_turn), Audience.PLAYERS)
        asks = (ask for offer in offers if offer.label == label for ask in offer.asks)
        yield from ((each.listing, True) for ask in asks for each in ask.options if each.listing)


def _of_any_team(label: str, same: Mapping[Table, Choice]) -> Iterator[Listed]:
    """Where it is a hand of cards, each says who holds it, unless all do."""
    table = next(iter(same))
    is_a_hand = any(table.referee.dealt(table.setup, table.state).get(label, ()))
    lists = {each.seating.name: dict(choice.listings) for each, choice in same.items()}
    for listing in dict.fromkeys(listing for each in lists.values() for listing in each):
        holders = [team for team, each in lists.items() if listing in each]
        is_open = any(lists[team][listing] for team in holders)
        if is_a_hand and len(holders) < len(lists):
            whose = _whose(holders, [team for team in lists if team not in holders])
            listing = replace(listing, effect=f"{listing.effect} · {whose}")
        yield listing, is_open


def _whose(holders: list[str], others: list[str]) -> str:
    if len(holders) <= min(MOST_NAMED, len(others)):
        return f"only {listed(holders)}"
    return (
        f"not {listed(others, 'or')}" if len(others) <= MOST_NAMED else count(len(holders), "team")
    )
