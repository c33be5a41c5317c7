"""The moves, as scripts spell them."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt, StringConstraints

from facilitator.engine.model import Name
from facilitator.engine.moves import Move
from facilitator.games.incident_zero.audit.cards import Verdict

Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]


Stars = Annotated[StrictInt, Field(ge=1, le=5)]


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
