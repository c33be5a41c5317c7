"""The four kinds of card, and the small vocabulary of what a special card can do."""

from typing import Literal

from pydantic import Field

from facilitator.engine.cards import Card, Face, Origin
from facilitator.engine.words import count, listed

Effect = Literal[
    "steal",
    "destroy",
    "skip",
    "backdoor",
    "expose",
    "discard",
    "draw",
    "gain",
    "patch",
    "remove-backdoor",
    "score",
    "none",
]
# An ordinary threat exploits a stack. A persistent one does too, but it needs none, and a
# counter only blunts it.
ThreatEffect = Literal[
    "exploit", "persistent", "steal", "destroy", "skip", "backdoor", "expose", "discard", "none"
]
ControlEffect = Literal["none", "draw", "patch", "score"]

PALETTE: dict[Effect, str] = {
    "steal": "Steal projects",
    "destroy": "Destroy projects",
    "skip": "Lose a turn",
    "backdoor": "Plant a backdoor",
    "expose": "Deal extra vulns",
    "discard": "Discard from hand",
    "draw": "Draw cards",
    "gain": "Gain projects",
    "patch": "Clear vuln stacks",
    "remove-backdoor": "Remove a backdoor",
    "score": "Score a short set",
    "none": "Nothing the app tracks",
}
MOST_AMOUNT = 9
DRAW_PILE = "Draw pile"
ICONS = {
    "project": "briefcase",
    "vuln": "lock-open-variant",
    "threat": "bug",
    "control": "shield-check",
}
INKS = {"project": "teal", "vuln": "warn", "threat": "bad", "control": "good"}


def effect_words(effect: Effect | ThreatEffect, amount: int) -> str:
    projects, cards = count(amount, "project"), count(amount, "card")
    return {
        "exploit": "",
        "persistent": "Steals 1 project even if countered",
        "steal": f"Steal {projects} from a Defender's row",
        "destroy": f"A Defender discards {projects} from their row",
        "skip": f"A Defender loses {count(amount, 'turn')}",
        "backdoor": "Plant a backdoor on a Defender, whatever their row holds",
        "expose": f"A Defender is dealt {count(amount, 'more vuln')}",
        "discard": f"A Defender discards {cards} at random",
        "draw": f"Draw {cards}",
        "gain": f"Add {projects} to your row",
        "patch": f"Discard your {count(amount, 'tallest vuln stack')}",
        "remove-backdoor": "Removes a backdoor",
        "score": f"Score an initiative now, even if your row is {projects} short",
        "none": "",
    }[effect]


class DeckCard(Card):
    origin: Origin = "practice"
    copies: int = Field(1, ge=1, le=60)

    def _face(self, kind: str, *tags: str, special: bool = False, back: str = DRAW_PILE) -> Face:
        return Face(
            self.id,
            self.title,
            f"Special {kind}" if special else kind.title(),
            tuple(filter(None, tags)),
            text=self.text,
            origin=self.origin,
            copies=self.copies,
            back=back,
            icon=ICONS[kind],
            ink=INKS[kind],
        )


class Project(DeckCard):
    def face(self) -> Face:
        return self._face("project", "Lay it at the start of your turn")


class Vuln(DeckCard):
    def face(self) -> Face:
        return self._face("vuln", "Duplicates stack", back="Vuln pile")


class Threat(DeckCard):
    exploits: tuple[str, ...] = ()  # vulns, by title or id
    special: bool = False
    effect: ThreatEffect = "exploit"
    amount: int = Field(1, ge=1, le=MOST_AMOUNT)

    @property
    def blank(self) -> bool:
        return self.effect == "exploit" and not self.exploits

    @property
    def rules(self) -> tuple[str, ...]:
        exploits = f"Exploits {listed(self.exploits, 'or')}" if self.exploits else ""
        free = "Needs no vuln" if self.effect != "exploit" else ""
        return tuple(filter(None, (exploits, free, effect_words(self.effect, self.amount))))

    def face(self) -> Face:
        return self._face("threat", *self.rules, special=self.special)


class Control(DeckCard):
    mitigates: tuple[str, ...] = ()  # vulns, by title or id
    counters: tuple[str, ...] = ()  # threats, by title or id
    counters_all: bool = False
    removes_backdoor: bool = False
    special: bool = False
    effect: ControlEffect = "none"
    amount: int = Field(1, ge=1, le=MOST_AMOUNT)

    @property
    def blank(self) -> bool:
        lists = self.mitigates or self.counters or self.counters_all or self.removes_backdoor
        return self.effect == "none" and not lists

    @property
    def rules(self) -> tuple[str, ...]:
        counters = "any threat" if self.counters_all else listed(self.counters, "or")
        rules = (
            f"Mitigates {listed(self.mitigates, 'or')}" if self.mitigates else "",
            f"Counters {counters}" if counters else "",
            "Removes a backdoor" if self.removes_backdoor else "",
            effect_words(self.effect, self.amount),
        )
        return tuple(filter(None, rules))

    def face(self) -> Face:
        return self._face("control", *self.rules, special=self.special)
