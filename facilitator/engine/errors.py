"""The errors that a user is meant to read."""


class Refusal(Exception):
    """An illegal move or bad input, worded for the facilitator. Nothing has changed."""


class NewerVersion(Refusal):
    """It is not damaged, so it must be left as it is for the version that saved it."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Refusal(otherwise)
