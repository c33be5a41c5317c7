"""Matching a user's cards to the shipped ones, since a publisher's deck file holds only titles."""

from collections.abc import Sequence
from difflib import get_close_matches
from typing import Self, TypeVar

from facilitator.engine.card_lists import Facts
from facilitator.engine.cards import id_key
from facilitator.engine.model import parse
from facilitator.engine.roles import OptionsT, SetupT, StateT
from facilitator.engine.ruleset import Ruleset
from facilitator.games.backdoors_breaches.cards import Attack, Detection
from facilitator.games.backdoors_breaches.core_deck import CoreDeck, Titled, named

FACTS = {"detections", "cost", "text"}
MISSPELT = 0.92  # how alike two titles must be to count as one
DeckT = TypeVar("DeckT", bound=CoreDeck)


class CoreDeckRuleset(Ruleset[DeckT, OptionsT, SetupT, StateT]):
    """A game that knows a Core Deck card by its title."""

    def known_facts(self, kind: str, card: Facts) -> Facts:
        if kind != "attack":
            return {}
        names = known_detections(self.content, parse(Attack, card))
        return {"detections": names} if names else {}

    def for_options(self, options: OptionsT) -> Self:
        ruleset = super().for_options(options)
        if ruleset is self:
            return self
        return type(self)(self.about, merged(self.content, ruleset.content))


def merged(shipped: CoreDeck, own: DeckT) -> DeckT:
    """The user's facts win, and the shipped card of the same title fills in the rest."""
    detections = _merged(shipped.detections, own.detections)
    kept = {card.id for card in detections}
    gone = {name for c in shipped.detections if c.id not in kept for name in (c.id, c.name)}
    gone -= {card.name for card in detections}
    attacks = (
        card.but(detections=tuple(each for each in card.detections if each not in gone))
        for card in _merged(shipped.attacks, own.attacks)
    )
    return own.but(attacks=tuple(attacks), detections=detections)


def known_detections(shipped: CoreDeck, card: Attack) -> list[str]:
    """By name, the Detections on the shipped attack of this title."""
    twin = twin_of(shipped.attacks, card)
    names = {each.id: each.name for each in shipped.detections}
    return [names[each] for each in twin.detections] if twin else []


def twin_of(shipped: Sequence[Titled], card: Titled) -> Titled | None:
    peers = _peers(shipped, card)
    return named(peers, card.title) or _misspelt(peers, card.title)


def _merged(shipped: Sequence[Titled], cards: Sequence[Titled]) -> tuple[Titled, ...]:
    own = {card.id: card for card in cards if card.origin == "user"}
    free = [card for card in shipped if card.id not in own]
    twins = {key: named(_peers(free, card), card.title) for key, card in own.items()}
    # A title that is only nearly right may not take a card that another names exactly.
    free = [card for card in free if card not in twins.values()]
    found = {card.id: card for card in cards if card.origin != "user"}
    for key, card in own.items():
        if twin := twins[key] or _misspelt(_peers(free, card), card.title):
            found[twin.id] = twin.but(**card.model_dump(include=FACTS, exclude_defaults=True))
        else:
            found[key] = card
    return tuple(found.values())


def _peers(cards: Sequence[Titled], card: Attack | Detection) -> list[Titled]:
    """Some printings use one title in two slots, and those are different cards."""
    slot = card.slot if isinstance(card, Attack) and "slot" in card.model_fields_set else None
    return [c for c in cards if not isinstance(c, Attack) or slot in (None, c.slot)]


def _misspelt(cards: Sequence[Titled], title: str) -> Titled | None:
    by_title = {id_key(card.title): card for card in cards}
    near = get_close_matches(id_key(title), by_title, n=1, cutoff=MISSPELT)
    return by_title[near[0]] if near else None
