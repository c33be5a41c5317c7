import pytest

from tests.web.serving import Served


@pytest.fixture
def serve(store):
    running = []

    def start(classroom=None, **how):
        running.append(Served(store, classroom, **how))
        return running[-1]

    yield start
    for served in running:
        served.close()
