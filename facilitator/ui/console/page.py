"""The console, and its one-screen form for a laptop that the room can see."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.hotspots import Choose, Correct, LookUp, NextSlide
from facilitator.drawing.room import draw_room
from facilitator.drawing.stage import draw_stage
from facilitator.engine.pages import Audience
from facilitator.ui import theme
from facilitator.ui.console.action_bar import ActionBar
from facilitator.ui.console.dialogs import CorrectDialog
from facilitator.ui.console.header import Header
from facilitator.ui.console.side_panel import SidePanel
from facilitator.ui.desk import Desk
from facilitator.ui.lookup import LookupDialog
from facilitator.ui.painted import Painted
from facilitator.ui.widgets import column, holder, rearranging, row, show_dialog, start_at

if TYPE_CHECKING:
    from facilitator.ui.console.tables import TablesPage

SLIDE_KEYS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
TABLE_KEYS = {"]": 1, "[": -1}


class Console(QWidget):
    def __init__(self, desk: Desk, run: Callable[[str], object]) -> None:
        super().__init__()
        self.desk, self._run = desk, run
        self.header = Header(desk, run)
        self.stage = Painted("Trackers and board", ground="page")
        self.stage.clicked.connect(self._clicked)
        self.bar = ActionBar(desk, lambda: run("debrief"))
        self.side = SidePanel(desk)
        self.side.noted.connect(self.bar.setFocus)
        self.side.cards.shown_to_room.connect(self.bar.setFocus)
        left = column(self.stage, self.bar, grow=self.stage, gap=6)
        self._table = holder(row(left, self.side, grow=left))
        self._body = body = column(self._table)
        # Outside any layout, or each move would have the whole window laid out again.
        self.contents = holder(column(self.header, body, margin=8, gap=5, grow=body))
        self.contents.setParent(self)
        start_at(self, self.bar)
        self._staged: object = None
        desk.changed.connect(self.refresh)
        desk.room_changed.connect(self._refresh_stage)
        desk.room_changed.connect(self.header.refresh_room)

    @cached_property
    def tables(self) -> "TablesPage":
        """Made when it is first wanted, which in many classes is never."""
        from facilitator.ui.console.tables import TablesPage

        page = TablesPage(self.desk, self._run)
        page.chosen.connect(self.toggle_overview)
        page.hide()
        self._body.addWidget(page)
        return page

    def refresh(self) -> None:
        # Even while hidden, so that nothing secret is left in a widget when the room gets to look.
        self.side.setHidden(self.desk.one_screen)
        if self._table.isHidden():
            self.header.refresh()
            self.tables.refresh()
        else:
            with rearranging(self.bar):
                self.header.refresh()
                self.bar.refresh()
            if not self.desk.one_screen:
                self.side.refresh()
        self._refresh_stage()

    def toggle_overview(self) -> None:
        to_table = self._table.isHidden()
        self._table.setVisible(to_table)
        self.tables.setVisible(not to_table)
        self.refresh()
        (self.bar if to_table else self.tables.tabs).setFocus()

    def focus_note(self) -> None:
        if self._table.isHidden():
            self.toggle_overview()
        self.side.note.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.side.setFixedWidth(self.width() // 4)
        self.contents.resize(self.size())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        in_side = self.side.isAncestorOf(self.window().focusWidget())
        if event.text() in TABLE_KEYS:
            self.desk.step_table(TABLE_KEYS[event.text()])
        elif key == Qt.Key.Key_Escape and self._table.isHidden():
            self.toggle_overview()
        elif key == Qt.Key.Key_Escape and self.desk.face:
            self.desk.put_up(None)
        elif key == Qt.Key.Key_Escape and in_side:
            self.bar.setFocus()
        elif self._table.isHidden() or (in_side and not event.text().isalpha()):
            event.ignore()
        elif self.bar.handle(event):
            pass
        elif key in SLIDE_KEYS:
            self.desk.turn_slide(SLIDE_KEYS[key])
        else:
            event.ignore()

    def _refresh_stage(self) -> None:
        desk = self.desk
        spoken = "".join(f"{line}. " for line in desk.view(desk.console_audience).tracker_lines())
        if desk.one_screen:
            room = desk.room_view()

            def draw(canvas: Canvas, box: Box) -> None:
                draw_room(canvas, box, room, choices=False)
                if room.slide:
                    canvas.hotspot(box, NextSlide())

            self.stage.show_drawing(draw, spoken)
            self._staged = None
            return
        view, slides, slide = desk.view(Audience.FACILITATOR), desk.slides(), desk.slide
        staged = (view, slide, theme.current(), theme.pixels())
        if staged == self._staged:
            return  # only the timer moved
        self._staged = staged
        footer = f"{slide + 1} of {len(slides)}  ·  click for the next"
        briefing = (slides[slide], footer) if slide < len(slides) else ()
        self.stage.zoom = desk.settings.get("zoom", 1.0)
        self.stage.show_drawing(
            lambda canvas, box: draw_stage(canvas, box, view, self.bar.grown, *briefing), spoken
        )

    def _clicked(self, spot: object) -> None:
        self.bar.setFocus()
        match spot:
            case Choose():
                self.bar.choose_move(spot.do, spot.fields)
            case LookUp():
                show_dialog(LookupDialog(self, self.desk.session.store, self.desk, spot.card))
            case Correct(tracker=tracker, change=0):
                show_dialog(CorrectDialog(self, self.desk, tracker))
            case Correct(tracker=tracker) if tracker.kind == "turns":
                self.desk.play({"do": "totals", "turn": max(0, tracker.now + spot.change)})
            case Correct(tracker=tracker):
                self.desk.play(
                    {
                        "do": "adjust",
                        "by": tracker.side,
                        "tracker": tracker.key,
                        "change": spot.change,
                    }
                )
            case NextSlide():
                self.desk.turn_slide(1)
