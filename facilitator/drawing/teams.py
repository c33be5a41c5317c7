"""A colour and a shape for each team, so that neither has to be seen to tell them apart."""

from collections.abc import Sequence
from dataclasses import dataclass

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.engine.classroom import Classroom
from facilitator.engine.setups import TEAM_NAMES
from facilitator.engine.table import Table


@dataclass(frozen=True)
class TeamLook:
    ink: str
    icon: str


# In the order of TEAM_NAMES.
LOOKS = (
    TeamLook("accent", "checkbox-blank-circle"),
    TeamLook("bad", "triangle"),
    TeamLook("good", "square"),
    TeamLook("warn", "star"),
    TeamLook("secret", "rhombus"),
    TeamLook("muted", "hexagon"),
    TeamLook("orange", "lightning-bolt"),
    TeamLook("teal", "water"),
    TeamLook("indigo", "moon-waning-crescent"),
    TeamLook("pink", "heart"),
    TeamLook("jade", "cards-club"),
    TeamLook("amber", "pentagon"),
)
BY_NAME = {name.casefold(): look for name, look in zip(TEAM_NAMES, LOOKS, strict=True)}


def team_looks(names: Sequence[str]) -> dict[str, TeamLook]:
    """A team named for a colour gets it. The others take what is left, in order."""
    looks: dict[str, TeamLook] = {}
    for name in names:
        named = (BY_NAME[word] for word in name.casefold().split() if word in BY_NAME)
        if look := next((each for each in named if each not in looks.values()), None):
            looks[name] = look
    spare = [look for look in LOOKS if look not in looks.values()] or list(LOOKS)
    others = (name for name in names if name not in looks)
    return looks | {name: spare[place % len(spare)] for place, name in enumerate(others)}


def look_of(classroom: Classroom, table: Table, side: str = "") -> TeamLook:
    """The table's among the class's tables, or the side's where several share the table."""
    if side and len(sides := list(table.status.outcomes)) > 1:
        return team_looks(sides)[side]
    return team_looks([each.seating.name for each in classroom.tables])[table.seating.name]


def side_looks(sides: Sequence[str], inks: Sequence[str]) -> dict[str, TeamLook]:
    """For sides at one table. `inks` are by seat, where the game gives each side a colour."""
    looks = team_looks(sides)
    return looks | {s: TeamLook(ink, looks[s].icon) for s, ink in zip(sides, inks, strict=False)}


def draw_team(canvas: Canvas, box: Box, name: str, look: TeamLook, size: float) -> None:
    """Its shape, then its name."""
    shape, words = box.cut_left(min(box.h, size * 1.15), size * 0.3)
    canvas.icon(shape, look.icon, look.ink)
    canvas.text(words, canvas.shortened(name, size, words.w, bold=True), size, look.ink, bold=True)
