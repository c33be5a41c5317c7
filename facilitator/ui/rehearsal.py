"""In the pause before a key is pressed, the likely move is made on a copy and drawn unseen."""

from functools import partial

from PySide6.QtCore import QObject, QSize, QTimer

from facilitator.engine.errors import Refusal
from facilitator.engine.pages import Audience
from facilitator.engine.views import view_of
from facilitator.ui.console.page import Console
from facilitator.ui.drawings.room import draw_room
from facilitator.ui.drawings.stage import draw_stage
from facilitator.ui.projector import Projector

PAUSE_MILLISECONDS = 30


class Rehearsal(QObject):
    """It only fills caches, each used only if the real move asks for the very same thing."""

    def __init__(self, console: Console, projector: Projector) -> None:
        super().__init__(console)
        self._console, self._projector = console, projector
        self._pause = QTimer(self)
        self._pause.setSingleShot(True)
        self._pause.setInterval(PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self.run)
        console.bar.stirred.connect(self._pause.start)

    def run(self) -> None:
        console, desk = self._console, self._console.desk
        move = console.bar.likely_move()
        if move is None or not console.stage.isVisible():
            return
        try:
            twin = desk.table.foresee(move)
        except Refusal:
            return
        taken = console.bar.rehearse(twin)
        size = console.stage.size() + QSize(0, console.bar.grown - taken)
        room = desk.board_view(twin, view_of(twin, desk.room_audience))
        if desk.one_screen:
            console.stage.rehearse(partial(draw_room, view=room, choices=False), size)
        else:
            view = view_of(twin, Audience.FACILITATOR)
            console.stage.rehearse(lambda canvas, box: draw_stage(canvas, box, view, taken), size)
            console.side.rehearse(twin)
        if self._projector.isVisible() and desk.showing != "scoreboard" and not desk.blank:
            self._projector.rehearse(partial(draw_room, view=room))
