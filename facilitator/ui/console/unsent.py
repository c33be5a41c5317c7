"""Sentences typed into a move's form, kept until the move is made."""

from facilitator.engine.offers import Ask, Offer
from facilitator.library.drafts import Drafts
from facilitator.ui.client import Client


class Unsent:
    def __init__(self, client: Client, offer: Offer) -> None:
        self._drafts, self._offer = Drafts(client.store), offer
        self._where = f"{client.lesson.classroom.id}/{client.view.seating.id}/{offer.move['do']}"

    def restored(self) -> dict[int, str]:
        """By each question's place."""
        kept = self._drafts.get(self._where) or {}
        return {at: kept[ask.name] for at, ask in enumerate(self._offer.asks) if ask.name in kept}

    def keep(self, ask: Ask, answer: object) -> None:
        # A question that remembers its answers wants a card's name, which may be in a hidden hand.
        if ask.kind == "text" and not ask.remember:
            texts = {**(self._drafts.get(self._where) or {}), ask.name: answer}
            self._drafts.keep(self._where, {name: text for name, text in texts.items() if text})

    def forget(self) -> None:
        self._drafts.keep(self._where, None)
