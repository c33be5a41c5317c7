"""How a card in the user's library is played at a physical table, and learnt from one.

A card's facts travel in the move. So the record never depends on the library, and a card that is
taught or edited in the middle of a game is right the next time that it is played.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

Facts = dict[str, Any]


@dataclass(frozen=True)
class CardList:
    """The cards behind the questions whose `remember` names this list."""

    kinds: tuple[str, ...]
    # A card's answers, by the name of each question, and any further fields for the move.
    # None if the card does not belong on this list.
    answers: Callable[[Any], Facts | None]
    # The cards that a move describes: each one's kind, and its fields besides id and title.
    described: Callable[[Mapping[str, Any]], list[tuple[str, Facts]]]
    # Given the game's content and a card: the name that the game offers it by, such as a short one.
    called: Callable[[Any, Any], str] = lambda content, card: card.title


def given(move: Mapping[str, Any], *names: str) -> Facts:
    return {name: move[name] for name in names if move.get(name) is not None}
