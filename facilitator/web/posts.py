"""From what a device posts to a command. It can name only the offers and options on its own page.

A move's form has `revision`, `offer` (its index among the view's), and `a0`, `a1` and so on for the
offer's questions. An option is given by its index, and a toggle is on if it is there at all. A seat
may add `reason`, and a referee `dice`. An answer for the debrief has `round` and `text`.
"""

from collections.abc import Sequence
from typing import Any, TypeVar

from facilitator.engine.errors import Refusal, require
from facilitator.engine.offers import Ask
from facilitator.lesson.commands.base import Command
from facilitator.lesson.commands.play import Play, Undo, Withdraw
from facilitator.lesson.commands.writing import AnswerRound
from facilitator.lesson.views.referee import RefereeView
from facilitator.lesson.views.seat import SeatView
from facilitator.web.messages import Posted

LONGEST_TEXT = 500
STALE = "The game moved on before that arrived, so nothing was sent. Look again, and choose."
NOT_ON_THE_PAGE = "That is not one of the choices on your page."
Item = TypeVar("Item")


def command_for(action: str, form: Posted, view: SeatView | RefereeView) -> Command:
    if action == "answer":  # it is writing, which no move makes stale
        return AnswerRound(field(form, "round"), _text(field(form, "text")))
    require(field(form, "revision") == view.revision, STALE)
    match action:
        case "move":
            return _move(form, view)
        case "withdraw":
            return Withdraw(view.side if isinstance(view, SeatView) else field(form, "side"))
        case "undo":
            return Undo()
    raise Refusal(NOT_ON_THE_PAGE)


def field(form: Posted, name: str) -> str:
    return next(iter(form.get(name, ())), "")


def _move(form: Posted, view: SeatView | RefereeView) -> Play:
    offer = _chosen(view.offers, field(form, "offer"))
    names = {f"a{index}" for index in range(len(offer.asks))}
    extra = "reason" if isinstance(view, SeatView) else "dice"
    require(form.keys() <= {*names, extra, "revision", "offer", "key"}, NOT_ON_THE_PAGE)
    answers = {at: _answer(ask, form.get(f"a{at}", ())) for at, ask in enumerate(offer.asks)}
    for index, ask in enumerate(offer.asks):
        require(ask.answered_by(answers[index]), f"Still to answer: {ask.label}.")
        if why_not := ask.out_of_range(answers[index]):
            raise Refusal(why_not)
    move = offer.answered(answers)
    if faces := field(form, "dice").replace(",", " ").split():
        move["dice"] = [_number(face) for face in faces]
    return Play(move, reason=_text(field(form, "reason")))


def _answer(ask: Ask, sent: Sequence[str]) -> Any:
    given = [each for each in sent if each.strip()]
    if ask.kind == "toggle":
        return bool(given)
    if ask.kind == "many":
        return [_chosen(ask.options, each).value for each in given]
    if not given:
        return ask.default
    if ask.kind == "pick":
        return _chosen(ask.options, given[0]).value
    return _number(given[0]) if ask.kind == "number" else _text(given[0])


def _chosen(among: Sequence[Item], index: str) -> Item:
    by_index = {str(number): each for number, each in enumerate(among)}
    require(index in by_index, NOT_ON_THE_PAGE)
    return by_index[index]


def _number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise Refusal("That needs a whole number.") from None


def _text(typed: str) -> str:
    require(len(typed) <= LONGEST_TEXT, f"Keep it to {LONGEST_TEXT} characters.")
    return " ".join("".join(c for c in typed if c.isprintable() or c.isspace()).split())
