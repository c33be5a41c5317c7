"""A set-up that was typed into and then left. It comes back when the same page is next opened."""

from contextlib import suppress
from typing import Any

from facilitator.engine.errors import Refusal
from facilitator.engine.model import Frozen, parse
from facilitator.library.drafts import Drafts, name_for
from facilitator.library.store import Store


class Filled(Frozen):
    """All that the page holds."""

    ruleset: str
    choices: dict[str, Any]
    sides: tuple[str, ...]  # apart from the choices, since one may be empty or given twice
    details: dict[str, str]
    scenario_title: str
    mode: str


class Unfinished:
    def __init__(self, store: Store, opened_with: object) -> None:
        self._drafts = Drafts(store)
        self._name = name_for("set-up", opened_with)

    def get(self) -> Filled | None:
        with suppress(Refusal):
            return parse(Filled, self._drafts.get(self._name) or {})
        return None

    def keep(self, filled: Filled | None) -> None:
        self._drafts.keep(self._name, filled.model_dump(mode="json") if filled else None)
