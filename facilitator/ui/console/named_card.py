"""The card that a move names: what the library knows of it, and what the table teaches."""

from collections.abc import Mapping
from typing import Any

from facilitator.engine.card_lists import Facts
from facilitator.engine.errors import Refusal
from facilitator.engine.offers import Ask, Offer
from facilitator.library.box import CardBox
from facilitator.library.store import Store


class NamedCard:
    def __init__(self, store: Store, offer: Offer) -> None:
        self._box = CardBox(store)
        self.ask = next((a for a in offer.asks if a.kind == "text" and a.remember), None)
        self.known = self._box.cards(self.ask.remember) if self.ask else {}
        # By their place: the questions that the card answers.
        self._details = {
            place: ask
            for place, ask in enumerate(offer.asks)
            if self.ask and ask.remember == self.ask.remember and ask is not self.ask
        }

    def titles_for(self, ask: Ask) -> Mapping[str, Facts]:
        return self.known if ask is self.ask else {}

    def answers(self, title: str | None) -> dict[int, Any]:
        """By place. An unknown card gives defaults, so that another's are not left standing."""
        facts = self._facts(title)
        return {place: facts.get(ask.name, ask.default) for place, ask in self._details.items()}

    def completed(self, move: dict[str, Any]) -> dict[str, Any]:
        """With what the card says that no question asks, such as its further effects."""
        asked = {"", *(ask.name for ask in self._details.values())}
        facts = self._facts(self._title(move))
        return {name: value for name, value in facts.items() if name not in asked} | move

    def learn_from(self, move: Mapping[str, Any]) -> str:
        """Gives the reason if the library cannot take the card, which must not hold up play."""
        if not self.ask or not (title := self._title(move)):
            return ""
        offered = any(option.value == title for option in self.ask.options)
        if offered and not any(ask.fields & move.keys() for ask in self._details.values()):
            return ""
        try:
            self._box.teach(self.ask.remember, title, move)
        except Refusal as refusal:
            return f"{title} was not kept in your card library. {refusal}"
        return ""

    def _title(self, move: Mapping[str, Any]) -> str:
        return str(move.get(self.ask.name) or "").strip() if self.ask else ""

    def _facts(self, title: str | None) -> Facts:
        wanted = (title or "").strip().casefold()
        return next((f for name, f in self.known.items() if name.casefold() == wanted), {})
