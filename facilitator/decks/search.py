"""Finds cards and rules as you type: by id however typed, by any word, forgiving typos."""

import heapq
import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Sequence
from operator import neg
from typing import Generic, TypeVar

from facilitator.engine.cards import id_key

Item = TypeVar("Item")
TITLE, TAG, TEXT = 8.0, 3.0, 1.0
BY_ID, WHOLE_TITLE = 1000.0, 100.0
PREFERRED = 2.0
PREFIX, TYPO = 0.7, 0.4


def words_of(text: str) -> list[str]:
    text = text.casefold()
    if not text.isascii():
        decomposed = unicodedata.normalize("NFKD", text)
        text = "".join(char for char in decomposed if not unicodedata.combining(char))
    return re.findall(r"\w+", text)


class Index(Generic[Item]):
    def __init__(self, rows: Sequence[tuple[Item, str, str, str, str]]) -> None:
        """Each row is an item with its id, title, tags and text."""
        self.items = [row[0] for row in rows]
        self._exact: dict[str, dict[int, float]] = defaultdict(dict)
        self._weights: dict[str, dict[int, float]] = defaultdict(dict)
        for place, (_, item_id, title, tags, text) in enumerate(rows):
            self._exact[id_key(title)][place] = WHOLE_TITLE
            self._exact[id_key(item_id)][place] = BY_ID
            # A short title that matches says more than a long one.
            in_title = TITLE + 1 / (1 + len(title))
            for weight, field in ((TEXT, text), (TAG, f"{tags} {item_id}"), (in_title, title)):
                for word in words_of(field):
                    self._weights[word][place] = weight
                    if word.startswith("0"):
                        self._weights[word.lstrip("0") or "0"][place] = weight
        self._exact.pop("", None)
        self._words = sorted(self._weights)

    def search(
        self, query: str, most: int | None = None, *, prefer: Callable[[Item], bool] | None = None
    ) -> list[Item]:
        """Best match first. Every word must match; an empty query gives everything."""
        if not query.strip():
            return (sorted(self.items, key=prefer, reverse=True) if prefer else self.items)[:most]
        scores: dict[int, float] = {}
        for number, word in enumerate(words_of(query)[:12]):
            found = self._matches(word)
            scores = {p: s + found[p] for p, s in scores.items() if p in found} if number else found
        for place, score in self._exact.get(id_key(query), {}).items():
            scores[place] = scores.get(place, 0) + score
        if prefer:
            scores = {
                p: score + (PREFERRED if prefer(self.items[p]) else 0)
                for p, score in scores.items()
            }
        ranked = zip(map(neg, scores.values()), scores, strict=True)
        return [self.items[place] for _, place in heapq.nsmallest(most or len(scores), ranked)]

    def _matches(self, typed: str) -> dict[int, float]:
        first, last = bisect_left(self._words, typed), bisect_left(self._words, typed + "\uffff")
        near = {word: 1.0 if word == typed else PREFIX for word in self._words[first:last]}
        if not near and len(typed) > 3 and typed.isalpha():
            from rapidfuzz import process  # 3 MB that most lessons never need
            from rapidfuzz.distance import OSA

            slips = 1 if len(typed) < 7 else 2
            hits = process.extract(
                typed, self._words, scorer=OSA.distance, score_cutoff=slips, limit=20
            )
            near = {word: TYPO / distance for word, distance, _ in hits}
        scores: dict[int, float] = {}
        for word, closeness in near.items():
            for place, weight in self._weights[word].items():
                if weight * closeness > scores.get(place, 0):
                    scores[place] = weight * closeness
        return scores
