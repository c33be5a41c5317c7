"""What is put up for the room, and its timer. None of it is part of the game."""

from dataclasses import dataclass

from facilitator.engine.cards import Face
from facilitator.engine.pages import ROUNDS
from facilitator.lesson.commands.base import Change, Command
from facilitator.lesson.state import LessonState, Showing, slides_of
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
    showing: Showing

    def apply(self, state: LessonState, actor: Actor) -> None:
        state.projection.showing, state.projection.face = self.showing, None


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
        if slides := slides_of(state.at_hand):
            state.projection.slide = max(0, min(len(slides), state.projection.slide + self.by))


@dataclass(frozen=True)
class TurnDebrief(RoomCommand):
    """The table as it stands comes first, and then each round of questions."""

    by: int

    def apply(self, state: LessonState, actor: Actor) -> None:
        slides: list[Showing] = ["table", *ROUNDS]
        showing = state.projection.showing
        at = slides.index(showing) if showing in slides else 0
        Show(slides[max(0, min(len(slides) - 1, at + self.by))]).apply(state, actor)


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
