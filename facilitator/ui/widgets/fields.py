"""Boxes to type in."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import (
    QFormLayout,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from facilitator.ui.widgets import theme
from facilitator.ui.widgets.labels import label

LONGEST_NOTE = 1_000_000  # left alone, Qt silently cuts a line at 32,767 characters


def form(fields: Mapping[str, QWidget]) -> QFormLayout:
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(8)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for name, field in fields.items():
        field.setAccessibleName(name)
        layout.addRow(label(name), field)
    return layout


def text_box(name: str, text: str, save: Callable[[str], object], lines: int = 3) -> QPlainTextEdit:
    box = QPlainTextEdit(text)
    box.setAccessibleName(name)
    box.setPlaceholderText(name)
    box.setTabChangesFocus(True)
    box.setFixedHeight(theme.pixels(18 * lines + 22))
    box.textChanged.connect(lambda: save(box.toPlainText()))
    return box


def note_box(text: str = "", hint: str = "") -> QLineEdit:
    box = QLineEdit()
    box.setMaxLength(LONGEST_NOTE)
    box.setText(text)
    box.setAccessibleName("Note for the debrief")
    box.setPlaceholderText(hint)
    return box


def finish_typing(window: QWidget) -> None:
    """A cell or a note that is still being typed is stored when it loses the keyboard."""
    typing = window.focusWidget()
    if isinstance(typing, QLineEdit):
        typing.clearFocus()
