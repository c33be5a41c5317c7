"""What the projector and the Guide say, as text to look for words in."""

from tests.drawing.sheet import room_of
from tests.drawing.test_projector import drawn, faults


def projected(table):
    assert not faults(room_of(table))
    return " | ".join(drawn(room_of(table)).words).replace("\xa0", " ")


def guided(table):
    return " ".join(each.text for each in table.ruleset.guide(table.setup, table.state))
