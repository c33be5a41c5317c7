"""Preferences, and the lists of taught cards that library/box.py turns into a deck."""

from typing import Any, TypeVar

from facilitator.library.store import Store

Value = TypeVar("Value")
MOST_REMEMBERED = 300


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def remote(self) -> bool:
        """Whether the keys that a presenter's remote sends are kept out of the game."""
        return self.get("remote", False)

    def has(self, name: str) -> bool:
        return self._store.document("setting", name) is not None

    def get(self, name: str, default: Value) -> Value:
        found = self._store.document("setting", name, default)
        return found if isinstance(found, type(default)) else default

    def set(self, name: str, value: Any) -> None:
        self._store.put_document("setting", name, value)

    def remembered(self, list_name: str) -> dict[str, dict[str, Any]]:
        """Names typed before, latest first, each with the facts that were entered with it."""
        found = self._store.document("remembered", list_name)
        return dict(found) if isinstance(found, dict) else {}

    def remember(self, list_name: str, name: str, facts: dict[str, Any]) -> None:
        earlier = [pair for pair in self.remembered(list_name).items() if pair[0] != name]
        latest = dict([(name, facts), *earlier][:MOST_REMEMBERED])
        self._store.put_document("remembered", list_name, latest)
