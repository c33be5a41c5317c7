"""QR codes."""

from functools import lru_cache
from itertools import groupby

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas

QUIET_ZONE = 4  # modules of white that a camera needs all round
OVERLAP = 0.07  # of a module, so that rounding leaves no seam between rows


def draw_qr(canvas: Canvas, box: Box, text: str) -> None:
    """Black on white in every theme, since not every camera reads the reverse."""
    rows, side = _modules(text), min(box.w, box.h)
    square, module = box.centred(side, side), side / len(rows)
    canvas.panel(square, "white", None, radius=module)
    for down, row in enumerate(rows):
        across = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                x, y = square.x + across * module, square.y + down * module
                bar = Box(x, y, length * module, module).inset(-module * OVERLAP / 2)
                canvas.panel(bar, "black", None, radius=0)
            across += length


@lru_cache(maxsize=64)
def _modules(text: str) -> list[tuple[int, ...]]:
    import segno  # most classes never show one

    return [tuple(row) for row in segno.make_qr(text).matrix_iter(border=QUIET_ZONE)]
