"""The cards, each of which can state its own rule in words."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from facilitator.engine.cards import Card, Face
from facilitator.engine.words import count, listed
from facilitator.games.incident_zero.network_building.icons import card_icon, kind_ink
from facilitator.games.incident_zero.network_building.network import (
    FACTS,
    LOCATIONS,
    MOST_SERVICES,
    Architecture,
    Control,
    Device,
    Fact,
    Layout,
    Location,
    Role,
    Server,
    Service,
)

Price = Annotated[int, Field(ge=0, le=999)]
Change = Annotated[int, Field(ge=-999, le=999)]
Figures = tuple[tuple[str, str], ...]


def fact_words(facts: Iterable[Fact], joiner: str = "and") -> str:
    return listed((FACTS[fact] for fact in facts), joiner)


def change_words(points: int, budget: int = 0) -> str:
    changes = [f"{points:+} points"] if points else []
    if budget:
        changes.append(f"{budget:+} Budget")
    return listed(changes) or "no effect"


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."


class NetworkCard(Card):
    KIND: ClassVar[str]

    @property
    def icon(self) -> str:
        return card_icon(self.id, self.KIND)

    @property
    def ink(self) -> str:
        return kind_ink(self.KIND)

    def _plain_face(self, rule: str, tags: Iterable[str], figures: Figures = ()) -> Face:
        return Face(
            self.id,
            self.title,
            self.KIND,
            tuple(tags),
            text=f"{self.text} {rule}".strip(),
            origin=self.origin,
            icon=self.icon,
            ink=self.ink,
            figures=figures,
        )


class Component(NetworkCard):
    """Something that a team buys. Its `text` says what it does in a real network."""

    cost: Price = 0
    expansion: bool = False

    def _face(self, tags: Iterable[str] = (), rule: str = "", figures: Figures = ()) -> Face:
        tags = (*tags, *(["Expansion"] if self.expansion else []))
        return replace(self._plain_face(rule, tags, figures), cost=str(self.cost))


class ServerCard(Component):
    KIND = "Server"

    role: Role = "general"
    slots: int = Field(1, ge=0, le=MOST_SERVICES)
    service: Service | None = None  # fills one slot for good
    only: tuple[Service, ...] = ()  # if given, it hosts nothing else
    location: Location | None = None  # if given, the team has no choice
    needs: tuple[Fact, ...] = ()
    complexity: int | None = Field(None, ge=1, le=4)
    uptime: str = Field("", coerce_numbers_to_str=True)
    security: str = ""

    @property
    def capacity(self) -> str:
        slots = count(self.slots, "slot") if self.slots else "hosts nothing"
        return slots + (f", runs {self.service}" if self.service else "")

    def built(self, location: Location, kept: tuple[Service, ...] = ()) -> Server:
        own = (self.service,) if self.service and self.service not in kept else ()
        return Server(
            card=self.id,
            title=self.title,
            role=self.role,
            location=location,
            slots=self.slots,
            services=own + kept,
            needs=self.needs,
        )

    def face(self) -> Face:
        tags = [self.capacity.capitalize()]
        tags += [f"{LOCATIONS[self.location]} only"] if self.location else []
        if self.complexity:
            tags.append(f"Complexity {self.complexity} of 4")
        if self.uptime:
            tags.append(f"Uptime {self.uptime}%")
        if self.security:
            tags.append(f"Security: {self.security}")
        rules = [f"Hosts only {listed(self.only, 'or')}."] if self.only else []
        if self.needs:
            rules.append(f"A critical gap without {fact_words(self.needs)}.")
        return self._face(tags, " ".join(rules), (("Slots", str(self.slots)),))


class DeviceCard(Component):
    KIND = "Device"

    control: Control | None = None
    security: bool = True  # only a security device can be discounted

    def built(self) -> Device:
        return Device(card=self.id, title=self.title, control=self.control)

    def face(self) -> Face:
        return self._face()


class ArchitectureCard(Component):
    KIND = "Architecture"

    layout: Layout

    def built(self) -> Architecture:
        return Architecture(card=self.id, title=self.title, layout=self.layout)

    def face(self) -> Face:
        return self._face()


class Asset(NetworkCard):
    KIND = "Asset"

    criticality: str
    met_by: Fact
    required: bool

    @property
    def status(self) -> str:
        return "Required" if self.required else "Recommended"

    def face(self) -> Face:
        tags = (self.status, f"Criticality: {self.criticality}")
        return self._plain_face("", tags)


class Drawn(NetworkCard):
    """Its `text` is read aloud, and its `lesson` is the facilitator's teaching point."""

    lesson: str = ""

    def _face(self, rule: str, tags: tuple[str, ...], points: dict[str, int]) -> Face:
        notes = (("Teaching point", self.lesson),) if self.lesson else ()
        figures = tuple((name, f"{value:+}") for name, value in points.items() if value)
        return replace(self._plain_face(rule, tags, figures), notes=notes)


