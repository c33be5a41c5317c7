"""Text that is still being typed. It is stored at each key, so that a crash loses none."""

import hashlib
from typing import Any

from facilitator.library.store import Store


def name_for(page: str, opened_with: object) -> str:
    """For a draft that comes back when a page is next opened in the same way."""
    return f"{page}/{hashlib.sha256(repr(opened_with).encode()).hexdigest()[:16]}"


class Drafts:
    """A class's drafts have names that start with its id, so that they are erased with it."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, name: str) -> Any:
        return self._store.document("draft", name)

    def keep(self, name: str, draft: Any) -> None:
        """An empty one is deleted."""
        if (draft or None) != self.get(name):
            self._store.put_document("draft", name, draft or None)
