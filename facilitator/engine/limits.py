"""Bounds on one part of a file, such as a set-up or a move. No real class comes near them."""

from collections.abc import Collection

from facilitator.engine.errors import require

TOO_MUCH = "It holds far more than any class could."
MOST_CHARACTERS = 50_000_000
MOST_OBJECTS = 150_000
MOST_VALUES = 1_000_000


def check_size(part: object, *, except_for: Collection[str] = ()) -> None:
    """Comes before validation, which takes memory for each fault and aborts if it runs out."""
    if except_for and isinstance(part, dict):
        part = {key: value for key, value in part.items() if key not in except_for}
    characters = objects = values = 0
    waiting = [part]
    while waiting:
        each = waiting.pop()
        if isinstance(each, str):
            characters += len(each)
        elif isinstance(each, list | dict):
            values += len(each)
            require(values <= MOST_VALUES, TOO_MUCH)
            waiting += each
            if isinstance(each, dict):
                objects += 1
                waiting += each.values()
    require(characters <= MOST_CHARACTERS and objects <= MOST_OBJECTS, TOO_MUCH)
