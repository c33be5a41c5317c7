"""How many teams a group makes, and keeping them even as people come and go."""

import random
from collections.abc import Sequence
from math import ceil

from facilitator.engine.setups import MOST_TABLES

USUAL_TEAM, LARGEST_TEAM = 5, 6
AT_A_CARD_TABLE = 4
Seated = Sequence[Sequence[str]]  # for each table, its students' keys


def suggested_teams(people: int) -> int:
    return min(MOST_TABLES, max(1, round(people / USUAL_TEAM), ceil(people / LARGEST_TEAM)))


def suggested_tables(people: int) -> int:
    """For a game whose players play each other."""
    return min(MOST_TABLES, max(1, ceil(people / AT_A_CARD_TABLE)))


def size_words(people: int, tables: int) -> str:
    fewest, most = people // tables, ceil(people / tables)
    return str(most) if fewest == most else f"{fewest} or {most}"


def with_only(seated: Seated, present: Sequence[str]) -> list[tuple[str, ...]]:
    """Nobody who stays is moved, and each newcomer joins the smallest team."""
    tables = [[key for key in table if key in present] for table in seated]
    newcomers = [key for key in present if not any(key in table for table in tables)]
    random.shuffle(newcomers)
    for key in newcomers:
        min(tables, key=len).append(key)
    return [tuple(table) for table in tables]


def is_even(seated: Seated) -> bool:
    sizes = [len(table) for table in seated]
    return max(sizes) - min(sizes) <= 1


def evened(seated: Seated) -> list[tuple[str, ...]]:
    """Moves as few people as it can."""
    tables = [list(table) for table in seated]
    while not is_even(tables):
        min(tables, key=len).append(max(tables, key=len).pop())
    return [tuple(table) for table in tables]
