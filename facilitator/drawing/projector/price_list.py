"""What one choice can buy or play: a hand of cards, or a shop's stock."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.layout import batched, column_width, stacked_height
from facilitator.drawing.projector.figures import cost_width, draw_cost, draw_labelled
from facilitator.drawing.projector.sizes import SMALL
from facilitator.engine.offers import Listing
from facilitator.engine.views import Choice

GAP = 4
LINE = 27
ICON = 26
NARROWEST = 240
FEWEST = 4  # a list is never cut shorter than this


def height(canvas: Canvas, width: float, choice: Choice) -> float:
    _, rows = _layout(canvas, width, choice)
    return _heading_height(canvas, width, choice) + stacked_height(rows, GAP)


def draw(canvas: Canvas, box: Box, choice: Choice) -> None:
    head, box = box.cut_top(_heading_height(canvas, box.w, choice))
    draw_labelled(canvas, head, choice.icon, _heading(choice), "accent", bold=True)
    across, heights = _layout(canvas, box.w, choice)
    cells = (cell for row in box.rows(heights, GAP) for cell in row.columns(across, GAP))
    for cell, (listing, is_open) in zip(cells, choice.listings, strict=False):
        _listing(canvas, cell, listing, is_open)


def ever_shorter(choices: Sequence[Choice]) -> Iterator[tuple[Choice, ...]]:
    """For a full screen. What cannot be had goes first."""
    for shorter in zip_longest(*map(_shorter, choices)):
        choices = tuple(new or old for new, old in zip(shorter, choices, strict=True))
        yield choices


def _shorter(choice: Choice) -> Iterator[Choice]:
    listings = sorted(choice.listings, key=lambda each: not each[1])
    can_be_had = sum(is_open for _, is_open in listings)
    if 0 < can_be_had < len(listings):
        yield replace(choice, listings=tuple(listings[:can_be_had]))
    for kept in range(can_be_had - 2, FEWEST - 1, -1):
        rest = Listing(f"and {can_be_had - kept} more", icon="dots-horizontal")
        yield replace(choice, listings=(*listings[:kept], (rest, True)))


def _heading(choice: Choice) -> str:
    return f"{choice.label}: {choice.told}" if choice.told else choice.label


def _heading_height(canvas: Canvas, width: float, choice: Choice) -> float:
    return 4 + canvas.height_of(_heading(choice), SMALL, width - 32, bold=True)


def _layout(canvas: Canvas, width: float, choice: Choice) -> tuple[int, list[float]]:
    """The number of columns that makes the list shortest, and the heights of its rows."""

    def rows(across: int) -> list[float]:
        cell = column_width(width, across, GAP)
        heights = [sum(_heights(canvas, cell, listing)) + 4 for listing, _ in choice.listings]
        return [max(row) for row in batched(heights, across)]

    layouts = ((across, rows(across)) for across in range(1, max(1, int(width // NARROWEST)) + 1))
    return min(layouts, key=lambda layout: stacked_height(layout[1], GAP))


def _heights(canvas: Canvas, width: float, listing: Listing) -> tuple[float, float]:
    """Of its name, and of its effect, which takes none where it fits beside the name."""
    inner = width - 12 - (ICON + 6 if listing.icon else 0)
    beside_cost = inner - cost_width(canvas, listing.cost) - 6
    name = canvas.width_of(listing.name, SMALL, bold=True)
    if name + 10 + canvas.width_of(listing.effect, SMALL) <= beside_cost:
        return LINE, 0
    return (
        max(LINE, canvas.height_of(listing.name, SMALL, beside_cost, bold=True)),
        canvas.height_of(listing.effect, SMALL, inner),
    )


def _listing(canvas: Canvas, box: Box, listing: Listing, is_open: bool) -> None:
    if is_open:
        canvas.panel(box)
    else:
        canvas.panel(box, None, "edge", dashed=True)
    inner = box.inset(6, 2)
    if listing.icon:
        place, inner = inner.cut_left(ICON, 6)
        canvas.icon(place, listing.icon, "accent" if is_open else "muted")
    name_height, effect_height = _heights(canvas, box.w, listing)
    head, effect = inner.centred(inner.w, name_height + effect_height).cut_top(name_height)
    head = draw_cost(canvas, head, listing.cost, is_open)
    name = canvas.text(head, listing.name, SMALL, "text" if is_open else "muted", bold=True)
    if not effect_height:
        effect = head.cut_left(name.w, 10)[1]
    canvas.text(effect, listing.effect, SMALL, "muted")