class Requirement(Drawn):
    """With no test of its own, the facilitator judges it."""

    KIND = "Requirement"

    needs: tuple[Fact, ...] = ()  # all of these
    any_of: tuple[Fact, ...] = ()  # and one of these
    or_else: Fact | None = None  # or this alone
    acquired: int = Field(0, ge=0, le=4)  # systems to take in during the turn
    reward: Price = 0
    penalty: Price = 0
    remote_work: bool = False

    @property
    def judged(self) -> bool:
        return not (self.needs or self.any_of or self.or_else or self.acquired)

    @property
    def test(self) -> str:
        if self.judged:
            return "The facilitator judges whether it is met."
        parts = [fact_words(self.needs), fact_words(self.any_of, "or")]
        if self.acquired:
            parts.append(f"{count(self.acquired, 'acquired system')} hosted this turn")
        ways = [
            fact_words([self.or_else] if self.or_else else []),
            ", and also ".join(filter(None, parts)),
        ]
        return f"Needs {', or '.join(filter(None, ways))}."

    @property
    def stake(self) -> str:
        stakes = [f"+{self.reward} if met"] if self.reward else []
        if self.penalty:
            stakes.append(f"-{self.penalty} if missed")
        return ", ".join(stakes) or "No points"

    @property
    def rule(self) -> str:
        stakes = [f"Meeting it earns {count(self.reward, 'point')}."] if self.reward else []
        if self.penalty:
            stakes.append(f"Missing it costs {count(self.penalty, 'point')}.")
        return " ".join((self.test, *stakes))

    def face(self) -> Face:
        return self._face(self.rule, (self.stake,), {"Met": self.reward, "Missed": -self.penalty})


class Event(Drawn):
    """A `test` resolves at once. The next three effects are choices; the last two last a turn."""

    KIND = "Network event"

    effect: Literal["test", "repair", "expand", "recall", "limit", "discount"] = "test"
    void_without: Fact | None = None
    any_of: tuple[Fact, ...] = ()  # one of these makes the team ready
    ready_points: Change = 0
    ready_budget: Change = 0
    bonus_with: Fact | None = None  # worth `bonus` more to a team that is ready
    bonus: Change = 0
    points: Change = 0  # these two are for a team that is not ready
    budget: Change = 0
    amount: Price = 0  # what answering costs, the limit on components, or the discount
    service: Service = "file"  # what an `expand` wants another copy of
    disaster: bool = False

    @property
    def is_choice(self) -> bool:
        return self.effect in ("repair", "expand", "recall")

    @property
    def rule(self) -> str:
        otherwise = change_words(self.points, self.budget)
        ready = fact_words(self.any_of, "or")
        match self.effect:
            case "repair":
                spared = f" No harm with {ready}." if ready else ""
                return f"Pay {self.amount} Budget or take {otherwise}.{spared}"
            case "expand":
                return f"Host one more copy of {self.service} this turn, or take {otherwise}."
            case "recall":
                return (
                    f"Name an on-premises server. Pay {self.amount} Budget, or this turn's "
                    "requirement is tested without it."
                )
            case "limit":
                return f"Buy at most {self.amount} server, device or architecture this turn."
            case "discount":
                return f"The first security device bought this turn costs {self.amount} less."
        if not ready:
            if self.origin == "user" and not (self.points or self.budget):
                return "The facilitator applies it by correcting Budget or card points."
            return sentence(otherwise)
        rule = f"With {ready}: {change_words(self.ready_points, self.ready_budget)}"
        if self.bonus_with:
            rule += f", and {change_words(self.bonus)} with {FACTS[self.bonus_with]} too"
        return f"{rule}. Otherwise {otherwise}."

    def face(self) -> Face:
        void = f" No effect without {FACTS[self.void_without]}." if self.void_without else ""
        when = "At once" if self.effect == "test" else "Choice" if self.is_choice else "This turn"
        points = {"Ready": self.ready_points, "Caught out": self.points, "Budget": self.budget}
        return self._face(self.rule + void, (when,), points)
