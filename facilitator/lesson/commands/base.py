"""What every command states: who may give it, what it does, and what it changes."""

from abc import ABC, abstractmethod
from enum import Enum, auto
from typing import ClassVar

from facilitator.lesson.state import LessonState
from facilitator.lesson.viewers import Actor, Facilitator


class Change(Enum):
    GAME = auto()  # anything may look different
    ROOM = auto()  # only the timer, what is put up for the room, or a row of the round
    WRITING = auto()  # only notes, the draft or the class's details


class Command(ABC):
    actors: ClassVar[tuple[type[Actor], ...]] = (Facilitator,)
    changes: ClassVar[Change] = Change.GAME

    @abstractmethod
    def apply(self, state: LessonState, actor: Actor) -> None:
        """A Refusal takes back changes to the class and its proposals, and to nothing else."""
