"""The user's cards as a physical table meets them: offered by name, and taught as they come up."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from facilitator.decks.catalog import abouts, find_ruleset
from facilitator.decks.kinds import kinds
from facilitator.decks.own import Deck, OwnCard, free_ids
from facilitator.engine.card_lists import CardList, Facts
from facilitator.engine.errors import Refusal, require
from facilitator.engine.model import parse
from facilitator.library.settings import Settings
from facilitator.library.shelf import Shelf
from facilitator.library.store import Store

TAUGHT_ID, TAUGHT_TITLE = "taught", "Taught at the table"
UNREADABLE = f"This version cannot read the deck “{TAUGHT_TITLE}”, so it is left as it is."


class Held(NamedTuple):
    deck_id: str
    card: OwnCard
    answers: Facts
    name: str  # at the table, which may be shorter than its title


@cache
def card_lists() -> dict[str, CardList]:
    rulesets = (find_ruleset(ruleset_id) for ruleset_id in abouts())
    return {name: each for ruleset in rulesets for name, each in ruleset.card_lists.items()}


@cache
def _content_behind(list_name: str) -> Any:
    rulesets = (find_ruleset(ruleset_id) for ruleset_id in abouts())
    return next(ruleset.content for ruleset in rulesets if list_name in ruleset.card_lists)


class CardBox:
    def __init__(self, store: Store) -> None:
        self._store, self._shelf = store, Shelf(store)

    def cards(self, list_name: str) -> dict[str, Facts]:
        """Each card's answers, by its table name. Of two with one name, the fuller is offered."""
        found: dict[str, Held] = {}
        for held in _on_list(self._shelf.decks(), list_name):
            key = held.name.casefold()
            if key not in found or len(held.answers) > len(found[key].answers):
                found[key] = held
        return {held.name: held.answers for held in found.values()}

    def teach(self, list_name: str, title: str, move: Mapping[str, Any]) -> None:
        decks = self._shelf.decks()
        # A deck that this version cannot read must not be replaced by a new one.
        require(TAUGHT_ID in decks or TAUGHT_ID not in self._store.documents("deck"), UNREADABLE)
        self._keep(_taught(decks, list_name, title, move), decks)

    def adopt_remembered(self) -> None:
        """Version 1.0 kept taught cards among the settings. One that is no card stays there."""
        if not (stored := self._store.documents("remembered")):
            return
        decks = before = self._shelf.decks()
        with self._store.transaction():
            for list_name in sorted(stored.keys() & card_lists().keys()):
                left = {}
                for title, facts in Settings(self._store).remembered(list_name).items():
                    try:
                        decks = _taught(decks, list_name, title, _as_move(facts))
                    except Refusal:
                        left[title] = facts
                if left != stored[list_name]:
                    self._store.put_document("remembered", list_name, left or None)
            self._keep(decks, before)

    def _keep(self, decks: Mapping[str, Deck], before: Mapping[str, Deck]) -> None:
        for deck_id, deck in decks.items():
            if deck != before.get(deck_id):
                self._shelf.put_deck(deck, deck_id)


def _title(card: OwnCard) -> str:
    return str(card.fields["title"])


def _on_list(decks: Mapping[str, Deck], list_name: str) -> Iterator[Held]:
    """The cards that the user wrote or imported come before those that were taught."""
    wanted = card_lists()[list_name]
    for deck_id in sorted(decks, key=lambda each: each == TAUGHT_ID):
        for card in decks[deck_id].cards:
            if card.kind in wanted.kinds:
                parsed = parse(kinds()[card.kind].model, card.fields)
                if (answers := wanted.answers(parsed)) is not None:
                    name = _title(card)
                    if deck_id != TAUGHT_ID:  # a taught card has the name that the table gave it
                        name = wanted.called(_content_behind(list_name), parsed)
                    yield Held(deck_id, card, answers, name)


def _taught(
    decks: dict[str, Deck], list_name: str, title: str, move: Mapping[str, Any]
) -> dict[str, Deck]:
    """A taught card takes the latest answers. One that the user wrote only has its gaps filled."""
    described = card_lists()[list_name].described(move)
    same = [
        held
        for held in _on_list(decks, list_name)
        if title.casefold() in (held.name.casefold(), _title(held.card).casefold())
    ]
    if not same:
        deck = decks.get(TAUGHT_ID) or Deck(title=TAUGHT_TITLE)
        ids = free_ids(card.id for each in decks.values() for card in each.cards)
        new = [_card(kind, {"id": next(ids), "title": title, **facts}) for kind, facts in described]
        return {
            **decks,
            TAUGHT_ID: parse(Deck, {"title": deck.title, "cards": [*deck.cards, *new]}),
        }
    deck_id, old, *_ = max(same, key=lambda held: len(held.answers))
    kind, facts = next(
        (each for each in described if each[1].get("side") == old.fields.get("side")), described[0]
    )
    if kind == old.kind:
        fields = old.fields | facts if deck_id == TAUGHT_ID else facts | old.fields
    elif deck_id == TAUGHT_ID:
        fields = {"id": old.id, "title": _title(old), **facts}
    else:
        return decks
    cards = tuple(_card(kind, fields) if each is old else each for each in decks[deck_id].cards)
    return {**decks, deck_id: decks[deck_id].but(cards=cards)}


def _card(kind: str, fields: Facts) -> OwnCard:
    card = parse(kinds()[kind].model, fields)
    return OwnCard(kind=kind, fields=card.model_dump(mode="json", exclude_unset=True))


def _as_move(facts: Any) -> Facts:
    """The answer to a question with no name holds fields of its own."""
    if not isinstance(facts, dict):
        raise Refusal("These are not a card's facts.")
    named = {name: value for name, value in facts.items() if name and value is not None}
    return (facts.get("") or {}) | named
