"""The threats and defenses that several modules share."""

from collections.abc import Mapping, Sequence
from textwrap import shorten
from typing import Literal

from pydantic import Field

from facilitator.engine.cards import Card, Face
from facilitator.engine.chance import Chance
from facilitator.engine.errors import require
from facilitator.engine.model import Frozen
from facilitator.engine.offers import Ask, Option

Vector = Literal[
    "SOCIAL_ENGINEERING", "WEB_EXPLOIT", "CREDENTIAL_ABUSE", "MALWARE", "NETWORK", "DATA_EXFIL"
]
VECTORS: dict[Vector, str] = {
    "SOCIAL_ENGINEERING": "Social Engineering",
    "WEB_EXPLOIT": "Web Exploit",
    "CREDENTIAL_ABUSE": "Credential Abuse",
    "MALWARE": "Malware",
    "NETWORK": "Network",
    "DATA_EXFIL": "Data Exfil",
}
VECTOR_ICONS: dict[Vector, str] = {
    "SOCIAL_ENGINEERING": "hook",
    "WEB_EXPLOIT": "web",
    "CREDENTIAL_ABUSE": "key-variant",
    "MALWARE": "bug",
    "NETWORK": "lan",
    "DATA_EXFIL": "database-export",
}

ChainStep = Literal["INITIAL_COMPROMISE", "PIVOT_ESCALATE", "PERSISTENCE", "C2_EXFIL"]
STEPS: dict[ChainStep, str] = {
    "INITIAL_COMPROMISE": "Initial Compromise",
    "PIVOT_ESCALATE": "Pivot & Escalate",
    "PERSISTENCE": "Persistence",
    "C2_EXFIL": "C2 & Exfil",
}
STEP_ICONS: dict[ChainStep, str] = {
    "INITIAL_COMPROMISE": "door-open",
    "PIVOT_ESCALATE": "stairs-up",
    "PERSISTENCE": "anchor",
    "C2_EXFIL": "satellite-uplink",
}

Tier = Literal["BASIC", "ADVANCED", "ELITE"]
CLUE_GRADES = ("Vague", "Clear", "Pointed")
SHORT_NAME = 20  # letters


class Threat(Card):
    """Its `text` is the why-it-works note."""

    step: ChainStep
    vector: Vector
    expansion: bool = False
    technique: str = ""  # MITRE ATT&CK
    hook: str = ""
    clues: tuple[str, ...] = Field((), max_length=len(CLUE_GRADES))

    def face(self) -> Face:
        notes = [("Opening hook", self.hook)] if self.hook else []
        notes += [(f"{g} clue", clue) for g, clue in zip(CLUE_GRADES, self.clues, strict=False)]
        tags = (STEPS[self.step], VECTORS[self.vector], self.technique)
        return Face(
            self.id,
            self.title,
            "Threat",
            tuple(filter(None, tags)),
            text=self.text,
            notes=tuple(notes),
            origin=self.origin,
            icon=VECTOR_ICONS[self.vector],
            ink="bad",
            figures=(("Step", str(step_order(self) + 1)),),
        )


class PrintedBonus(Frozen):
    """What a card on the table adds to Incident Response Deploy rolls against some threats."""

    value: int
    against: tuple[str, ...]
    after_containment: bool = False


class Defense(Card):
    tier: Tier
    vectors: tuple[Vector, ...] = Field(min_length=1)
    steps: tuple[ChainStep, ...] = ()  # with none, the vector alone matches
    expansion: bool = False
    bonus: PrintedBonus | None = None

    @property
    def vector_words(self) -> str:
        return ", ".join(VECTORS[vector] for vector in self.vectors)

    @property
    def icon(self) -> str:
        return VECTOR_ICONS[self.vectors[0]]

    def face(self, cost: int) -> Face:
        tags = (self.tier.title(), self.vector_words, *(STEPS[step] for step in self.steps))
        return Face(
            self.id,
            self.title,
            "Defense",
            tags,
            str(cost),
            self.text,
            origin=self.origin,
            icon=self.icon,
            ink="accent",
        )


def short_name(card: Card, given: Mapping[str, str]) -> str:
    """The one given for it, or else the start of its title."""
    start = shorten(card.title, SHORT_NAME, placeholder="") or card.title[:SHORT_NAME]
    return given.get(card.id, start)


def step_order(threat: Threat) -> int:
    return list(STEPS).index(threat.step)


def chain_ask(threats: Sequence[Threat], chain: Sequence[str], fewest: int, most: int) -> Ask:
    """A threat that is added takes its step's place in the chain."""
    options = tuple(
        Option(each.id, f"{each.id} {each.title}", f"{STEPS[each.step]}, {VECTORS[each.vector]}")
        for each in sorted(threats, key=step_order)
    )
    return Ask("chain", "Chain", "many", chain, options, fewest, most, ordered=True)


def random_chain(threats: Sequence[Threat], length: int, chance: Chance) -> tuple[Threat, ...]:
    """A way in, a way out, and the links between them in step order."""
    deck = chance.shuffle("deck/threats", threats)
    steps = {threat.step for threat in deck}
    enough = sum(threat.step in ("PIVOT_ESCALATE", "PERSISTENCE") for threat in deck) >= length - 2
    require(
        enough and {"INITIAL_COMPROMISE", "C2_EXFIL"} <= steps,
        f"These threats cannot make a chain of {length}: a step is missing.",
    )
    first = next(threat for threat in deck if threat.step == "INITIAL_COMPROMISE")
    last = next(threat for threat in deck if threat.step == "C2_EXFIL")
    middle = [threat for threat in deck if threat.step not in (first.step, last.step)]
    return (first, *sorted(middle[: length - 2], key=step_order), last)
