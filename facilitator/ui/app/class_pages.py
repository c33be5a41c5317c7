"""An open class's pages (the console, the debrief and a tournament's), and moving between them."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from facilitator.lesson.commands.room import Show, TurnDebrief, TurnSlide
from facilitator.lesson.heats import tournament_of
from facilitator.lesson.state import OF_A_TOURNAMENT
from facilitator.ui.app.shell import Shell
from facilitator.ui.client import Client
from facilitator.ui.console.page import Console

if TYPE_CHECKING:
    from facilitator.ui.pages.debrief.page import DebriefPage
    from facilitator.ui.pages.tournament.page import TournamentPage


class ClassPages(QObject):
    def __init__(self, shell: Shell, client: Client) -> None:
        super().__init__(client)
        self._shell, self._client = shell, client
        self.console = Console(client, shell.run)
        self._debrief: DebriefPage | None = None
        self.tournament: TournamentPage | None = None

    def show_tournament(self) -> None:
        from facilitator.ui.pages.tournament.page import TournamentPage

        tournament = tournament_of(self._client.lesson.classroom)
        self.console.side.keep_note()
        between_rounds = self._client.view.finished and not tournament.final
        self._client.execute(Show("standings" if between_rounds else "seating"))
        self.tournament = self.tournament or TournamentPage(self._client, self._shell.run)
        self._shell.show_page(self.tournament)

    def show_console(self) -> None:
        if self._client.view.debriefing or self._client.view.showing in OF_A_TOURNAMENT:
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
        for page in (self.console, self._debrief, self.tournament):
            if page is not None:
                page.deleteLater()
