"""The console's top line: where the game is, and the controls that are not moves."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from facilitator.engine.pages import Audience
from facilitator.ui.desk import Desk
from facilitator.ui.widgets import Button, OneLine, row, set_tip

LONGEST_NAME = 20


def _short(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


class Header(QWidget):
    def __init__(self, desk: Desk, run: Callable[[str], object]) -> None:
        super().__init__()
        self.desk = desk
        self.title = OneLine(role="heading")
        self.next_table = Button("", lambda: run("next_table"))
        self.overview = Button("Tables", lambda: run("overview"), key="F4")
        self.speaker = Button("", lambda: run("pass_speaker"), role="quiet")
        self.timer = Button("", lambda: run("timer"), role="quiet")
        self.undo = Button("", lambda: run("undo"), role="quiet")
        self.room = Button("", lambda: run("projector"), role="quiet")
        self.hands = Button("Hands", lambda: run("hands"), key="Ctrl L", role="quiet")
        self.take_down = Button("Take card down", lambda: desk.put_up(None), key="Esc")
        set_tip(self.speaker, "Who explains the next roll. Press to pass to the next student.")
        set_tip(self.timer, "Start or pause the planning timer.")
        set_tip(self.next_table, "Go to the next table.")
        buttons = (
            self.take_down,
            self.hands,
            self.speaker,
            self.next_table,
            self.overview,
            self.timer,
            self.undo,
            self.room,
        )
        self.setLayout(row(self.title, *buttons, gap=4, grow=self.title))

    def refresh(self) -> None:
        desk, table = self.desk, self.desk.table
        tables, status = desk.classroom.tables, table.status
        several = len(tables) > 1
        words = [desk.heading(table)]
        if status.active and not status.finished:
            words.append(f"{status.active} to play")
        self.title.setText("" if desk.one_screen else " · ".join(words))
        self.next_table.relabel(f"{tables.index(table) + 1} of {len(tables)}", "]")
        self.next_table.setVisible(several)
        self.overview.setVisible(several or table.seating.on_paper)
        wary = desk.console_audience is Audience.RIVALS
        self.hands.relabel("Team's own view" if wary else "Hands", "Ctrl L")
        self.hands.setVisible(wary or bool(table.referee.hands(table.setup, table.state)))
        speaker = desk.speaker
        self.speaker.setVisible(speaker is not None)
        self.speaker.relabel(_short(desk.names[speaker], LONGEST_NAME) if speaker else "", "F9")
        self.undo.relabel(_short(desk.step_name("Undo"), 20 if several else 34))
        self.undo.setEnabled(bool(table.undo_label))
        self.refresh_room()

    def refresh_room(self) -> None:
        desk = self.desk
        self.timer.relabel(desk.timer.text, "F3")
        self.take_down.setVisible(desk.face is not None)
        state = (
            "Blanked"
            if desk.blank
            else {"table": "Projector", "scoreboard": "Scoreboard"}.get(desk.showing, "Debrief")
        )
        self.room.relabel(state, "F5")
