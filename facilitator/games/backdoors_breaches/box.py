"""The user's own cards at a physical table."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from facilitator.engine.card_lists import CardList, Facts, given
from facilitator.games.backdoors_breaches.cards import EFFECTS, Attack, Detection, Effective, Prep
from facilitator.games.backdoors_breaches.core_deck import CoreDeck
from facilitator.games.backdoors_breaches.own_cards import twin_of

PREPS, TRAPS, DETECTIONS, ATTACKS = (
    f"backdoors-breaches/{kind}" for kind in ("preps", "traps", "detections", "attacks")
)


def _effect_answers(card: Effective) -> Facts:
    """The palette's question has no name, and holds only the usual amounts."""
    picked: Facts = {"effect": card.effect}
    answers: Facts = {"": picked}
    if card.amount > 1:
        (picked if card.amount <= EFFECTS[card.effect].usual else answers)["amount"] = card.amount
    if card.turns > 1:
        answers["turns"] = card.turns
    if card.also:
        answers["also"] = [part.model_dump(mode="json") for part in card.also]
    if isinstance(card, Prep):
        answers["to_roll"] = card.to_roll
    return answers


def _effective(kind: str, move: Mapping[str, Any]) -> list[tuple[str, Facts]]:
    return [(kind, {"amount": 1, "turns": 1} | given(move, "effect", "amount", "turns", "to_roll"))]


def _attack_answers(card: Attack) -> Facts:
    return {"lists": ", ".join(card.detections)} if card.detections else {}


def _attack(move: Mapping[str, Any]) -> list[tuple[str, Facts]]:
    names = [name.strip() for name in (move.get("lists") or "").split(",") if name.strip()]
    return [("attack", given(move, "slot") | ({"detections": names} if names else {}))]


def _detection_name(shipped: CoreDeck, card: Detection) -> str:
    return (twin_of(shipped.detections, card) or card).name


def _attack_name(shipped: CoreDeck, card: Attack) -> str:
    return (twin_of(shipped.attacks, card) or card).title


LISTS = {
    PREPS: CardList(("prep",), _effect_answers, partial(_effective, "prep")),
    TRAPS: CardList(("trap",), _effect_answers, partial(_effective, "trap")),
    DETECTIONS: CardList(
        ("detection",),
        lambda card: given(vars(card), "cost"),
        lambda move: [("detection", given(move, "cost"))],
        _detection_name,
    ),
    ATTACKS: CardList(("attack",), _attack_answers, _attack, _attack_name),
}
