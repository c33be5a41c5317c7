"""A position, and how it ends."""

from functools import lru_cache
from typing import Literal

from facilitator.engine.errors import Refusal
from facilitator.engine.model import Frozen, one_of
from facilitator.engine.record import Outcome
from facilitator.engine.words import count, listed, quoted
from facilitator.games.apt.cards import ThreatEffect
from facilitator.games.apt.setup import Setup

# Stands for a physical card, so that hands and piles are counted by the code that deals them.
UNSEEN = "?"
Phase = Literal["lay", "mitigate", "attack", "refill"]


class Stack(Frozen):
    name: str
    height: int


class Backdoor(Frozen):
    owner: int
    stack: Stack | None = None  # frozen: it cannot be attacked, mitigated or added to
    card: str | None = None  # the threat, which stays on the table with it

    @property
    def height(self) -> int:
        return self.stack.height if self.stack else 0


class Player(Frozen):
    hand: tuple[str, ...] = ()
    projects: int = 0
    initiatives: int = 0
    stacks: tuple[Stack, ...] = ()
    unnamed: int = 0  # physical vulns that were dealt but never recorded
    backdoor: Backdoor | None = None
    lost_turns: int = 0
    # Totals for the debrief.
    laid: int = 0
    stolen: int = 0
    lost: int = 0
    mitigated: int = 0
    countered: int = 0
    attacks: int = 0

    @property
    def vulns(self) -> int:
        frozen = self.backdoor.height if self.backdoor else 0
        return sum(stack.height for stack in self.stacks) + frozen

    def stack(self, name: str | None) -> Stack | None:
        wanted = name_key(name or "")
        for each in self.stacks:
            if name_key(each.name) == wanted:
                return each
        return None


class Strike(Frozen):
    """A threat that has been played, before the Defender's answer."""

    target: int
    title: str
    effect: ThreatEffect
    amount: int = 1
    card: str = UNSEEN
    vuln: str | None = None  # a recorded stack
    height: int | None = None  # or else one that was not recorded


class Theft(Frozen):
    turn: int
    thief: int
    victim: int
    projects: int
    vuln: str = ""


class State(Frozen):
    players: tuple[Player, ...]
    draw_pile: tuple[str, ...]
    vuln_pile: tuple[str, ...]
    discards: tuple[str, ...] = ()
    vuln_discards: tuple[str, ...] = ()
    turn: int = 0
    active: int = 0
    phase: Phase = "lay"
    played: bool = False  # this turn, which bars the discard
    strike: Strike | None = None
    to_record: tuple[int, ...] = ()  # seats whose newest physical vuln has no name yet
    ddos_target: int | None = None  # a physical DDoS has hit, and its text is still to be entered
    vuln_names: tuple[str, ...] = ()  # as typed in this game
    losses: dict[str, int] = {}  # projects stolen, by the vuln that let them go
    biggest_theft: Theft | None = None
    backdoors: int = 0  # planted in the whole game
    stopped: bool = False

    @property
    def attacker(self) -> Player:
        return self.players[self.active]

    def seated(self, seat: int, player: Player, **changes: object) -> "State":
        players = list(self.players)
        players[seat] = player
        return self.but(players=tuple(players), **changes)

    def clockwise(self) -> list[int]:
        """Every seat, starting with the Attacker's."""
        return [*range(self.active, len(self.players)), *range(self.active)]


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    return " ".join(name.casefold().split())


def seat_of(setup: Setup, name: str) -> int:
    if name not in setup.sides:
        raise Refusal(f"There is no player {quoted(name)}.{one_of(name, setup.sides)}")
    return setup.sides.index(name)


def naming_vulns(state: State) -> bool:
    """Whether the table has begun to name the vulns just dealt, and has yet to finish."""
    return state.phase == "lay" and 0 < len(state.to_record) < len(state.players)


def won(setup: Setup, state: State) -> bool:
    return max([player.initiatives for player in state.players]) >= setup.numbers.initiatives


def ending(setup: Setup, state: State) -> tuple[dict[str, Outcome | None], str]:
    outright = won(setup, state)
    if not outright and not state.stopped:
        return dict.fromkeys(setup.sides), ""
    scores = [(player.initiatives, player.projects) for player in state.players]
    best = max(scores)
    winners = [side for side, score in zip(setup.sides, scores, strict=True) if score == best]
    outcomes: dict[str, Outcome | None] = {
        side: "win" if side in winners else "loss" for side in setup.sides
    }
    who = f"{listed(winners)} {'wins' if len(winners) == 1 else 'share the win'}"
    result = f"{who} with {count(best[0], 'initiative')}"
    if outright:
        return outcomes, f"{result}."
    return outcomes, f"Time is called. {result} and {count(best[1], 'project')} in the row."
