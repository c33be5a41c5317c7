"""Where a game stands, and the moves that change it."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt, StringConstraints

from facilitator.engine.model import Frozen, Name
from facilitator.engine.moves import Move
from facilitator.games.incident_zero.audit.cards import DOMAINS, DomainKey, Verdict
from facilitator.games.incident_zero.audit.setup import Phase, Setup

Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]
Stars = Annotated[StrictInt, Field(ge=1, le=5)]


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


class OnSubject(Move):
    subject: str | None = None  # a sample's key or a builder's name; the one in hand if left out


class Mark(Move):
    do: Literal["mark"] = "mark"
    verdict: Verdict
    domain: str | None = None


class MarkAll(Move):
    do: Literal["mark-all"] = "mark-all"
    fails: dict[str, bool] = {}  # by domain; the rest are marked PASS


class Finding(Move):
    do: Literal["finding"] = "finding"
    text: Words
    domain: str | None = None


class Recommend(Move):
    do: Literal["recommend"] = "recommend"
    first: Words = ""
    second: Words = ""
    third: Words = ""


class Reveal(Move):
    do: Literal["reveal"] = "reveal"
    verdict: Verdict | None = None


class CorrectFact(OnSubject):
    do: Literal["fact"] = "fact"
    fact: str
    value: bool


class Override(OnSubject):
    do: Literal["override"] = "override"
    domain: str
    verdict: Literal["pass", "fail", "criteria"]


class SetStars(OnSubject):
    do: Literal["stars"] = "stars"
    domain: str
    stars: Stars


class Rate(Move):
    do: Literal["rate"] = "rate"
    card: str
    stars: Stars


class Remediate(Move):
    do: Literal["remediate"] = "remediate"
    card: str


class ConfirmFix(Move):
    do: Literal["confirm-fix"] = "confirm-fix"
    domain: str


class NameWeakness(Move):
    do: Literal["weakness"] = "weakness"
    named: bool = True


class Build(Move):
    do: Literal["build"] = "build"
    servers: tuple[str, ...] = ()
    devices: tuple[str, ...] = ()
    architecture: str


class Decline(Move):
    do: Literal["decline"] = "decline"
    cards: tuple[str, ...] = ()  # replaces the team's earlier choice


class NextPhase(Move):
    do: Literal["next-phase"] = "next-phase"


class GiveAwards(Move):
    do: Literal["award"] = "award"
    convincing: Name
    logic: Name
    anticipation: Name
    clarity: Name


class Vote(Move):
    do: Literal["vote"] = "vote"
    pick: str
