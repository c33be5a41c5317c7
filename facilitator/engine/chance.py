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
        return self._number(stream, self._advance(stream), 0) % sides + 1

    def shuffle(self, stream: str, items: Iterable[Item]) -> tuple[Item, ...]:
        draw = self._advance(stream)
        pile = list(items)
        keys = [self._number(stream, draw, place) for place in range(len(pile))]
        return tuple(pile[place] for place in sorted(range(len(pile)), key=keys.__getitem__))

    def _advance(self, stream: str) -> int:
        self.drawn[stream] = self.drawn.get(stream, 0) + 1
        return self.drawn[stream]

    def _number(self, stream: str, draw: int, place: int) -> int:
        key = f"{self.seed}/{stream}/{draw}/{place}".encode()
        return int.from_bytes(blake2b(key, digest_size=8).digest())
