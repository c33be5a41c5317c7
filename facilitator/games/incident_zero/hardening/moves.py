"""The moves, as scripts spell them."""

from typing import Literal

from pydantic import Field

from facilitator.engine.moves import Move
from facilitator.games.incident_zero.cards import Vector
from facilitator.games.incident_zero.hardening.cards import Turn


class Action(Move):
    lapsed: bool = False  # a Deploy was ordered, but nothing in the physical hand is affordable


class Deploy(Action):
    do: Literal["deploy"] = "deploy"
    cards: tuple[str, ...]
    quick_win: bool = False  # insists on two cards, which are a Quick-Win either way
    backup_testing: bool = False


class Upgrade(Action):
    do: Literal["upgrade"] = "upgrade"
    card: str


class WritePlaybook(Action):
    do: Literal["playbook"] = "playbook"
    vector: Vector
    text: str = Field("", max_length=1000)


class Drill(Action):
    do: Literal["drill"] = "drill"
    cards: tuple[str, ...] = ()


class Defend(Move):
    do: Literal["defend"] = "defend"
    card: str | None = None
    playbook: Vector | None = None
    use_playbook: bool = False  # whichever fits, so that one key can ask for it


class MoveTactic(Move):
    do: Literal["move-tactic"] = "move-tactic"
    card: str | None = None  # the next to come, if left out
    turn: Turn
