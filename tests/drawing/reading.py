"""What the projector and the Guide say, and what could not be read from the back of a room."""

from facilitator.drawing import icons
from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.marks import Icon, Text
from facilitator.drawing.room import draw_room
from tests.drawing.sheet import room_of


def drawn(view, progress=1, size=(1024, 768), **how):
    canvas = Canvas()
    draw_room(canvas, Box(0, 0, *size), view, progress, **how)
    return canvas


def faults(view, stories=(), **how):
    """All that could not be read at 1024 by 768."""
    return faults_on(drawn(view, **how), stories)


def faults_on(canvas, stories=()):
    texts = [mark for mark in canvas.marks if isinstance(mark, Text)]
    assert texts
    told = [t for t in texts if len(t.text) > 30 and any(t.text in each for each in stories)]
    return [
        *(f"cut short: {text}" for text in canvas.clipped),
        *(f"{t.size:.0f} px: {t.text}" for t in texts if t.size < 20),
        *(f"a story at {t.size:.0f} px: {t.text}" for t in told if t.size < 32),
        *(f"off the screen: {t.text}" for t in texts if t.y > 768 or t.x + t.width > 1024),
        *(f"overlaps: {a.text} / {b.text}" for a, b in overlapping(texts)),
        *(
            f"no icon {m.name}"
            for m in canvas.marks
            if isinstance(m, Icon) and not icons.exists(m.name)
        ),
    ]


def overlapping(texts):
    """From the top down, so that each is compared only with those near its own line."""
    texts = sorted(texts, key=lambda text: text.y)
    for place, upper in enumerate(texts):
        for lower in texts[place + 1 :]:
            if lower.y - upper.y > upper.size:
                break
            if overlap(upper, lower) or overlap(lower, upper):
                yield upper, lower


def overlap(one, other):
    level = abs(one.y - other.y) < 0.7 * min(one.size, other.size)
    return one is not other and level and one.x <= other.x < one.x + one.width - 1


def projected(table):
    canvas = drawn(room_of(table))
    assert not faults_on(canvas)
    return " | ".join(canvas.words).replace("\xa0", " ")


def guided(table):
    return " ".join(each.text for each in table.ruleset.guide(table.setup, table.state))
