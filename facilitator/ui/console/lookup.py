"""Card and rule lookup: the Ctrl+K dialog, and the console's Cards tab."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QWidget

from facilitator.decks.search import Index
from facilitator.drawing.cards import draw_face
from facilitator.lesson.commands.room import ShowCard
from facilitator.library.store import Store
from facilitator.ui.client import Client
from facilitator.ui.widgets import theme
from facilitator.ui.widgets.buttons import Button
from facilitator.ui.widgets.dialogs import confirm, size_dialog
from facilitator.ui.widgets.layouts import column, row
from facilitator.ui.widgets.lists import TitledList
from facilitator.ui.widgets.painted import Painted

if TYPE_CHECKING:
    from facilitator.decks.lookup import Found

MOST_RESULTS = 60


class LookupPanel(QWidget):
    shown_to_room = Signal()

    def __init__(self, store: Store, client: Client | None, *, tall: bool = False) -> None:
        super().__init__()
        self.client, self._tall = client, tall
        self._store = store
        self._index: Index[Found] = Index([])
        self.found: list[Found] = []
        self.query = QLineEdit()
        self.query.setAccessibleName("Find a card or rule")
        self.query.setPlaceholderText("An id, a title, a vector or any word")
        self.query.textChanged.connect(self._search)
        self.query.returnPressed.connect(self.put_up)
        self.query.installEventFilter(self)
        self.results = TitledList("Matches")
        self.results.currentRowChanged.connect(self._draw)
        self.card = Painted("The card")
        self.button = Button("Put on the projector", self.put_up, key="Enter")
        preview = column(self.card, self.button, grow=self.card)
        if tall:
            self.results.setFixedHeight(theme.pixels(182))
            self.setLayout(column(self.query, self.results, preview, margin=3))
        else:
            self.results.setFixedWidth(theme.pixels(380))
            self.setLayout(column(self.query, row(self.results, preview, gap=12)))
        self.button.setVisible(client is not None)
        self.setFocusProxy(self.query)

    @property
    def current(self) -> "Found | None":
        place = self.results.currentRow()
        return self.found[place] if 0 <= place < len(self.found) else None

    def put_up(self) -> None:
        if not (self.client and self.current):
            return
        face = self.current.face
        # On one screen, the question would itself tell the room.
        if not self.client.view.one_screen and self.client.lesson.is_secret(face.id):
            question = f"{face.title} is still a secret in this game. Show it to the room?"
            if not confirm(self, question, "Show it", "Keep it secret", careful=True):
                return
        self.client.attempt(ShowCard(face))
        self.shown_to_room.emit()

    def showEvent(self, event: QShowEvent) -> None:
        from facilitator.decks.lookup import index
        from facilitator.library.shelf import Shelf

        self._index = index(Shelf(self._store).decks())
        self._search()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        arrows = (Qt.Key.Key_Up, Qt.Key.Key_Down)
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() in arrows
        ):
            return QApplication.sendEvent(self.results, event)
        return False

    def _search(self) -> None:
        playing = self.client.view.ruleset if self.client else ""
        self.found = self._index.search(
            self.query.text(), MOST_RESULTS, prefer=lambda each: playing in each.rulesets
        )
        self.results.show_rows(each.listing for each in self.found)
        self._draw()

    def _draw(self) -> None:
        found = self.current
        self.button.setEnabled(found is not None)
        if found is None:
            self.card.show_drawing(
                lambda canvas, box: canvas.text(
                    box, "Nothing matches.", 15, "muted", align="centre"
                )
            )
            return
        face = found.face.public() if self._tall else found.face
        if self.client:
            face = self.client.view.face_to_show(face)
        self.card.show_drawing(partial(draw_face, face=face, narrow=self._tall))


class LookupDialog(QDialog):
    def __init__(
        self, parent: QWidget, store: Store, client: Client | None, query: str = ""
    ) -> None:
        super().__init__(parent)
        self.setProperty("private", True)  # it closes if the room gets to see this screen
        self.setWindowTitle("Look up a card or rule")
        self.panel = LookupPanel(store, client)
        self.panel.query.setText(query)
        self.panel.shown_to_room.connect(self.accept)
        self.setLayout(column(self.panel, margin=14))
        size_dialog(self, parent, 900, 590)
        self.panel.setFocus()
