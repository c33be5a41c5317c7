"""The controller: every button and key comes here, is applied and stored, and only then shown."""

from collections.abc import Callable
from datetime import datetime
from typing import Literal

from PySide6.QtCore import QObject, Signal

from facilitator.drawing.room import RoomView
from facilitator.engine.cards import Face
from facilitator.engine.classroom import Classroom
from facilitator.engine.errors import Refusal
from facilitator.engine.moves import MoveData
from facilitator.engine.pages import ROUNDS, Audience, Round, Slide
from facilitator.engine.table import Table
from facilitator.engine.views import TableView, view_of
from facilitator.library.rosters import Rosters
from facilitator.library.session import Session
from facilitator.library.settings import Settings
from facilitator.reports.results import scoreboards
from facilitator.ui.countdown import Countdown

Showing = Literal["table", "scoreboard"] | Round
PLANNING_SECONDS = 150
MOST_PROMPTS = 4


class Desk(QObject):
    changed = Signal()  # the game, or which table is at hand
    room_changed = Signal()  # only what is put up for the room
    refused = Signal(str)
    game_over = Signal()

    def __init__(self, session: Session, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.session = session
        self.settings = Settings(session.store)
        self.timer = Countdown(self, self.settings.get("timer", PLANNING_SECONDS))
        self.timer.ticked.connect(self.room_changed)
        last = self.settings.get("at_table", [""])
        at_hand = (t for t in self.classroom.tables if [self.classroom.id, t.seating.id] == last)
        self.table: Table = next(at_hand, self.classroom.tables[0])
        self.names: dict[str, str] = {}
        self.showing: Showing = "table"
        self.face: Face | None = None
        self.slide = 0
        self.dice = ""
        self.blank = False
        self._room_sees_console = False
        self._passes = 0
        self._views: dict[Audience, TableView] = {}
        self._timed: int | None = None
        self.read_names()
        self._follow_timed_phase()

    @property
    def classroom(self) -> Classroom:
        return self.session.classroom

    # Who sees what

    @property
    def one_screen(self) -> bool:
        return self._room_sees_console or self.table.ruleset.blind(self.table.setup)

    def set_one_screen(self, on: bool) -> None:
        if on != self._room_sees_console:
            self._room_sees_console = on
            self.changed.emit()

    @property
    def room_audience(self) -> Audience:
        return self.classroom.room_audience(self.table)

    @property
    def console_audience(self) -> Audience:
        return self.room_audience if self.one_screen else Audience.FACILITATOR

    def view(self, audience: Audience) -> TableView:
        if audience not in self._views:
            self._views[audience] = view_of(self.table, audience)
        return self._views[audience]

    def step_name(self, verb: str) -> str:
        """Undo or Redo, with the move's name unless that could tip off a rival team."""
        name = self.table.undo_label if verb == "Undo" else self.table.redo_label
        return f"{verb}: {name}" if name and self.console_audience is not Audience.RIVALS else verb

    def slides(self) -> list[Slide]:
        """The briefing, while it lasts."""
        table = self.table
        briefing = table.entry.refereed and not table.status.turn and not table.status.finished
        return table.briefing() if briefing else []

    def room_view(self) -> RoomView:
        table, audience = self.table, self.room_audience
        heading, clock, dice = self.heading(table), self.timer.for_room, self.dice
        if self.face:
            return RoomView(heading, clock=clock, face=self.face)
        if self.showing == "scoreboard":
            boards = tuple(scoreboards(self.classroom))
            return RoomView(
                " · ".join(filter(None, ("Scoreboard", self.classroom.details.title))),
                clock=clock,
                dice=dice,
                scoreboards=boards,
            )
        if self.showing != "table":
            from facilitator.reports import debrief

            asked = debrief.prompts(table, audience)[self.showing][:MOST_PROMPTS]
            several = len(self.classroom.tables) > 1
            return RoomView(
                f"Debrief · {table.seating.name if several else table.ruleset.about.title}",
                clock=clock,
                slide=Slide(title=ROUNDS[self.showing], points=asked),
                chart=debrief.chart(table, audience),
                footer=f"Round {list(ROUNDS).index(self.showing) + 1} of {len(ROUNDS)}",
            )
        if self.slide < len(slides := self.slides()):
            footer = f"{self.slide + 1} of {len(slides)}"
            return RoomView(heading, clock=clock, slide=slides[self.slide], footer=footer)
        return self.board_view(table, self.view(audience))

    def heading(self, table: Table) -> str:
        named = [table.seating.name] if len(self.classroom.tables) > 1 else []
        return " · ".join([*named, table.ruleset.about.title, table.status.when()])

    def board_view(self, table: Table, view: TableView) -> RoomView:
        status = table.status
        aside = f"{self.names[self.speaker]} explains" if self.speaker else ""
        aside = aside or (
            f"{status.active}'s turn" if status.active and not status.finished else ""
        )
        return RoomView(self.heading(table), aside, self.timer.for_room, self.dice, table=view)

    def put_up(self, face: Face | None) -> None:
        # Rebuilt without its notes, which are the facilitator's.
        self.face = face and Face(
            face.id, face.title, face.kind, face.tags, face.cost, face.text, origin=face.origin
        )
        self.room_changed.emit()

    def show(self, what: Showing) -> None:
        self.showing, self.face = what, None
        self.room_changed.emit()

    def show_dice(self, text: str) -> None:
        self.dice = text
        self.room_changed.emit()

    def toggle_blank(self) -> None:
        self.blank = not self.blank
        self.room_changed.emit()

    def turn_slide(self, by: int) -> None:
        """One past the last slide is the board."""
        if slides := self.slides():
            self.slide = max(0, min(len(slides), self.slide + by))
            self.room_changed.emit()

    # Students

    def read_names(self) -> None:
        try:
            self.names = Rosters(self.session.store.folder).names()
        except Refusal:
            self.names = {}  # the Students page reports the cause; the game must still open

    @property
    def speaker(self) -> str | None:
        """It goes round the table, one student to a judged roll."""
        students = [each for each in self.table.seating.students if each in self.names]
        if not students or self.table.status.finished:
            return None
        last = next((e.speaker for e in reversed(self.table.record) if e.speaker in students), None)
        return students[((students.index(last) + 1 if last else 0) + self._passes) % len(students)]

    def pass_speaker(self) -> None:
        self._passes += 1
        self.changed.emit()

    def minutes_to_bell(self) -> float | None:
        if not self.classroom.details.bell:
            return None
        try:
            bell = datetime.strptime(self.classroom.details.bell, "%H:%M")
        except ValueError:
            return None
        now = datetime.now()
        return (
            now.replace(hour=bell.hour, minute=bell.minute, second=0) - now
        ).total_seconds() / 60

    # Changes

    def change(self, action: Callable[[], object]) -> bool:
        """Runs something that alters the class, then tells the windows."""
        was_over = self.classroom.finished
        problem = ""
        # The timer may be reset on the way. The windows hear of it once, with everything else.
        self.timer.blockSignals(True)
        try:
            action()
        except Refusal as refusal:
            problem = str(refusal)
        finally:
            if self.table.seating.dropped:
                self.table = self.classroom.tables[0]
            self._views = {}
            self._follow_timed_phase()
            self.timer.blockSignals(False)
            self.changed.emit()
        if problem:
            self.refused.emit(problem)
        elif self.classroom.finished and not was_over:
            self.game_over.emit()
        return not problem

    def play(self, move: MoveData) -> bool:
        return self.change(lambda: self._play(move))

    def undo(self) -> None:
        self.change(lambda: self.session.undo(self.table))

    def redo(self) -> None:
        self.change(lambda: self.session.redo(self.table))

    def end_all(self) -> None:
        playing = [table for table in self.classroom.tables if not table.status.finished]
        self.change(lambda: [self.session.play(table, {"do": "end-now"}) for table in playing])

    def go_to(self, table: Table) -> None:
        self.change(lambda: self._sit_at(table))

    def step_table(self, by: int) -> None:
        tables = self.classroom.tables
        self.go_to(tables[(tables.index(self.table) + by) % len(tables)])

    def _follow_timed_phase(self) -> None:
        """A running timer belongs to the room, so switching tables leaves it alone."""
        timed = self.table.referee.timer_seconds(self.table.setup, self.table.state)
        if timed != self._timed and not (self.timer.running and len(self.classroom.tables) > 1):
            self._timed = timed
            self.timer.reset(timed or self.settings.get("timer", PLANNING_SECONDS))

    def _sit_at(self, table: Table) -> None:
        self.table, self.face, self._passes = table, None, 0
        self.settings.set("at_table", [self.classroom.id, table.seating.id])

    def _play(self, move: MoveData) -> None:
        table = self.table
        others = self._in_step_with(table) if move["do"] == "next-turn" else []
        # A job falling due was explained earlier.
        explained = self.speaker is not None and move["do"] != "next-turn"
        check = table.preview({**move, "dice": []}).check if explained else None
        judged = check is not None and check.judged
        self.session.play(table, move, self.speaker if judged else None)
        for other in others:
            self.session.play(other, {"do": "next-turn"})
        if judged:
            self._passes = 0
        self.face, self.dice, self.slide = None, "", max(self.slide, len(self.slides()))
        self.showing = "scoreboard" if self.showing == "scoreboard" else "table"
        playing = sum(not each.status.finished for each in self.classroom.tables)
        if move["do"].startswith("next-") and len(others) + 1 >= playing:
            self.timer.reset()

    def _in_step_with(self, table: Table) -> list[Table]:
        """The tables that turn over with this one. One that is not ready is brought to hand."""
        if not self.classroom.details.in_step or table.preview({"do": "next-turn"}).why_not:
            return []
        playing = [
            each
            for each in self.classroom.contest(table)
            if not (each is table or each.status.finished or each.seating.on_paper)
        ]
        if any(each.status.turn > table.status.turn for each in playing):
            return []  # this table is catching up
        turning = []
        for each in playing:
            preview = each.preview({"do": "next-turn"})
            behind = each.status.turn < table.status.turn
            if why_not := ("It is a turn behind." if behind else preview.why_not):
                self._sit_at(each)
                raise Refusal(f"Waiting for {each.seating.name}. {why_not}")
            # One whose turn opens with a roll waits, so that a face from its table can be typed.
            if preview.check is None:
                turning.append(each)
        return turning
