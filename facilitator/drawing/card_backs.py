"""The back of a card. It depends on the pile alone, so that it gives nothing away."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from facilitator.decks.catalog import abouts, find_ruleset
from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.cards import PRINTED_WIDTH, USUAL_ICON, Paint
from facilitator.engine.cards import Face

BORDER = 19  # blank, since duplex printers drift by a millimetre or two
DIAMONDS_ACROSS, DIAMONDS_DOWN = 6, 9


@dataclass(frozen=True)
class Back:
    pile: str
    game: str
    icon: str = USUAL_ICON
    ink: str = "muted"


def back_of(face: Face, game: str) -> Back:
    """The same for a user's own card as for the built-in cards that it is shuffled with."""
    return _back(_pile(face), game)


def draw_back(canvas: Canvas, box: Box, back: Back, *, saving: bool = False) -> None:
    paint = Paint.of(back.ink, saving=saving)
    with canvas.scaled(box, PRINTED_WIDTH, 1) as area:
        ground = area.inset(BORDER)
        canvas.panel(ground, paint.solid, paint.ink, radius=13, width=2)
        inner = ground.inset(10)
        canvas.panel(inner, None, paint.on_solid, radius=0, width=1.5)
        if not saving:
            _lattice(canvas, inner, paint.on_solid)
        emblem = inner.centred(150, 150)._replace(y=inner.y + 46)
        canvas.dot(emblem.centre, 84, paint.solid, paint.solid)
        canvas.dot(emblem.centre, 75, "panel", paint.ink)
        canvas.icon(emblem.inset(25), back.icon, paint.ink)
        plate = Box(inner.x + 14, emblem.bottom + 30, inner.w - 28, 94)
        canvas.panel(plate, "panel", paint.ink, radius=10, width=4 if paint.solid else 1.5)
        game, pile = plate.inset(10, 8).cut_bottom(20)
        canvas.text(pile, back.pile.upper(), 28, paint.ink, bold=True, align="centre")
        canvas.text(game, back.game, 15, "muted", bold=True, align="centre")


def _pile(face: Face) -> str:
    return face.back or face.kind


@cache
def _back(pile: str, game: str) -> Back:
    """A pile that several modules share takes the icon of the first."""
    modules = [about for about in abouts().values() if about.game == game]
    for about in modules:
        inks = Counter(face.ink for face in find_ruleset(about.id).faces() if _pile(face) == pile)
        if inks:
            ink, number = inks.most_common(1)[0]
            return Back(pile, game, about.icon, ink if 2 * number > inks.total() else about.ink)
    return Back(pile, game, modules[0].icon, modules[0].ink) if modules else Back(pile, game)


def _lattice(canvas: Canvas, box: Box, ink: str) -> None:
    steps = 2 * DIAMONDS_ACROSS
    for row in box.rows(DIAMONDS_DOWN):
        for edges in ((row.y, row.bottom), (row.bottom, row.y)):
            zigzag = [(row.x + row.w * step / steps, edges[step % 2]) for step in range(steps + 1)]
            canvas.line(zigzag, ink, 0.6)
