"""The Tables menu's handlers."""

from PySide6.QtWidgets import QInputDialog, QWidget

from facilitator.engine.classroom import FULL
from facilitator.engine.errors import require
from facilitator.lesson.commands.play import Undo
from facilitator.lesson.commands.rounds import FillEveryRow, PlayByRounds, SetOpenRace, UndoRow
from facilitator.lesson.commands.tables import (
    NO_RACE,
    AddTeam,
    DropTable,
    PassSpeaker,
    RestoreTables,
    SetInStep,
    SetOnPaper,
    StepTable,
)
from facilitator.ui.client import Client


class TableHandlers:
    def __init__(self, window: QWidget, client: Client) -> None:
        self._window, self._client = window, client

    def step(self, by: int) -> None:
        self._client.attempt(StepTable(by))

    def toggle_rounds(self) -> None:
        self._client.attempt(PlayByRounds(self._client.view.round is None))

    def same_for_all(self) -> None:
        self._client.attempt(FillEveryRow())

    def undo_row(self) -> None:
        self._client.attempt(UndoRow() if self._client.view.round else Undo())

    def toggle_open_race(self) -> None:
        self._client.attempt(SetOpenRace(not self._client.view.details.open_race))

    def pass_speaker(self) -> None:
        self._client.attempt(PassSpeaker())

    def toggle_in_step(self) -> None:
        self._client.attempt(SetInStep(not self._client.view.details.in_step))

    def toggle_on_paper(self) -> None:
        self._client.attempt(SetOnPaper(not self._client.view.seating.on_paper))

    def add_team(self) -> None:
        require(self._client.view.seating.contest, NO_RACE)
        name, given = QInputDialog.getText(self._window, "Add a team", "Name of the team")
        if given:
            self._client.execute(AddTeam(name))

    def drop(self) -> None:
        self._client.attempt(DropTable())

    def restore(self) -> None:
        self._client.execute(RestoreTables())
        require(not self._client.view.dropped_tables, FULL)
