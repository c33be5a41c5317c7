"""Small pieces of English."""

from collections.abc import Iterable, Sequence


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def times(name: str, copies: int) -> str:
    return f"{name} ×{copies}" if copies > 1 else name


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *most, last = [*items] or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def listed_briefly(items: Sequence[str], most: int = 5) -> str:
    """Names the first few, and counts the rest."""
    rest = len(items) - most
    return listed([*items[:most], f"{rest} more"] if rest > 0 else items)


def quoted(value: object, most: int = 40) -> str:
    """A user's value, short enough to sit in a message."""
    text = str(value)
    return f"'{text if len(text) <= most else text[:most] + '…'}'"
