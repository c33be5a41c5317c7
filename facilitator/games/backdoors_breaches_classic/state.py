"""A team's position, and how it ends."""

from typing import Literal

from facilitator.engine.model import Frozen
from facilitator.engine.record import Outcome
from facilitator.games.backdoors_breaches.cards import SLOTS, Attack
from facilitator.games.backdoors_breaches_classic.setup import Setup

Result = Literal["found", "nothing", "failed"]


class Find(Frozen):
    slot: int
    turn: int
    by: str  # the name of a Detection, or other words for what revealed it


class Attempt(Frozen):
    detection: str
    result: Result


class Boost(Frozen):
    kind: Literal["logs", "rolls", "dice"]
    amount: int
    until: int | None  # the last turn that it helps


class Twist(Frozen):
    """An inject or a consultant that has just been played, for the Captain to tell."""

    story: str
    finds_before: int


class State(Frozen):
    turn: int = 0
    limit: int
    established: tuple[str, ...]
    finds: tuple[Find, ...] = ()
    attempts: tuple[Attempt, ...] = ()
    back_on: dict[str, int] = {}  # by Detection: the first turn on which it can be used again
    acted: bool = False
    failures: int = 0
    injects: int = 0
    inject_due: bool = False
    inject: str = ""  # the card that is due, where the app deals
    deck: tuple[str, ...] = ()
    twist: Twist | None = None  # until the next roll or turn
    boosts: tuple[Boost, ...] = ()
    called_on: int = 0  # the turn of the last call to a consultant
    consulted: bool = False
    cancels_inject: bool = False
    only_a_test: bool = False  # until the next turn, the Captain may stand the team down
    stopped: Literal["turns", "bell", "test"] | None = None

    @property
    def next_roll(self) -> int:
        """The turn on which the team next investigates."""
        return self.turn + (self.acted or not self.turn)

    @property
    def live_boosts(self) -> list[Boost]:
        return [each for each in self.boosts if each.until is None or each.until >= self.next_roll]

    def cooling(self, detection: str) -> int:
        """How many turns it has still to miss."""
        return max(0, self.back_on.get(detection, 0) - self.next_roll)

    def tried(self, result: Result) -> list[str]:
        """The Detections that have had this result, each once."""
        return list(dict.fromkeys(a.detection for a in self.attempts if a.result == result))

    def find(self, slot: int) -> Find | None:
        return next((each for each in self.finds if each.slot == slot), None)


def hidden(setup: Setup, state: State) -> list[Attack]:
    return [card for card in setup.attacks if not state.find(card.slot)]


def ready(setup: Setup, state: State) -> list[str]:
    return [each for each in setup.detections if not state.cooling(each)]


def ending(state: State) -> tuple[Outcome | None, str]:
    """Derived, never stored, so that a correction can take back a loss."""
    if len(state.finds) == len(SLOTS):
        return "win", f"All four attacks are revealed on turn {state.turn}."
    found = f"with {len(state.finds)} of {len(SLOTS)} attacks revealed"
    if state.stopped == "test":
        return "draw", f"It was only a penetration test, and it ended {found}."
    if state.stopped == "bell":
        return "loss", f"Time was called {found}."
    if state.stopped == "turns" and state.turn >= state.limit:
        return "loss", f"The turns ran out {found}."
    return None, ""
