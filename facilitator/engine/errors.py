"""The one error that a user is meant to read."""


class Refusal(Exception):
    """An illegal move or bad input, worded for the facilitator. Nothing has changed."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Refusal(otherwise)
