import pytest

from facilitator.lesson.lesson import Lesson
from tests.playing import classroom_of


@pytest.fixture
def begin(store):
    """Starts a lesson on a laptop that only the facilitator can see."""
    begun = []

    def start(ruleset_id, **setup):
        classroom = classroom_of(ruleset_id, **setup)
        begun.append(Lesson.create(store, classroom, room_sees_console=False))
        return begun[-1]

    yield start
    for lesson in begun:
        lesson.close()
