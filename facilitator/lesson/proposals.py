"""Moves that have been chosen and not yet played: a seat's, or a team's row in a round."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Self

from facilitator.engine.model import Frozen
from facilitator.engine.moves import MoveData
from facilitator.engine.table import Table
from facilitator.library.drafts import Drafts
from facilitator.library.store import Store


class Proposal(Frozen):
    table: str
    side: str
    move: dict[str, Any]  # as it would be played, with the referee's answers and dice
    asked: dict[str, Any] | None = None  # as the seat sent it, if one did
    reason: str = ""  # the team's own words
    turn: int  # undoing the start of a turn puts its proposals by, and redoing it brings them back

    @classmethod
    def at(cls, table: Table, side: str, move: MoveData, **more: Any) -> Self:
        turn = table.status.turn
        return cls(table=table.seating.id, side=side, move=dict(move), turn=turn, **more)


class Proposals:
    """One for each side. They are stored as drafts, so a restart loses no part of a round."""

    def __init__(self, store: Store, class_id: str) -> None:
        self._drafts, self._name = Drafts(store), f"{class_id}/proposals"
        self._all = [Proposal(**each) for each in self._drafts.get(self._name) or ()]

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """An exception brings back every proposal that was dropped or replaced inside."""
        before = self._all
        try:
            yield
        except BaseException:
            self._all = before
            raise

    def at(self, table: Table) -> tuple[Proposal, ...]:
        now = (table.seating.id, table.status.turn)
        return tuple(each for each in self._all if (each.table, each.turn) == now)

    def of(self, table: Table, side: str) -> Proposal | None:
        return next((each for each in self.at(table) if each.side == side), None)

    def put(self, new: Proposal) -> None:
        others = (each for each in self._all if _whose(each) != _whose(new))
        self._keep([*others, new])

    def drop(self, dropped: Iterable[Proposal]) -> None:
        gone = list(dropped)
        self._keep([each for each in self._all if each not in gone])

    def clear(self, table: Table) -> None:
        self.drop(self.at(table))

    def _keep(self, proposals: list[Proposal]) -> None:
        self._all = proposals
        self._drafts.keep(self._name, [each.model_dump(mode="json") for each in proposals])


def _whose(proposal: Proposal) -> tuple[str, str, int]:
    return proposal.table, proposal.side, proposal.turn
