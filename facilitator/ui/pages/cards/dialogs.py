"""Editing one card, and looking at an import before it is stored."""

from collections.abc import Collection, Mapping
from pathlib import Path

from PySide6.QtWidgets import QDialog, QLineEdit, QPlainTextEdit, QWidget

from facilitator.decks.importing import Reading, read_deck
from facilitator.decks.kinds import Column, Kind, kinds
from facilitator.decks.own import Deck, OwnCard, free_ids, make_card
from facilitator.drawing.cards import draw_face
from facilitator.engine.cards import id_key
from facilitator.engine.errors import Refusal
from facilitator.engine.offers import Option
from facilitator.engine.pages import Section
from facilitator.engine.words import count
from facilitator.ui.widgets import reader
from facilitator.ui.widgets.buttons import Button
from facilitator.ui.widgets.dialogs import size_dialog
from facilitator.ui.widgets.encodings import EncodingChoice
from facilitator.ui.widgets.fields import form, text_box
from facilitator.ui.widgets.labels import label, set_tip
from facilitator.ui.widgets.layouts import column, row, scrolling
from facilitator.ui.widgets.painted import Painted
from facilitator.ui.widgets.picker import Picker

MOST_PREVIEWED = 300


class CardEditor(QDialog):
    def __init__(
        self, parent: QWidget, kind: Kind, cells: Mapping[str, str], taken: Collection[str]
    ) -> None:
        """`taken` holds the ids of the deck's other cards."""
        super().__init__(parent)
        self.setWindowTitle(f"Your {kind.name} card")
        self._kind, self._taken = kind, taken
        self.card: OwnCard | None = None
        self.fields = {
            each.name: self._field(each, cells.get(each.name, "")) for each in kind.columns
        }
        self.preview = Painted("The card")
        self.problems = label(role="bad", wrap=True)
        self.save = Button("Save card", self.accept, role="primary")
        named = {
            each.heading.capitalize() + (" *" if each.required else ""): self.fields[each.name]
            for each in kind.columns
        }
        side = column(self.preview, self.problems, grow=self.preview)
        body = row(scrolling(column(form(named), None, margin=4)), side, gap=14)
        body.setStretch(0, 3)
        body.setStretch(1, 2)
        self.setLayout(
            column(body, row(None, Button("Cancel", self.reject), self.save), margin=14, grow=body)
        )
        size_dialog(self, parent, 900, 540)
        self.fields["title"].setFocus()
        self._check()

    def _field(self, column: Column, text: str) -> QLineEdit | QPlainTextEdit:
        if column.name in ("text", "clues", "hook") or column.holds is dict:
            return text_box(column.hint.capitalize(), text, lambda _: self._check())
        words = [column.write([each] if column.many else each) for each in column.choices]
        field = Picker([Option(word, word) for word in words], free=True)
        field.setText(text)
        field.setPlaceholderText("Optional" if column.name == "id" else column.hint.capitalize())
        field.textChanged.connect(self._check)
        set_tip(field, column.hint.capitalize())
        return field

    def _check(self) -> None:
        cells = {
            name: f.text() if isinstance(f, QLineEdit) else f.toPlainText()
            for name, f in self.fields.items()
        }
        self.card, problems = make_card(self._kind, cells, next(free_ids(self._taken)))
        if self.card and id_key(self.card.id) in map(id_key, self._taken):
            self.card, problems = None, {"id": "Another card in this deck has it."}
        headings = {each.name: f"{each.heading.capitalize()}: " for each in self._kind.columns}
        self.problems.setText(
            "\n".join(headings.get(name, "") + why for name, why in problems.items())
        )
        self.save.setEnabled(self.card is not None)
        if self.card:
            (face,) = Deck(title="Preview", cards=(self.card,)).faces()
            self.preview.show_drawing(lambda canvas, box: draw_face(canvas, box, face, narrow=True))


class ImportPreview(QDialog):
    def __init__(self, parent: QWidget, path: Path) -> None:
        super().__init__(parent)
        self.setWindowTitle("Import a deck")
        self._path = path
        self.reading: Reading | None = None
        self.text = reader.Reader("What was understood")
        self.encoding = EncodingChoice()
        self.encoding.chosen.connect(self._read)
        self.keep = Button("Import", self.accept, key="Enter", role="primary")
        self.keep.setDefault(True)
        foot = row(self.encoding, None, Button("Cancel", self.reject, key="Esc"), self.keep)
        self.setLayout(column(self.text, foot, margin=14))
        size_dialog(self, parent, 900, 600)
        self.encoding.setHidden(path.suffix.lower() == ".xlsx")
        self._read("")

    def _read(self, encoding: str) -> None:
        try:
            self.reading = read_deck(self._path, encoding)
        except Refusal as refusal:
            self.reading = None
            self.text.show_blocks(
                [reader.title("It cannot be imported"), reader.paragraph(str(refusal), "bad")]
            )
        else:
            self._show(self.reading)
        self.keep.setVisible(self.reading is not None)

    def _show(self, reading: Reading) -> None:
        self.encoding.setVisible(bool(reading.encoding))
        if reading.encoding:
            self.encoding.show_encoding(reading.encoding)
        rows = tuple(
            (
                card.kind,
                card.fields["title"],
                "; ".join(
                    f"{c.heading}: {text}"
                    for c in kind.columns[1:]
                    if (text := c.write(card.fields.get(c.name)))
                ),
            )
            for card in reading.cards[:MOST_PREVIEWED]
            for kind in [kinds()[card.kind]]
        )
        shown = (
            f"The first {MOST_PREVIEWED} cards" if len(reading.cards) > MOST_PREVIEWED else "Cards"
        )
        self.text.show_blocks(
            [
                reader.title(f"{reading.deck.title}: {count(len(reading.cards), 'card')}", 20),
                *(
                    reader.paragraph(warning, "warn")
                    for warning in reading.warnings[:MOST_PREVIEWED]
                ),
                *reader.section(
                    Section(
                        shown,
                        columns=("Kind", "Title", "Understood as"),
                        rows=rows,
                        widths=(1, 2, 5),
                    )
                ),
            ]
        )
