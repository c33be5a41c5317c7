"""A handout that takes up exactly one page, however much or little it holds."""

from collections.abc import Callable

from reportlab.platypus import Flowable

from facilitator.reports.pdf.tables import Table

LARGEST_TO_READ, LARGEST_TO_WRITE_ON = 1.4, 1.15
TALLEST_PENCIL_ROW = 44
STEP = 0.97
UNLIMITED = 1e9


class WholePage(Flowable):
    """The type is as large as fits, and any height left over goes to rows that are written in."""

    def __init__(self, make: Callable[[float], list[Flowable]]) -> None:
        """`make` lays the contents out for a width."""
        super().__init__()
        self._make, self._scale = make, 1.0
        self._contents: list[Flowable] = []

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        self.width, self.height = aW, aH
        self._contents = self._make(aW)
        self._scale = LARGEST_TO_WRITE_ON if self._to_write_on() else LARGEST_TO_READ
        while True:
            self._contents = self._make(aW / self._scale)
            taken = self._taken()
            if taken <= aH and not (
                self._scale > 1 and any(map(Table.breaks_a_word, self._tables()))
            ):
                break
            # Smaller type also makes fewer lines, so the height falls by up to the square.
            self._scale *= min(STEP, (aH / max(taken, aH)) ** 0.5)
        while self._heighten_rows(1):
            if self._taken() > aH:
                self._heighten_rows(-1)
                break
        return aW, aH

    def draw(self) -> None:
        self.canv.translate(0, self.height)
        self.canv.scale(self._scale, self._scale)
        for flowable, bottom in zip(self._contents, self._bottoms(), strict=True):
            flowable.drawOn(self.canv, 0, -bottom)

    def _tables(self) -> list[Table]:
        return [each for each in self._contents if isinstance(each, Table)]

    def _to_write_on(self) -> list[Table]:
        return [table for table in self._tables() if table.to_fill_in]

    def _heighten_rows(self, points: float) -> bool:
        tables = self._to_write_on()
        for table in tables:
            table.pencil_height += points
        return any(table.pencil_height < TALLEST_PENCIL_ROW for table in tables)

    def _taken(self) -> float:
        return max(self._bottoms(), default=0) * self._scale

    def _bottoms(self) -> list[float]:
        bottoms: list[float] = []
        gap = 0.0
        for each in self._contents:
            top = bottoms[-1] + max(gap, each.getSpaceBefore()) if bottoms else 0
            bottoms.append(top + each.wrap(self.width / self._scale, UNLIMITED)[1])
            gap = each.getSpaceAfter()
        return bottoms
