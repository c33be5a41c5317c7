"""Notes that are still being typed."""

from dataclasses import asdict, dataclass
from typing import Literal

from facilitator.library.drafts import Drafts
from facilitator.library.store import Store

# One that was begun in private must not come up in the box that the room can see.
NoteBox = Literal["private", "open"]


@dataclass(frozen=True)
class NoteDraft:
    text: str = ""
    table: str = ""  # the id of the one where it was begun


class NoteDrafts:
    def __init__(self, store: Store, class_id: str) -> None:
        self._drafts = Drafts(store)
        self._names: dict[NoteBox, str] = {"private": class_id, "open": f"{class_id}/open"}

    def get(self, box: NoteBox) -> NoteDraft:
        stored = self._drafts.get(self._names[box]) or {}
        # Version 1.0.0 stored the text alone.
        return NoteDraft(stored) if isinstance(stored, str) else NoteDraft(**stored)

    def keep(self, box: NoteBox, draft: NoteDraft) -> None:
        self._drafts.keep(self._names[box], asdict(draft) if draft.text else None)
