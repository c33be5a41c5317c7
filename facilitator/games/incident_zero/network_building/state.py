"""A team's position, and what can be read from it."""

from typing import Literal

from facilitator.engine.errors import require
from facilitator.engine.model import Frozen
from facilitator.engine.pages import Tone
from facilitator.engine.record import Outcome
from facilitator.engine.turns import require_started
from facilitator.engine.words import listed
from facilitator.games.incident_zero.network_building.cards import Event, Requirement
from facilitator.games.incident_zero.network_building.network import REQUIRED, Network
from facilitator.games.incident_zero.network_building.scoring import Score, Tier, scored
from facilitator.games.incident_zero.network_building.setup import Setup


class Verdict(Frozen):
    """What an event does to a team."""

    note: str
    tone: Tone = "plain"
    points: int = 0
    budget: int = 0


class Draw(Frozen):
    """One turn's cards. A result is None until that card is settled."""

    requirement: str | None = None
    event: str | None = None
    met: bool | None = None
    verdict: Verdict | None = None


class ThisTurn(Frozen):
    """What is cleared when the next turn starts. Servers go by their place in the network."""

    reveal_due: bool = False
    settled: bool = False
    old_servers: int = 0
    components: int = 0
    discount_used: bool = False
    acquired_on: tuple[int, ...] = ()
    judged_met: bool = False
    paid: bool = False
    copies_at_reveal: int = 0
    recallable: tuple[int, ...] = ()
    recalled: int | None = None
    racing: bool = False  # other teams share the draw


class State(Frozen):
    turn: int = 0
    limit: int
    budget: int
    network: Network = Network()
    architecture_chosen: bool = False
    card_points: int = 0
    missed: int = 0
    draws: tuple[Draw, ...] = ()
    now: ThisTurn = ThisTurn()
    struck_by_disaster: bool = False
    stopped: Literal["turns", "bell"] | None = None

    @property
    def draw(self) -> Draw:
        return self.draws[-1] if self.draws else Draw()

    @property
    def finished(self) -> bool:
        """Derived, so that raising the turn limit reopens the game."""
        return self.stopped == "bell" or (self.stopped == "turns" and self.turn >= self.limit)

    @property
    def owes_backup(self) -> bool:
        return self.struck_by_disaster and not self.network.hosts("backup")

    def noting(self, **changes: object) -> "State":
        return self.but(now=self.now.but(**changes))

    def with_draw(self, **changes: object) -> "State":
        return self.but(draws=(*self.draws[:-1], self.draw.but(**changes)))


def require_open_turn(state: State) -> None:
    require_started(state.turn)
    require(not state.now.reveal_due, "Reveal this turn's cards first.")
    require(not state.now.settled, "This turn is settled. Start the next one.")


def requirement(setup: Setup, state: State) -> Requirement | None:
    return setup.requirements.get(state.draw.requirement or "")


def open_event(setup: Setup, state: State) -> Event | None:
    """This turn's event, unless it has had its effect."""
    return None if state.draw.verdict else setup.events.get(state.draw.event or "")


def score(setup: Setup, state: State) -> Score:
    facts = state.network.facts()
    drawn = (setup.requirements[draw.requirement] for draw in state.draws if draw.requirement)
    remote = any(card.remote_work for card in drawn)
    parts = (
        scored(p, facts, state.budget, state.missed, remote_work=remote) for p in setup.scoring
    )
    return Score(tuple(parts), state.card_points)


def tier(setup: Setup, points: Score) -> Tier | None:
    return next((each for each in setup.tiers if points.design >= each.least), None)


def ending(setup: Setup, state: State) -> tuple[Outcome | None, str]:
    if not state.finished:
        return None, ""
    points = score(setup, state)
    if grade := tier(setup, points):
        success = grade.success
        result = (
            f"{grade.title}: {points.design} of {points.most}, or {points.total} with card points."
        )
    else:
        missing = [service for service in REQUIRED if not state.network.hosts(service)]
        success = not missing
        running = f"no {listed(missing, 'or')}" if missing else "every required service running"
        result = f"The network scores {points.total}, with {running}."
    if setup.house.broke_loses and not state.budget:
        return "loss", f"The Budget is gone, so the team has lost. {result}"
    return "win" if success else "partial", result
