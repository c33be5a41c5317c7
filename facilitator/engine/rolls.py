"""A die against a target: the odds before and the sum after."""

from typing import Literal

from pydantic import Field, field_serializer

from facilitator.engine.model import Frozen
from facilitator.engine.pages import Tone

REASONING_BONUS = 2
TOOL_BONUS = 1
VERDICT_TONES: dict[str, Tone] = {"success": "good", "partial": "warn", "failure": "bad"}


class Modifier(Frozen):
    label: str
    value: int
    # Set on the two bonuses that a team earns by explaining itself; the debrief counts them.
    earned: Literal["reasoning", "tool"] | None = None
    # For one that is looked for afterwards. It is stored in the label's place, since the log
    # keeps the words.
    id: str = Field("", exclude=True)

    @property
    def key(self) -> str:
        """Its id, whether it is new or was read from a stored roll."""
        return self.id or self.label

    @field_serializer("label")
    def _stored_label(self, label: str) -> str:
        return self.key


def justification(reasoning: bool, tool: bool) -> list[Modifier]:
    earned = []
    if reasoning:
        earned.append(Modifier(label="reasoning", value=REASONING_BONUS, earned="reasoning"))
    if tool:
        earned.append(Modifier(label="tool", value=TOOL_BONUS, earned="tool"))
    return earned


class Check(Frozen):
    """A roll about to be made. With no target it is a plain die."""

    label: str
    sides: int = 20
    target: int | None = None
    modifiers: tuple[Modifier, ...] = ()
    partial: int = 0  # how far below the target still counts as a partial success
    criticals: bool = False  # the top face always passes and a 1 always fails
    judged: bool = False  # the team could have earned the justification bonuses

    @property
    def bonus(self) -> int:
        return sum(modifier.value for modifier in self.modifiers)

    @property
    def needs(self) -> int:
        """The lowest face that passes; above `sides` if none does."""
        lowest = max(1, (self.target or 0) - self.bonus)
        return min(max(lowest, 2), self.sides) if self.criticals else lowest

    @property
    def odds(self) -> float:
        return max(0, self.sides - self.needs + 1) / self.sides

    def outlook(self) -> str:
        if self.target is None:
            return f"Roll a d{self.sides}"
        if self.needs > self.sides:
            return "No face can pass"
        return f"Needs {self.needs}+ ({self.odds:.0%})"


class Roll(Check):
    face: int
    typed: bool = False

    @property
    def total(self) -> int:
        return self.face + self.bonus

    @property
    def passed(self) -> bool:
        return self.face >= self.needs

    @property
    def verdict(self) -> Literal["success", "partial", "failure"]:
        if self.passed:
            return "success"
        return "partial" if self.face >= self.needs - self.partial else "failure"

    @property
    def tone(self) -> Tone:
        return "plain" if self.target is None else VERDICT_TONES[self.verdict]

    def judged_as(self, explained: bool) -> "Roll":
        """The same face with both justification bonuses, or with neither."""
        if not self.judged:
            return self
        others = [modifier for modifier in self.modifiers if not modifier.earned]
        return self.but(modifiers=(*others, *justification(explained, explained)))

    def told(self) -> str:
        """As the log has it."""
        return f"{self.label}: {self.sum()}"

    def sum(self) -> str:
        parts = "".join(f" {each.value:+} {each.label}" for each in self.modifiers)
        total = f"{self.face}{parts} = {self.total}" if parts else str(self.face)
        if self.target is None:
            return f"d{self.sides}: {total}"
        return f"{total}, needs {self.target}: {self.verdict}"
