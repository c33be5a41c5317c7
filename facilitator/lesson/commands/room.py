"""What is put up for the room, and its timer. None of it is part of the game."""

from dataclasses import dataclass

from facilitator.engine.cards import Face
from facilitator.engine.pages import ROUNDS
from facilitator.lesson.commands.base import Change, Command
from facilitator.lesson.debrief_slides import question_slides
from facilitator.lesson.state import LessonState, Showing
from facilitator.lesson.viewers import Actor


class RoomCommand(Command):
    changes = Change.ROOM


@dataclass(frozen=True)
class SetRoomSeesConsole(Command):
    sees: bool

    def apply(self, state: LessonState, actor: Actor) -> None:
        state.room_sees_console = self.sees


@dataclass(frozen=True)
class ShowCard(RoomCommand):
    """None takes it down. Ask `Lesson.is_secret` first."""

    face: Face | None

    def apply(self, state: LessonState, actor: Actor) -> None:
        state.projection.face = self.face.public() if self.face else None


@dataclass(frozen=True)
class Show(RoomCommand):
    """Asking again for the debrief round that is up gives its next questions."""

    showing: Showing

    def apply(self, state: LessonState, actor: Actor) -> None:
        projection = state.projection
        again = projection.showing == self.showing and not projection.face
        projection.questions = projection.questions + 1 if again else 0
        projection.showing, projection.face = self.showing, None


@dataclass(frozen=True)
class ShowDice(RoomCommand):
    text: str

    def apply(self, state: LessonState, actor: Actor) -> None:
        state.projection.dice = self.text


@dataclass(frozen=True)
class SetBlank(RoomCommand):
    blank: bool

    def apply(self, state: LessonState, actor: Actor) -> None:
        state.projection.blank = self.blank


@dataclass(frozen=True)
class TurnSlide(RoomCommand):
    by: int

    def apply(self, state: LessonState, actor: Actor) -> None:
        if slides := state.briefing():
            state.projection.slide = max(0, min(len(slides), state.projection.slide + self.by))


@dataclass(frozen=True)
class TurnDebrief(RoomCommand):
    """The table as it stands comes first, and then each round of questions."""

    by: int

    def apply(self, state: LessonState, actor: Actor) -> None:
        projection, at = state.projection, 0
        slides: list[tuple[Showing, int]] = [("table", 0)]
        for key in ROUNDS:
            number = len(question_slides(state, key))
            if key == projection.showing:
                at = len(slides) + projection.questions % number
            slides += [(key, place) for place in range(number)]
        wanted = slides[max(0, min(len(slides) - 1, at + self.by))]
        (projection.showing, projection.questions), projection.face = wanted, None


@dataclass(frozen=True)
class ToggleTimer(RoomCommand):
    def apply(self, state: LessonState, actor: Actor) -> None:
        state.timer.toggle()


@dataclass(frozen=True)
class ResetTimer(RoomCommand):
    """With `seconds`, that becomes its usual length."""

    seconds: int | None = None

    def apply(self, state: LessonState, actor: Actor) -> None:
        if self.seconds:
            state.settings.set("timer", self.seconds)
        state.timer.reset(self.seconds)
