"""Dice and shuffles from named streams of a seed.

Built on a hash, not on `random`, so that a seeded script gives the same game on every Python.
"""

from collections.abc import Iterable, Mapping
from hashlib import blake2b
from typing import TypeVar

Item = TypeVar("Item")


class Chance:
    def __init__(self, seed: int, drawn: Mapping[str, int] | None = None) -> None:
        self.seed = seed
        self.drawn = dict(drawn or {})

    def die(self, stream: str, sides: int) -> int:
        return int.from_bytes(self._draw(stream, 1)[0]) % sides + 1

    def shuffle(self, stream: str, items: Iterable[Item]) -> tuple[Item, ...]:
        pile = list(items)
        keys = self._draw(stream, len(pile))
        return tuple([pile[place] for place in sorted(range(len(pile)), key=keys.__getitem__)])

    def _draw(self, stream: str, count: int) -> list[bytes]:
        self.drawn[stream] = draw = self.drawn.get(stream, 0) + 1
        stem = f"{self.seed}/{stream}/{draw}/".encode()
        return [blake2b(b"%b%d" % (stem, place), digest_size=8).digest() for place in range(count)]
