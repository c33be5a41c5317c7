"""An open class's two pages, the console and the debrief, and moving between them."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from facilitator.lesson.commands.room import Show, TurnDebrief, TurnSlide
from facilitator.ui.app.shell import Shell
from facilitator.ui.client import Client
from facilitator.ui.console.page import Console

if TYPE_CHECKING:
    from facilitator.ui.pages.debrief.page import DebriefPage


class ClassPages(QObject):
    def __init__(self, shell: Shell, client: Client) -> None:
        super().__init__(client)
        self._shell, self._client = shell, client
        self.console = Console(client, shell.run)
        self._debrief: DebriefPage | None = None

    def show_console(self) -> None:
        if self._client.view.debriefing:
            self._client.attempt(Show("table"))
        self._shell.show_page(self.console)

    def show_debrief(self) -> None:
        from facilitator.ui.pages.debrief.page import DebriefPage

        self.console.side.keep_note()
        self._debrief = self._debrief or DebriefPage(self._client, self._shell.run)
        self._shell.show_page(self._debrief)

    def toggle_overview(self) -> None:
        self.show_console()
        self.console.toggle_overview()

    def show_totals(self) -> None:
        self.toggle_overview()
        self.console.tables.tabs.setCurrentIndex(1)

    def turn_slide(self, by: int) -> None:
        view = self._client.view
        on_debrief_page = self._debrief is not None and self._debrief.isVisible()
        if not (on_debrief_page or view.debriefing or (view.finished and by > 0)):
            self._client.attempt(TurnSlide(by))
            return
        self.show_debrief()
        self._client.attempt(TurnDebrief(by))

    def close(self) -> None:
        self.console.side.keep_note()
        for page in (self.console, self._debrief):
            if page is not None:
                page.deleteLater()
