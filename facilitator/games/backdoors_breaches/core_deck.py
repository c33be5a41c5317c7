"""The attacks and Detections, with which the Classic and Competitive games are both played."""

from collections.abc import Iterable
from typing import TypeVar

from facilitator.engine.cards import Face, id_key
from facilitator.engine.ruleset import Content
from facilitator.games.backdoors_breaches.cards import Attack, Detection

Titled = TypeVar("Titled", Attack, Detection)


class CoreDeck(Content):
    attacks: tuple[Attack, ...]
    detections: tuple[Detection, ...]


def named(cards: Iterable[Titled], name: str) -> Titled | None:
    wanted = id_key(name)
    for card in cards:
        former = card.former_title if isinstance(card, Attack) else ""
        if wanted and wanted in map(id_key, (card.id, card.title, card.short, former)):
            return card
    return None


def attack_faces(deck: CoreDeck) -> list[Face]:
    def short(name: str) -> str:
        card = named(deck.detections, name)
        return card.name if card else name

    return [card.face([short(name) for name in card.detections]) for card in deck.attacks]
