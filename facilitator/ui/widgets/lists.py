"""A list whose rows have a title, and a quieter line below it."""

from collections.abc import Iterable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from facilitator.ui.widgets import theme

Index = QModelIndex | QPersistentModelIndex


class TitledList(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setUniformItemSizes(True)
        self.setItemDelegate(_Row(self))

    def show_rows(self, rows: Iterable[tuple[str, str]], current: int = 0) -> None:
        self.clear()
        self.addItems(["\n".join(" ".join(line.split()) for line in row) for row in rows])
        self.setCurrentRow(current)


class _Row(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, theme.pixels(45))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        if selected:
            painter.fillRect(option.rect, theme.colour("accent"))
        area = option.rect.adjusted(9, 4, -6, -4)
        places = (Qt.AlignmentFlag.AlignTop, Qt.AlignmentFlag.AlignBottom)
        for line, place, ink in zip(
            index.data().split("\n"), places, ("text", "muted"), strict=True
        ):
            font = QFont(option.font)
            font.setBold(ink == "text")
            painter.setFont(font)
            painter.setPen(theme.colour("on_accent" if selected else ink))
            painter.drawText(
                area,
                place,
                QFontMetrics(font).elidedText(line, Qt.TextElideMode.ElideRight, area.width()),
            )
        painter.restore()
