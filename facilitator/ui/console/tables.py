"""Every table at once: the overview, and the grid for tables that play on paper."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from facilitator.drawing.hotspots import GoTo
from facilitator.drawing.overview import Glance, draw_overview
from facilitator.engine.errors import Refusal
from facilitator.engine.record import OUTCOME_WORDS
from facilitator.engine.table import Table
from facilitator.engine.words import listed, quoted
from facilitator.reports.results import ranked_trackers
from facilitator.reports.signs import pace
from facilitator.ui.desk import Desk
from facilitator.ui.grid import Grid
from facilitator.ui.painted import Painted
from facilitator.ui.widgets import Button, column, holder, label, row, say

HINT = "Type or paste into the shaded cells. A table that the app referees cannot be typed over."
RESULTS = {word.casefold(): key or "playing" for key, word in OUTCOME_WORDS.items()}
RESULTS |= {"won": "win", "lost": "loss", "lose": "loss", "tie": "draw"}


class TablesPage(QWidget):
    chosen = Signal()

    def __init__(self, desk: Desk, run: Callable[[str], object]) -> None:
        super().__init__()
        self.desk = desk
        self.overview = Painted("Overview of the tables")
        self.overview.clicked.connect(self._go)
        self.grid = Grid("Totals")
        self.grid.entered.connect(self._entered)
        self.message = label(HINT, "muted", wrap=True)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("Overview and totals")
        self.tabs.addTab(holder(column(self.overview, margin=6)), "Overview")
        self.tabs.addTab(holder(column(self.grid, self.message, margin=6)), "Totals")
        self.tabs.currentChanged.connect(self.refresh)
        buttons = row(
            Button("Back to the table", lambda: run("overview"), key="F4"),
            Button("Scoreboard for the room", lambda: run("scoreboard"), key="F11"),
            None,
            Button("Students…", lambda: run("students")),
            Button("Add tables…", lambda: run("add_tables")),
        )
        self.setLayout(column(self.tabs, buttons, gap=4))
        self._rows: list[tuple[Table, str]] = []
        self._keys: list[str] = []

    def refresh(self) -> None:
        tables = self.desk.classroom.tables
        if self.tabs.currentIndex() == 0:
            glances = [self._glance(table) for table in tables]
            self.overview.show_drawing(lambda canvas, box: draw_overview(canvas, box, glances))
            return
        columns = ranked_trackers(tables)
        self._keys = list(columns)
        self._rows = [(table, side) for table in tables for side in table.status.outcomes]
        cells, locked = [], set()
        for number, (table, side) in enumerate(self._rows):
            values = table.entry.values[side]
            name = side if side == table.seating.name else f"{table.seating.name}: {side}"
            outcome = OUTCOME_WORDS[table.status.outcomes[side]]
            own = ranked_trackers([table])
            cells.append(
                [
                    name,
                    str(table.status.turn),
                    *(str(values[key]) if key in own and key in values else "" for key in columns),
                    outcome,
                ]
            )
            locked |= {
                (number, at)
                for at, text in enumerate(cells[-1])
                if not at or not text or table.entry.refereed
            }
        self.grid.show_cells(["Team or player", "Turn", *columns.values(), "Result"], cells, locked)

    def _glance(self, table: Table) -> Glance:
        ranked = [each for each in table.trackers() if each.ranked]
        shown = ranked + [
            t for t in table.trackers() if t.shown and not t.ranked and t.kind != "turns"
        ]
        sides = table.status.outcomes
        facts = [
            (each.label, str(each.value))
            for each in (shown if len(self.desk.classroom.tables) <= 4 else ranked)[:5]
        ]
        if len(sides) > 1:
            facts = [
                (side, ", ".join(f"{t.label} {t.value}" for t in ranked if t.side == side))
                for side in sides
            ]
        where = f"{table.ruleset.about.title} · {table.status.when()}"
        return Glance(
            table.seating.name, where, pace(table), tuple(facts), table is self.desk.table
        )

    def _go(self, spot: GoTo) -> None:
        self.desk.go_to(self.desk.classroom.tables[spot.table])
        self.chosen.emit()

    def _entered(self, cells: dict[tuple[int, int], str]) -> None:
        """All of a paste is checked before any of it is stored."""
        moves: dict[int, dict[str, object]] = {}
        try:
            for (number, at), text in cells.items():
                table, side = self._rows[number]
                move = moves.setdefault(number, {"do": "totals", "by": side})
                self._put(move, at, text, side)
                if why_not := table.preview(move).why_not:
                    raise Refusal(f"{side}: {why_not}")
        except Refusal as refusal:
            self.refresh()
            self._say(f"{refusal} Nothing was changed.", "bad")
            return
        play = self.desk.session.play
        self.desk.change(
            lambda: [play(self._rows[number][0], move) for number, move in moves.items()]
        )
        self._say(HINT, "muted")

    def _put(self, move: dict[str, object], at: int, text: str, side: str) -> None:
        if at == len(self._keys) + 2:
            fits = {result for word, result in RESULTS.items() if word.startswith(text.casefold())}
            if len(fits) != 1:
                known = listed((word.lower() for word in OUTCOME_WORDS.values()), "or")
                raise Refusal(f"{side}: {quoted(text)} is not a result. Use {known}.")
            move["outcome"] = fits.pop()
            return
        try:
            number = int(text.replace("−", "-").removesuffix("%").removesuffix(".0"))
        except ValueError:
            raise Refusal(f"{side}: {quoted(text)} is not a whole number.") from None
        if at == 1:
            move["turn"] = number
        else:
            values = move.setdefault("values", {})
            assert isinstance(values, dict)
            values[self._keys[at - 2]] = number

    def _say(self, text: str, role: str) -> None:
        say(self.message, text, role)
