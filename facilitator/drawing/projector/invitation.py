"""How to join from a phone, and who has. It holds the common address, never a seat's link."""

from dataclasses import dataclass

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.projector.sizes import BODY, GAP, SMALL
from facilitator.drawing.qr import draw_qr
from facilitator.drawing.teams import TeamLook, draw_team

STEPS = (
    ("wifi", "Use the same Wi-Fi as the facilitator."),
    ("qrcode-scan", "Scan the code, or type the address."),
    ("gesture-tap", "Pick your seat, and wait to be let in."),
)
LOCKED = (("lock", "The game is locked. Ask the facilitator to let you in."),)
BAND_HEIGHT, STEP_HEIGHT = 124, 56


@dataclass(frozen=True)
class Invited:
    """A seat, or a whole table where there are too many seats to list."""

    name: str
    look: TeamLook
    seats: int
    joined: int
    asking: bool


@dataclass(frozen=True)
class Invitation:
    url: str
    invited: tuple[Invited, ...]
    locked: bool = False


def draw_invitation(canvas: Canvas, box: Box, invitation: Invitation) -> None:
    with canvas.scaled(box, min(box.w, 990), 620) as area:
        if area.w > 2.1 * area.h:  # the console's stage, on a shared screen
            code, area = area.cut_left(area.h, GAP)
            band, area = area.cut_top(BAND_HEIGHT, GAP)
        else:
            band, area = area.cut_top(BAND_HEIGHT, GAP)
            code, area = area.cut_left(min(area.h, area.w * 0.5), GAP)
        canvas.toned(band, "accent")
        address = invitation.url.removeprefix("http://")
        size = min(84, (band.w - 40) * 84 / canvas.width_of(address, 84, bold=True))
        canvas.text(band.inset(16, 4), address, size, bold=True, align="centre")
        draw_qr(canvas, code._replace(h=code.w), invitation.url)
        if code.h - code.w > 40:
            below = code.cut_top(code.w)[1]
            canvas.text(below, "One device for a team is enough.", BODY, "muted", align="centre")
        steps, teams = area.cut_top(STEP_HEIGHT * len(STEPS) + 16, GAP)
        _steps(canvas, steps, invitation.locked)
        _teams(canvas, teams, invitation.invited)


def _steps(canvas: Canvas, box: Box, locked: bool) -> None:
    canvas.panel(box)
    steps = LOCKED if locked else STEPS
    for row, (icon, words) in zip(box.inset(12, 8).rows(len(steps)), steps, strict=True):
        picture, row = row.cut_left(38, 10)
        canvas.icon(picture, icon, "warn" if locked else "accent")
        canvas.text(row, words, 32 if locked or box.w > 680 else 23)


def _teams(canvas: Canvas, box: Box, invited: tuple[Invited, ...]) -> None:
    canvas.panel(box)
    head, box = box.inset(12, 8).cut_top(40, 4)
    joined, seats = sum(each.joined for each in invited), sum(each.seats for each in invited)
    ink = "good" if joined == seats else "text"
    canvas.text(head, f"Joined: {joined} of {seats}", 28, ink, bold=True)
    across = 1 if len(invited) <= 4 else 2
    if box.w > 900:
        across += 1
    for cell, each in zip(box.grid(len(invited), across, 6, most=84), invited, strict=True):
        if each.joined == each.seats:
            canvas.toned(cell, "good")
            icon, ink = "check-circle", "good"
        elif each.asking:
            canvas.toned(cell, "warn", dashed=True)
            icon, ink = "timer-sand", "warn"
        else:
            canvas.panel(cell, None, "edge", dashed=True)
            icon, ink = "", "muted"
        mark, name = cell.inset(8, 2).cut_right(46 if each.seats > 1 else 32, 2)
        if 0 < each.joined < each.seats:
            canvas.text(mark, f"{each.joined}/{each.seats}", SMALL, ink, bold=True, align="right")
        else:
            canvas.icon(mark.cut_right(32)[0], icon, ink)
        sizes = (32, BODY) if cell.h > 60 else (BODY,)
        fitting = (s for s in sizes if canvas.width_of(each.name, s, bold=True) + 1.5 * s < name.w)
        draw_team(canvas, name, each.name, each.look, next(fitting, SMALL))
