"""Rolls that a team improved by explaining itself, and a team's own words."""

from collections.abc import Sequence
from dataclasses import dataclass

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.projector.sizes import BODY, GAP, SMALL, STORY
from facilitator.drawing.teams import TeamLook, draw_team

CARD_WIDTH, CARD_HEIGHT = 478, 222


@dataclass(frozen=True)
class Explained:
    team: str
    look: TeamLook
    speaker: str
    turn: int | None  # None for an answer in the debrief
    move: str
    face: int | None = None
    bonuses: tuple[str, ...] = ()
    passed: bool = False
    decisive: bool = False  # it passed only thanks to them
    words: str = ""  # the team's own

    @property
    def credit(self) -> str:
        if self.turn is None:
            return "In the debrief"
        if self.speaker:
            return f"{self.speaker} explained, on turn {self.turn}"
        return f"Turn {self.turn}"


def rolls_on_a_slide(room: Box) -> int:
    return 2 * int((room.h + GAP) // (CARD_HEIGHT + GAP))


def draw_reasoning(canvas: Canvas, box: Box, rolls: Sequence[Explained]) -> None:
    across = 1 if 2 * len(rolls) <= rolls_on_a_slide(box) else 2
    area = box.centred(box.w, min(box.h, 340 * len(rolls)))
    for cell, roll in zip(area.grid(len(rolls), across, GAP), rolls, strict=True):
        with canvas.scaled(cell, CARD_WIDTH, CARD_HEIGHT) as card:
            _card(canvas, card, roll)


def draw_quote(canvas: Canvas, box: Box, said: Explained) -> None:
    canvas.toned(box, said.look.ink)
    head, body = box.inset(36, 24).cut_top(72, GAP)
    mark, head = head.cut_right(72, GAP)
    canvas.icon(mark, "format-quote-close", said.look.ink)
    draw_team(canvas, head, said.team, said.look, 44)
    foot, body = body.cut_bottom(100, GAP)
    canvas.text(body, f"“{said.words}”", 52)
    credit, move = foot.rows(2)
    canvas.text(credit, canvas.shortened(said.credit, STORY, credit.w), STORY)
    canvas.text(move, canvas.shortened(said.move, BODY, move.w), BODY, "muted")


def _card(canvas: Canvas, box: Box, roll: Explained) -> None:
    if roll.decisive:
        canvas.toned(box, roll.look.ink)
    else:
        canvas.panel(box)
    inner = box.centred(box.w - 28, 206)
    team, credit, move, sum_, verdict = inner.rows((38, 28, 56, 44, 34))
    draw_team(canvas, team, roll.team, roll.look, 28)
    canvas.text(credit, canvas.shortened(roll.credit, SMALL, credit.w), SMALL, "muted")
    canvas.text(move, roll.move, BODY, bold=True)
    die, sum_ = sum_.inset(0, 2).cut_left(48, GAP)
    canvas.panel(die, "raised", "edge", width=2)
    canvas.text(die, str(roll.face), BODY, bold=True, align="centre")
    for bonus in roll.bonuses:
        chip, sum_ = sum_.cut_left(canvas.width_of(bonus, SMALL, bold=True) + 24, GAP)
        canvas.chip(chip.inset(0, 3), bonus, "teal", SMALL, solid=True)
    if roll.decisive:
        words, ink = "Passed only thanks to the explanation", "good"
    else:
        words, ink = "Passed" if roll.passed else "Well argued, but the roll fell short", "muted"
    canvas.text(verdict, words, SMALL, ink, bold=True)
