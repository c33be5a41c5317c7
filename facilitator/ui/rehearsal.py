"""In the pause before a key is pressed, the likely move is made on a copy and drawn unseen."""

from functools import partial

from PySide6.QtCore import QObject, QTimer

from facilitator.engine.errors import Refusal
from facilitator.engine.pages import Audience
from facilitator.engine.views import view_of
from facilitator.ui.console.page import Console
from facilitator.ui.drawings.room import RoomView, draw_room
from facilitator.ui.drawings.stage import draw_stage
from facilitator.ui.projector import Projector

PAUSE_MILLISECONDS = 30


class Rehearsal(QObject):
    """It only fills caches. The real move is still made, stored and drawn from the real table."""

    def __init__(self, console: Console, projector: Projector) -> None:
        super().__init__(console)
        self._console, self._projector = console, projector
        self._pause = QTimer(self)
        self._pause.setSingleShot(True)
        self._pause.setInterval(PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self.run)
        console.bar.stirred.connect(self._pause.start)
        console.desk.room_changed.connect(self._if_briefing)

    def run(self) -> None:
        console, desk = self._console, self._console.desk
        move = console.bar.likely_move()
        if move is None or not console.stage.isVisible():
            return
        try:
            twin = desk.table.foresee(move)
        except Refusal:
            return
        if not desk.one_screen:
            view = view_of(twin, Audience.FACILITATOR)
            console.stage.rehearse(partial(draw_stage, view=view, taken=console.bar.grown))
            twin.offers(Audience.FACILITATOR)
        if self._projector.isVisible():
            room = RoomView(table=view_of(twin, desk.room_audience))
            self._projector.rehearse(partial(draw_room, view=room))

    def _if_briefing(self) -> None:
        """A new slide drops what was rehearsed."""
        if self._console.desk.slides():
            self._pause.start()
