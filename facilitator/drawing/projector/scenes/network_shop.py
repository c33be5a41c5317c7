"""Network Building's price list, and the choices that buy nothing."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.layout import batched, stacked_height
from facilitator.drawing.projector import brief_choices
from facilitator.drawing.projector.figures import cost_width
from facilitator.drawing.projector.sizes import SMALL
from facilitator.engine.offers import Listing
from facilitator.engine.views import Choice
from facilitator.games.incident_zero.network_building.icons import kind_ink

LINE, GAP, PAD = 26, 5, 6
ICON, PRICE = 28, 34  # widths, with their gaps
COLUMNS, MOST_LINES = 3, 12


class Row(NamedTuple):
    listing: Listing
    ink: str
    open: bool = True
    heading: bool = False


def height(canvas: Canvas, width: float, choices: Sequence[Choice]) -> float:
    others = brief_choices.height(canvas, width, choices)
    columns = _columns(choices)
    if not columns:
        return others
    return stacked_height((LINE * max(map(len, columns)) + PAD, others), GAP)


def draw(canvas: Canvas, box: Box, choices: Sequence[Choice]) -> None:
    if columns := _columns(choices):
        lines = max(map(len, columns))
        lists, box = box.cut_top(LINE * lines + PAD, GAP)
        cells = lists.columns(_shares(canvas, lists.w, columns, lines), GAP)
        for cell, rows in zip(cells, columns, strict=True):
            _column(canvas, cell, rows, lines)
    brief_choices.draw(canvas, box, choices)


def _columns(choices: Sequence[Choice]) -> list[list[Row]]:
    """A column for each list. Long lists run on instead, without what cannot be had."""
    lists = [_rows(each) for each in choices if any(is_open for _, is_open in each.listings)]
    if all(len(rows) <= MOST_LINES for rows in lists):
        return lists
    rows = [row for rows in lists for row in rows if row.open]
    if (over := len(rows) - COLUMNS * MOST_LINES) > 0:
        rest = Listing(f"and {over + 1} more", icon="dots-horizontal")
        rows[-over - 1 :] = [Row(rest, "muted")]
    lines = ceil(len(rows) / COLUMNS)
    return [list(column) for column in batched(rows, lines)]


def _rows(choice: Choice) -> list[Row]:
    ink = kind_ink(choice.label)
    heading = Row(Listing(choice.label, "", choice.effect, choice.icon), ink, heading=True)
    return [heading, *(Row(listing, ink, is_open) for listing, is_open in choice.listings)]


def _width(canvas: Canvas, listing: Listing, *, effect: bool = True) -> float:
    name = canvas.width_of(listing.name, SMALL, bold=True)
    beside = canvas.width_of(listing.effect, SMALL) + 7 if effect else 0
    return ICON + name + beside + (PRICE if listing.cost else 0)


def _shares(canvas: Canvas, width: float, columns: list[list[Row]], lines: int) -> list[float]:
    """A column with lines to spare puts its effects under the names, and so can be narrow."""

    def needed(rows: list[Row]) -> float:
        if _two_lines(rows, lines):
            names = (_width(canvas, row.listing, effect=row.heading) for row in rows)
            return max(*names, *(canvas.width_of(row.listing.effect, SMALL) for row in rows))
        return max(_width(canvas, row.listing) for row in rows)

    return [min(needed(rows), width / 2) + 2 * PAD for rows in columns]


def _two_lines(rows: list[Row], lines: int) -> bool:
    return 2 * len(rows) - 1 <= lines


def _column(canvas: Canvas, box: Box, rows: list[Row], lines: int) -> None:
    canvas.panel(box)
    two = _two_lines(rows, lines)
    box = box.inset(0, 2)
    for place, row in enumerate(rows):
        tall = two and not row.heading
        cell, box = box.cut_top((lines - 1) * LINE / max(4, len(rows) - 1) if tall else LINE)
        if row.heading:
            canvas.panel(cell.inset(2, 0), row.ink, None, radius=6)
        elif place % 2 == 0:
            canvas.panel(cell.inset(2, 0), "muted_wash", None, radius=6)
        cell = cell.inset(PAD, 0)
        if tall:
            cell, under = cell.centred(cell.w, 2 * LINE).rows(2)
            canvas.text(under, row.listing.effect, SMALL, "muted")
            row = row._replace(
                listing=Listing(row.listing.name, row.listing.cost, "", row.listing.icon)
            )
        _row(canvas, cell, row)


def _row(canvas: Canvas, box: Box, row: Row) -> None:
    """Its effect is left out where it does not fit."""
    listing, fits = row.listing, _width(canvas, row.listing) <= box.w + 1
    ink = "on_accent" if row.heading else row.ink if row.open else "muted"
    if listing.cost:
        price, box = box.cut_right(max(PRICE - 2, cost_width(canvas, listing.cost) - 8), 2)
        chip = price.centred(price.w, LINE - 2)
        canvas.panel(chip, "warn" if row.open else None, None, radius=10)
        canvas.text(
            price,
            listing.cost,
            SMALL,
            "on_accent" if row.open else "muted",
            bold=True,
            align="centre",
        )
    place, box = box.cut_left(ICON - 4, 4)
    canvas.icon(place, listing.icon if row.open else "cancel", ink)
    name_ink = "text" if row.open and not row.heading else ink
    name = canvas.text(
        box, canvas.shortened(listing.name, SMALL, box.w, bold=True), SMALL, name_ink, bold=True
    )
    if fits:
        canvas.text(
            box.cut_left(name.w, 6)[1], listing.effect, SMALL, ink if row.heading else "muted"
        )
