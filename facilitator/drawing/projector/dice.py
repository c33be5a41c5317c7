"""A roll: the die tumbles, its bonuses add up, and the verdict lands."""

from math import cos, pi, sin

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.marks import Point
from facilitator.drawing.projector.figures import draw_labelled, draw_tags, tags_height
from facilitator.drawing.projector.sizes import BODY, SMALL
from facilitator.engine.news import SeenRoll

DIE, VERDICT = 84, 200  # widths
NARROW = 520  # a check with less room than this shows its verdict in place of its sum
LANDS = 0.55  # how far through the roll the die stops
VERDICTS = {
    "success": ("Success", "check-circle"),
    "partial": ("Partial", "circle-half-full"),
    "failure": ("Failure", "close-circle"),
}


def roll_height(canvas: Canvas, width: float, roll: SeenRoll) -> float:
    if width < NARROW and not roll.verdict:
        return DIE
    if width < NARROW:
        return max(DIE, 40 + canvas.height_of(roll.label, SMALL, width - DIE - 16))
    middle = _columns(Box(0, 0, width, 0), roll)[1].w
    label = canvas.height_of(roll.label, BODY, middle, bold=True)
    return max(DIE, 16 + label + tags_height(canvas, middle, _sum(roll)))


def draw_roll(canvas: Canvas, box: Box, roll: SeenRoll, progress: float) -> None:
    ink = roll.tone if progress >= 1 and roll.verdict else "accent"
    canvas.toned(box, ink, radius=12)
    if box.w < NARROW:
        _brief(canvas, box, roll, ink, progress)
        return
    die, middle, verdict = _columns(box, roll)
    draw_die(canvas, die.centred(DIE - 10, DIE - 10), roll, ink, min(progress / LANDS, 1))
    terms = _sum(roll)
    label_height = canvas.height_of(roll.label, BODY, middle.w, bold=True)
    needed = label_height + 4 + tags_height(canvas, middle.w, terms)
    label, below = middle.centred(middle.w, needed).cut_top(label_height, 4)
    canvas.text(label, roll.label, BODY, bold=True)
    added = max(0, (progress - LANDS) / (1 - LANDS))
    draw_tags(canvas, below, terms[: int(added * len(terms))], "text")
    if progress >= 1 and roll.verdict:
        word, icon = VERDICTS[roll.verdict]
        draw_labelled(canvas, verdict, icon, word, ink, size=36, bold=True)


def _brief(canvas: Canvas, box: Box, roll: SeenRoll, ink: str, progress: float) -> None:
    die, words = box.inset(8, 6).cut_left(DIE - 8, 8)
    draw_die(canvas, die.centred(DIE - 10, DIE - 10), roll, ink, min(progress / LANDS, 1))
    if not roll.verdict:
        canvas.text(words, canvas.shortened(roll.label, SMALL, words.w, bold=True), BODY, bold=True)
        return
    verdict, label = words.cut_bottom(28)
    canvas.text(label, roll.label, SMALL)
    if progress >= 1:
        word, icon = VERDICTS[roll.verdict]
        draw_labelled(canvas, verdict, icon, word, ink, bold=True)


def _columns(box: Box, roll: SeenRoll) -> tuple[Box, Box, Box]:
    die, rest = box.inset(10, 0).cut_left(DIE, 10)
    verdict, middle = rest.cut_right(VERDICT, 10) if roll.verdict else rest.cut_right(0)
    return die, middle, verdict


def _sum(roll: SeenRoll) -> list[tuple[str, str]]:
    terms = [f"Rolled {roll.face}", *(f"{value:+} {label}" for label, value in roll.bonuses)]
    if roll.bonuses and roll.total is not None:
        terms.append(f"= {roll.total}")
    needs = [] if roll.target is None else [("target", f"Needs {roll.target}")]
    return [*(("", term) for term in terms), *needs]


def draw_die(canvas: Canvas, box: Box, roll: SeenRoll, ink: str, progress: float) -> None:
    """It slows as it turns, and shows other faces until it stops."""
    left = (1 - progress) ** 2
    face = (roll.face - 1 + 7 * round(9 * left)) % roll.sides + 1
    corners = _corners(box, 6 if roll.sides > 6 else 4, 3 * pi * left)
    canvas.shape(corners, ink)
    canvas.text(box, str(face), max(SMALL, box.h * 0.48), "on_accent", bold=True, align="centre")


def _corners(box: Box, number: int, turn: float) -> list[Point]:
    (x, y), radius = box.centre, box.h / 2
    first = turn + (pi / 4 if number == 4 else 0)
    angles = (first + 2 * pi * n / number for n in range(number))
    return [(x + radius * sin(angle), y + radius * cos(angle)) for angle in angles]
