"""The facilitator's own column: Guide, cards, log and the note box. The room never sees it."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QFrame, QLineEdit, QTabWidget, QWidget

from facilitator.engine.pages import Audience, Passage
from facilitator.engine.table import Table
from facilitator.reports.signs import DEBRIEF_MINUTES, suggestions
from facilitator.ui.desk import Desk
from facilitator.ui.lookup import LookupPanel
from facilitator.ui.reader import Reader, heading, paragraph
from facilitator.ui.widgets import column, row, set_tip

KINDS = {
    "do": ("accent", ""),
    "read": ("good", ""),
    "secret": ("secret", "Secret · "),
    "warn": ("bad", "Watch out · "),
    "tip": ("warn", "Suggestion · "),
}
# The debrief has them all. A limit keeps move 500 as quick as move 20.
LOGGED_MOVES = 25


class SidePanel(QFrame):
    noted = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.setProperty("role", "panel")
        self.guide, self.log = Reader("Guide"), Reader("Log")
        self.cards = LookupPanel(desk.session.store, desk, tall=True)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("Guide, cards and log")
        pages: dict[str, QWidget] = {"Guide": self.guide, "Cards": self.cards, "Log": self.log}
        for name, page in pages.items():
            self.tabs.addTab(page, name)
        self.tabs.currentChanged.connect(self.refresh)
        self.note = QLineEdit()
        self.note.setAccessibleName("Note for the debrief")
        self.note.setPlaceholderText("Note for the debrief (F2)")
        self.note.setMaxLength(1_000_000)
        self.note.returnPressed.connect(self.keep_note)
        self.note.returnPressed.connect(self.noted)
        self.note.textEdited.connect(self._keep_draft)
        self.note.setText(desk.session.store.document("draft", desk.classroom.id, ""))
        self.shared = QCheckBox("Players")
        set_tip(self.shared, "Also put this note in the players' debrief.")
        self.setLayout(column(self.tabs, row(self.note, self.shared, gap=2), margin=7, gap=5))
        self._bell = QTimer(self)
        self._bell.setSingleShot(True)
        self._bell.timeout.connect(self.refresh)

    def refresh(self) -> None:
        if self.tabs.currentWidget() is self.guide:
            self.guide.show_blocks(self._guide_for(self.desk.table))
            if (left := self.desk.minutes_to_bell() or 0) > 0:
                self._bell.start(round(max(1, left - DEBRIEF_MINUTES) * 60_000))
        elif self.tabs.currentWidget() is self.log:
            self._show_log()

    def keep_note(self) -> None:
        if text := self.note.text().strip():
            self.desk.session.add_note(self.desk.table, text, for_players=self.shared.isChecked())
            self._keep_draft("")
            self.note.clear()
            self.note.setPlaceholderText("Noted. Another? (F2)")
            self.shared.setChecked(False)
            self.refresh()

    def _keep_draft(self, text: str) -> None:
        self.desk.session.store.put_document("draft", self.desk.classroom.id, text or None)

    def _guide_for(self, table: Table) -> list[str]:
        desk = self.desk
        passages = list(table.referee.guide(table.setup, table.state))
        told = {passage.text for passage in passages}
        clues = enumerate(table.options.own_clues, 1)
        passages += [
            Passage(f"Your clue {n}", clue, "secret") for n, clue in clues if clue not in told
        ]
        if desk.settings.get("suggestions", True):
            passages[1:1] = suggestions(table, desk.names, desk.minutes_to_bell())
        racing = desk.room_audience is Audience.RIVALS and table.status.turn
        blocks = []
        for passage in passages:
            ink, prefix = KINDS[passage.kind]
            if passage.kind == "read" and racing:
                prefix = "To this team only · "
            blocks += [
                heading(prefix + passage.heading, ink),
                paragraph(passage.text, large=passage.kind == "read"),
            ]
        return blocks

    def _show_log(self) -> None:
        table = self.desk.table
        notes = self.desk.classroom.notes_for(table, Audience.FACILITATOR)
        blocks = []
        for number in range(table.cursor, max(-1, table.cursor - LOGGED_MOVES), -1):
            entry = table.entries[number]
            blocks.append(
                heading(
                    " · ".join(filter(None, (entry.status.when(), entry.side, entry.label))),
                    "muted",
                )
            )
            blocks += [
                paragraph(x.text, x.tone) if x.public else paragraph(f"Secret: {x.text}", "secret")
                for x in entry.lines
            ]
            blocks += [
                paragraph(f"Note: {n.text[:300]}", "teal")
                for n in notes
                if min(n.after, table.cursor) == number
            ]
        if table.cursor >= LOGGED_MOVES:
            blocks.append(paragraph("Earlier moves are in the debrief's turn log.", "muted"))
        self.log.show_blocks(blocks)
