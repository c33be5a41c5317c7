import pytest

from tests.playing import classroom_of


@pytest.fixture
def begin(lesson_of):
    return lambda ruleset_id, **setup: lesson_of(classroom_of(ruleset_id, **setup))
