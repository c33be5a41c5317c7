"""Offers as a page shows them. posts.py reads what they post."""

import json
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from facilitator.engine.moves import MoveData
from facilitator.engine.offers import Ask, Listing, Offer, offer_behind
from facilitator.engine.views import TableView
from facilitator.lesson.in_step import is_next_turn
from facilitator.lesson.proposals import Proposal


@dataclass(frozen=True)
class Pick:
    id: str
    index: int  # among its question's options
    label: str
    detail: str
    cost: str
    chosen: bool
    out_of_reach: bool


@dataclass(frozen=True)
class Question:
    id: str
    name: str  # of its field
    ask: Ask
    answer: Any
    picks: tuple[Pick, ...]

    @property
    def told(self) -> str:
        """Its answer in words, or nothing if it has none."""
        if self.ask.kind == "toggle":
            return "Yes" if self.answer else ""
        if self.ask.kind in ("pick", "many"):
            return ", ".join(pick.label for pick in self.picks if pick.chosen)
        return "" if self.answer is None else str(self.answer)


@dataclass(frozen=True)
class OfferForm:
    """Its ids follow what a thing is and not its position, so a tick stays on the same card.

    A page shows the offer's `effect` and `takes`. Its `help` is for the console, and names keys.
    """

    id: str
    index: int  # among the view's offers
    offer: Offer
    questions: tuple[Question, ...]
    dice: str = ""

    @property
    def is_one_tap(self) -> bool:
        return is_next_turn(self.offer.move) and not self.questions

    @property
    def is_judged(self) -> bool:
        return any(ask.judged for ask in self.offer.asks)


def offer_forms(owner: str, offers: Sequence[Offer], table: TableView) -> list[OfferForm]:
    ids = _ids(owner, [(offer.move, offer.label) for offer in offers])
    return [_form(next(ids), index, offer, {}, table) for index, offer in enumerate(offers)]


def filled_form(offers: Sequence[Offer], move: MoveData, table: TableView) -> OfferForm | None:
    """The form that would make this move. A changed move is a new form."""
    offer = offer_behind(offers, move)
    if offer is None:
        return None
    return _form(next(_ids("sent", [(table.name, move)])), offers.index(offer), offer, move, table)


def form_to_judge(offers: Sequence[Offer], waiting: Proposal, table: TableView) -> OfferForm | None:
    """Two sides may have sent the same move, so its id includes the side."""
    form = filled_form(offers, waiting.move, table)
    if form is None:
        return None
    return replace(form, id=next(_ids(form.id, [waiting.side])))


def answers_in(offer: Offer, move: MoveData) -> list[Any]:
    """Where a move says nothing, the answer is the option that fills no field: "No card"."""
    return [
        {} if move and answer is None and any(o.value == {} for o in ask.options) else answer
        for ask, answer in zip(offer.asks, offer.answers_in(move), strict=True)
    ]


def _form(id_: str, index: int, offer: Offer, move: MoveData, table: TableView) -> OfferForm:
    choices = (choice for choice in table.choices if choice.label == offer.label)
    closed = [listing for choice in choices for listing, can in choice.listings if not can]
    questions = []
    for at, (ask, answer) in enumerate(zip(offer.asks, answers_in(offer, move), strict=True)):
        own = f"{id_}-{at}"
        picks = tuple(_picks(own, ask, answer, closed))
        questions.append(Question(own, f"a{at}", ask, answer, picks))
    dice = " ".join(map(str, move.get("dice", ())))
    return OfferForm(id_, index, offer, tuple(questions), dice)


def _picks(owner: str, ask: Ask, answer: Any, closed: Sequence[object]) -> Iterator[Pick]:
    """Where several are chosen they come first, since a form posts them in the page's order."""
    values = [option.value for option in ask.options]
    ids, left = list(_ids(owner, values)), dict(enumerate(map(_as_json, values)))
    chosen = []
    for wanted in map(_as_json, answer if ask.kind == "many" else [answer]):
        # Each is used once, since a hand may hold two of a card.
        if indexes := [index for index, value in left.items() if value == wanted]:
            chosen.append(indexes[0])
            del left[indexes[0]]
    for index in [*chosen, *left] if ask.kind == "many" else range(len(values)):
        option = ask.options[index]
        listing = option.listing or Listing(option.label, effect=option.detail)
        yield Pick(
            id=ids[index],
            index=index,
            label=option.label,
            detail=listing.effect,
            cost=listing.cost,
            chosen=index in chosen,
            out_of_reach=option.listing in closed,
        )


def _ids(owner: str, things: Sequence[object]) -> Iterator[str]:
    """An element id for each, made from its content. Equal things are numbered."""
    seen: Counter[int] = Counter()
    for thing in things:
        number = zlib.crc32(_as_json((owner, thing)).encode())
        seen[number] += 1
        yield f"i{number:x}-{seen[number]}"


def _as_json(value: object) -> str:
    """It is the same for a value and for its stored copy, where a tuple has become a list."""
    return json.dumps(value, sort_keys=True, default=str)
