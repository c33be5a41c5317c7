"""The user's own cards at a physical table."""

from collections.abc import Mapping
from typing import Any

from facilitator.engine.card_lists import CardList, Facts, given
from facilitator.games.apt.cards import HELPFUL, Control, Threat

VULN_NAMES, SPECIALS = "apt-vulns", "apt-specials"


def _special_answers(card: Threat | Control) -> Facts | None:
    effect: str = card.effect
    if isinstance(card, Control) and card.removes_backdoor and effect == "none":
        effect = "remove-backdoor"
    if effect in ("exploit", "persistent") or (effect == "none" and not card.special):
        return None
    also = [part.model_dump(mode="json") for part in card.also]
    return {"effect": effect, "amount": card.amount} | ({"also": also} if also else {})


def _special(move: Mapping[str, Any]) -> list[tuple[str, Facts]]:
    effect = move.get("effect") or "none"
    if effect == "remove-backdoor":
        return [("control", {"special": True, "effect": "none", "removes_backdoor": True})]
    kind = "control" if effect in HELPFUL else "apt-threat"
    return [(kind, {"special": True, "effect": effect} | given(move, "amount"))]


LISTS = {
    VULN_NAMES: CardList(("vuln",), lambda card: {}, lambda move: [("vuln", {})]),
    SPECIALS: CardList(("apt-threat", "control"), _special_answers, _special),
}
