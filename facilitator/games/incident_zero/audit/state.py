"""Where a game stands."""

from pydantic import Field

from facilitator.engine.model import Frozen
from facilitator.games.incident_zero.audit.cards import DOMAINS, DomainKey, Verdict
from facilitator.games.incident_zero.audit.moves import Stars
from facilitator.games.incident_zero.audit.setup import Phase, Setup


class Deal(Frozen):
    """What one team drew for a cross-audit."""

    servers: tuple[str, ...]
    devices: tuple[str, ...]
    architecture: str
    declined: tuple[str, ...] = ()

    @property
    def drawn(self) -> tuple[str, ...]:
        return self.servers + self.devices


class Case(Frozen):
    """The audit of one subject."""

    facts: tuple[str, ...]
    revealed: int = Field(0, ge=0, le=len(DOMAINS))  # verdicts come out in domain order
    marks: dict[DomainKey, Verdict] = {}
    findings: dict[DomainKey, str] = {}
    overrides: dict[DomainKey, Verdict] = {}
    stars: dict[DomainKey, Stars] = {}
    recommendations: tuple[str, ...] = ()
    deal: Deal | None = None

    @property
    def shown(self) -> tuple[DomainKey, ...]:
        return DOMAINS[: self.revealed]

    @property
    def complete(self) -> bool:
        return self.revealed == len(DOMAINS)


class Judgement(Frozen):
    round: int
    pair: int
    winners: dict[str, str]  # by award


class State(Frozen):
    phase: int = 0  # a place in the set-up's running order
    ended: bool = False
    cases: tuple[Case, ...] = ()  # one for each of the set-up's subjects
    budget: int = 0
    bought: tuple[str, ...] = ()
    fixed: tuple[DomainKey, ...] = ()
    ratings: dict[str, Stars] = {}  # by framework card
    weakness_named: bool = False
    judgements: tuple[Judgement, ...] = ()
    votes: dict[int, str] = {}  # by round
    corrections: dict[str, int] = {}  # to points, by side

    def now(self, setup: Setup) -> Phase:
        return setup.phases[self.phase]

    def with_case(self, place: int, case: Case) -> "State":
        return self.but(cases=(*self.cases[:place], case, *self.cases[place + 1 :]))
