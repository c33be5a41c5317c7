"""The windows of the class that is open, and the commands that act on it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QInputDialog

from facilitator.drawing.canvas import Drawing
from facilitator.drawing.cards import draw_hand
from facilitator.drawing.room import RoomView, draw_room
from facilitator.engine.errors import Refusal, require
from facilitator.engine.pages import Audience
from facilitator.library.session import Session
from facilitator.ui import sharing
from facilitator.ui.awake import keep_awake
from facilitator.ui.choosers import choose_target
from facilitator.ui.console.dialogs import CorrectDialog, CoverDialog
from facilitator.ui.console.page import Console
from facilitator.ui.desk import Desk
from facilitator.ui.projector import Placement
from facilitator.ui.widgets import ask_user, show_dialog

if TYPE_CHECKING:
    from facilitator.ui.debrief.page import DebriefPage
    from facilitator.ui.window import MainWindow

# Long enough to read the last roll aloud before the debrief takes the console.
FINAL_ROLL_MILLISECONDS = 4000
TIMER_LENGTHS = {
    "1 minute": 60,
    "2 minutes": 120,
    "2½ minutes": 150,
    "3 minutes": 180,
    "5 minutes": 300,
    "10 minutes": 600,
}


class OpenClass(QObject):
    def __init__(self, window: "MainWindow", session: Session) -> None:
        super().__init__(window)
        self.window, self.session = window, session
        self.desk = desk = Desk(session, self)
        desk.set_one_screen(window.privacy.room_sees)
        self.page = Console(desk, window.run)
        self.debrief_page: DebriefPage | None = None
        self.placement = Placement(window)
        self.placement.windowed = desk.settings.get("windowed", False)
        self.placement.projector.zoom = desk.settings.get("room_zoom", 1.0)
        self.placement.projector.addActions(list(window.commands.values()))
        self._let_sleep: Callable[[], object] | None = None
        self._to_debrief = QTimer(self)
        self._to_debrief.setSingleShot(True)
        self._to_debrief.timeout.connect(self._debrief_if_idle)
        desk.changed.connect(self._changed)
        desk.room_changed.connect(self._project)
        desk.game_over.connect(lambda: self._to_debrief.start(FINAL_ROLL_MILLISECONDS))
        self._changed()

    def begin(self) -> None:
        if self.session.classroom.finished:
            self.debrief()
            return
        self.console()
        if all(table.seating.on_paper for table in self.session.classroom.tables):
            self.overview()
            self.page.tables.tabs.setCurrentIndex(1)
        if self.placement.spare_display() or self.window.projecting:
            self.projector()

    def close(self) -> None:
        self.page.side.keep_note()
        self.placement.close()
        self.session.close()
        self._stay_awake(False)
        for part in (self.page, self.debrief_page, self.placement.projector, self.placement, self):
            if part is not None:
                part.deleteLater()

    def checked(self) -> dict[str, bool]:
        desk = self.desk
        return {
            "blank": desk.blank,
            "scoreboard": desk.showing == "scoreboard",
            "windowed": self.placement.windowed,
            "in_step": desk.classroom.details.in_step,
            "on_paper": desk.table.seating.on_paper,
        }

    def _changed(self) -> None:
        self._to_debrief.stop()
        self._stay_awake(not self.session.classroom.finished)
        self._project()

    def _project(self) -> None:
        if self.placement.wanted:
            self.placement.projector.show_view(None if self.desk.blank else self.desk.room_view())

    def _stay_awake(self, playing: bool) -> None:
        if playing and self._let_sleep is None:
            self._let_sleep = keep_awake()
        elif not playing and self._let_sleep is not None:
            self._let_sleep()
            self._let_sleep = None

    def _debrief_if_idle(self) -> None:
        if self.page.bar.hasFocus():
            self.debrief()

    # Pages

    def console(self) -> None:
        self._to_debrief.stop()
        self.window.show_page(self.page)

    def debrief(self) -> None:
        from facilitator.ui.debrief.page import DebriefPage

        self.page.side.keep_note()
        self.debrief_page = self.debrief_page or DebriefPage(self.desk, self.window.run)
        self.window.show_page(self.debrief_page)

    def overview(self) -> None:
        self.console()
        self.page.toggle_overview()

    def continue_to(self) -> None:
        from facilitator.ui.campaign import flow

        flow.continue_from_open_class(self.window)

    def export(self) -> bool:
        from facilitator.library.exchange import write_class

        classroom = self.session.classroom
        if path := choose_target(self.window, self.desk.settings, classroom.title, ".json"):
            write_class(classroom, path)
        return path is not None

    # The game

    def undo(self) -> None:
        self.console()
        self.desk.undo()

    def redo(self) -> None:
        self.console()
        self.desk.redo()

    def correct(self) -> None:
        show_dialog(CorrectDialog(self.window, self.desk))

    def hands(self) -> None:
        table = self.desk.table
        hands = table.referee.hands(table.setup, table.state)
        views: dict[str, Drawing] = {
            side: partial(draw_hand, faces=cards) for side, cards in hands.items()
        }
        if self.desk.console_audience is Audience.RIVALS:
            views[table.seating.name] = partial(draw_room, view=self._for_team())
        require(views, "Nothing at this table is covered.")
        self.page.bar.refresh()  # covers a hand that the action bar had uncovered
        show_dialog(CoverDialog(self.window, views, seen=self.desk.one_screen))

    def note(self) -> None:
        self.console()
        if not self.desk.one_screen:
            self.page.focus_note()
            return
        text, kept = QInputDialog.getText(
            self.window, "Note", "The room can see what you type here."
        )
        if kept and text.strip():
            self.session.add_note(self.desk.table, text.strip())

    def timer(self) -> None:
        self.desk.timer.toggle()

    def reset_timer(self) -> None:
        self.desk.timer.reset()

    def timer_length(self) -> None:
        chosen = ask_user(self.window, "How long should the timer run?", *TIMER_LENGTHS, "Cancel")
        if chosen in TIMER_LENGTHS:
            self.desk.settings.set("timer", TIMER_LENGTHS[chosen])
            self.desk.timer.reset(TIMER_LENGTHS[chosen])

    def just_trackers(self) -> None:
        self.desk.play({"do": "just-trackers"})

    def end_now(self) -> None:
        several = len(self.session.classroom.tables) > 1
        choices = ("End every table", "End this table") if several else ("End now",)
        question = "Score the game as it stands and reveal its secrets? Undo takes it back."
        chosen = ask_user(self.window, question, *choices, "Play on")
        if chosen == "End this table":
            self.desk.play({"do": "end-now"})
        elif chosen in choices:
            self.desk.end_all()
            self.debrief()

    # Tables

    def next_table(self) -> None:
        self.desk.step_table(1)

    def previous_table(self) -> None:
        self.desk.step_table(-1)

    def pass_speaker(self) -> None:
        self.desk.pass_speaker()

    def in_step(self) -> None:
        self.session.describe(in_step=not self.session.classroom.details.in_step)

    def on_paper(self) -> None:
        table = self.desk.table
        if table.entry.refereed and not table.seating.on_paper:
            self.just_trackers()
        self.desk.change(lambda: self.session.reseat(table, on_paper=not table.seating.on_paper))

    def add_team(self) -> None:
        table = self.desk.table
        require(table.seating.contest, "This table's players play each other. Use Add tables.")
        name, given = QInputDialog.getText(self.window, "Add a team", "Name of the team")
        choices = {**table.options.model_dump(exclude_unset=True), "sides": [name]}
        how = {
            "contest": table.seating.contest,
            "refereed": table.entries[0].refereed,
            "on_paper": table.seating.on_paper,
        }
        if given:
            self.desk.go_to(self.session.add_tables(table.ruleset, choices, **how)[0])

    def add_tables(self) -> None:
        self.window.set_up(self.desk.table.ruleset.about.id, joining=True)

    def drop_table(self) -> None:
        self.desk.change(lambda: self.session.reseat(self.desk.table, dropped=True))

    def restore_tables(self) -> None:
        dropped = [table for table in self.session.classroom.all_tables if table.seating.dropped]
        require(dropped, "No table has been dropped.")
        for table in dropped:
            self.desk.change(partial(self.session.reseat, table, dropped=False))

    # The room

    def projector(self) -> None:
        if self.placement.projector.isVisible():
            self.placement.close()
        else:
            self.placement.open()
            self._project()

    def swap(self) -> None:
        if not self.placement.swap():
            raise Refusal("There is only one display, so there is nothing to swap.")
        self._project()

    def blank(self) -> None:
        self.desk.toggle_blank()

    def scoreboard(self) -> None:
        self.desk.show("table" if self.desk.showing == "scoreboard" else "scoreboard")

    def windowed(self) -> None:
        self.placement.windowed = not self.placement.windowed
        self.desk.settings.set("windowed", self.placement.windowed)
        self.placement.open()
        self._project()

    def room_larger(self, by: float = 0.1) -> None:
        projector = self.placement.projector
        projector.zoom = round(min(1.6, max(0.8, projector.zoom + by)), 1)
        self.desk.settings.set("room_zoom", projector.zoom)
        projector.update()

    def room_smaller(self) -> None:
        self.room_larger(-0.1)

    def copy_text(self) -> None:
        sharing.copy_text(self.desk.room_view())

    def copy_image(self) -> None:
        sharing.copy_image(self.desk.room_view())

    def copy_for_team(self) -> None:
        sharing.copy_text(self._for_team())

    def _for_team(self) -> RoomView:
        """In a race the room's view has no clues, and the team itself needs them."""
        view = self.desk.view(Audience.PLAYERS)
        return RoomView(f"{view.name} · {view.title} · {view.status.when()}", table=view)
