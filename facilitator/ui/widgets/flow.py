"""Widgets that wrap like words."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QSizePolicy, QWidget


class Flow(QWidget):
    """A widget of fixed height, since a wrapping layout has the whole window ask it many times."""

    def __init__(self, gap: int = 6) -> None:
        super().__init__()
        self._gap = gap
        self._shown: list[QWidget] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(0)
        # It always stands on a panel. Painting its own ground spares Qt the panel's round frame.
        self.setBackgroundRole(QPalette.ColorRole.Base)
        self.setAutoFillBackground(True)

    def show_only(self, widgets: Sequence[QWidget]) -> None:
        """The others stay its children, hidden."""
        before, self._shown = self._shown, list(widgets)
        for widget in before:
            if widget not in widgets:
                widget.hide()
        added = [widget for widget in widgets if widget not in before]
        for widget in added:
            widget.setParent(self)
        self.arrange()
        for widget in added:
            widget.show()

    def arrange(self) -> None:
        width = self.width()
        x = y = tallest = 0
        for widget in self._shown:
            hint = widget.sizeHint()
            w, h = min(hint.width(), width), hint.height()
            if x and x + w > width:
                x, y, tallest = 0, y + tallest + self._gap, 0
            widget.setGeometry(x, y, w, h)
            x, tallest = x + w + self._gap, max(tallest, h)
        self.setFixedHeight(y + tallest)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.arrange()
        return super().event(event)
