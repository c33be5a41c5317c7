"""The teacher's own part of a set-up: cards, story, clues and objectives, kept as a scenario."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from facilitator.decks.own import Scenario
from facilitator.engine.errors import Refusal, require
from facilitator.engine.model import parse
from facilitator.engine.offers import Ask, Option
from facilitator.engine.ruleset import AnyRuleset
from facilitator.engine.setups import Options
from facilitator.library.settings import Settings
from facilitator.library.shelf import Shelf, check_scenario, read_scenario, write_scenario
from facilitator.library.store import Store
from facilitator.ui.widgets.buttons import Button
from facilitator.ui.widgets.fields import form, text_box
from facilitator.ui.widgets.file_dialogs import choose_source, choose_target
from facilitator.ui.widgets.labels import label
from facilitator.ui.widgets.layouts import column, row
from facilitator.ui.widgets.picker import Picker

LISTS = {
    "own_clues": "Clues, one a line, in order (secret)",
    "learning_objectives": "Learning objectives, one a line",
}
OWN_WORDS = ("organisation", "story", *LISTS)
OWN_FIELDS = ("own_cards", "own_cards_only", *OWN_WORDS)


class OwnContent(QWidget):
    changed = Signal(object)  # the options to change
    typed = Signal()
    chosen = Signal(object)  # a Scenario

    def __init__(
        self,
        store: Store,
        ruleset: AnyRuleset,
        answers: Mapping[str, Any],
        setup: Callable[[], dict[str, Any]],
        title: str,
    ) -> None:
        super().__init__()
        self._shelf, self._settings = Shelf(store), Settings(store)
        self._ruleset, self._setup = ruleset, setup
        decks = (
            Option(deck.for_ruleset(ruleset), deck.title) for deck in self._shelf.decks().values()
        )
        self.deck = Picker([Option({}, "None"), *(each for each in decks if each.value)])
        self._decks_by_card: dict[tuple[str, str], Option] = {}
        used = answers.get("own_cards") or {}
        self.deck.settle(
            next((o.label for o in self.deck.options if o.value == used), "The scenario's own")
        )
        self.deck.picked.connect(lambda option: self.changed.emit({"own_cards": option.value}))
        self.only = QCheckBox("They replace the built-in cards of their kinds")
        self.only.setChecked(bool(answers.get("own_cards_only")))
        self.only.toggled.connect(lambda on: self.changed.emit({"own_cards_only": on}))
        self.organisation = QLineEdit(answers.get("organisation", ""))
        self.organisation.textEdited.connect(lambda text: self.changed.emit({"organisation": text}))
        self.story = text_box(
            "Opening story",
            answers.get("story", ""),
            lambda text: self.changed.emit({"story": text}),
            2,
        )
        self.lists = {
            name: text_box(hint, "\n".join(answers.get(name, ())), partial(self._listed, name), 2)
            for name, hint in LISTS.items()
        }
        self.title = QLineEdit(title)
        self.title.setPlaceholderText("A name, to keep this whole set-up")
        self.title.setAccessibleName("Name of the scenario")
        for line in (self.organisation, self.title):
            line.textChanged.connect(self.typed)
        for box in (self.story, *self.lists.values()):
            box.textChanged.connect(self.typed)
        self.message = label(role="muted", wrap=True)
        self.save = Button("Save", partial(self._attempt, self._save))
        self.share = Button("Share…", partial(self._attempt, self._share))
        self.load = Button("Import…", partial(self._attempt, self._import))
        self.delete = Button("Delete", partial(self._attempt, self._delete))
        cards = {"Your cards": self.deck, "": self.only} if ruleset.card_kinds else {}
        fields = form({**cards, "Organisation": self.organisation})
        keeping = row(self.title, self.save, self.share, self.load, self.delete, gap=5)
        self.setLayout(column(fields, self.story, *self.lists.values(), keeping, self.message))

    def with_own_cards(self, asks: Sequence[Ask], options: Options) -> list[Ask]:
        """Until a deck is picked, a question that lists cards also lists those of every deck."""
        self._decks_by_card = {}
        widened = {ask.name or ask.label: ask for ask in asks}
        for deck, ruleset in () if options.own_cards else self._rulesets_by_deck:
            ids = {card["id"] for cards in deck.value.values() for card in cards}
            for theirs in ruleset.form(options):
                if ask := widened.get(theirs.name):
                    listed = [each.value for each in ask.options]
                    own = [
                        o for o in theirs.options if str(o.value) in ids and o.value not in listed
                    ]
                    self._decks_by_card |= {(ask.name, each.value): deck for each in own}
                    widened[ask.name] = replace(ask, options=(*ask.options, *own))
        return list(widened.values())

    def cards_needed_by(self, ask: Ask, answer: Any) -> dict[str, Any]:
        """Choosing one of those cards picks its deck. Gives the options that this changes."""
        for value in answer if isinstance(answer, list | tuple) else [answer]:
            if deck := self._decks_by_card.get((ask.name, str(value))):
                self.deck.settle(deck.label)
                return {"own_cards": deck.value}
        return {}

    @cached_property
    def _rulesets_by_deck(self) -> list[tuple[Option, AnyRuleset]]:
        return [(deck, self._ruleset.with_cards(deck.value)) for deck in self.deck.options[1:]]

    def _listed(self, name: str, text: str) -> None:
        self.changed.emit({name: [line.strip() for line in text.splitlines() if line.strip()]})

    def _attempt(self, action: Callable[[], str]) -> None:
        try:
            self.message.setText(action())
        except Refusal as refusal:
            self.message.setText(str(refusal))

    def _scenario(self) -> Scenario:
        require(self.title.text().strip(), "Give the scenario a name.")
        scenario = parse(
            Scenario,
            {"title": self.title.text(), "ruleset": self._ruleset.about.id, "setup": self._setup()},
        )
        check_scenario(scenario)
        return scenario

    def _save(self) -> str:
        self._shelf.put_scenario(self._scenario())
        return "Saved. It is listed under 'Your scenarios' whenever you set up a game."

    def _share(self) -> str:
        scenario = self._scenario()
        if path := choose_target(self, self._settings, scenario.title, ".json"):
            write_scenario(scenario, path)
        return f"Saved {path.name}, with your cards in it." if path else ""

    def _import(self) -> str:
        if chosen := choose_source(self, self._settings, "Import a scenario", "Scenarios (*.json)"):
            self.chosen.emit(self._shelf.adopt_scenario(read_scenario(chosen)))
        return ""

    def _delete(self) -> str:
        name = (self._ruleset.about.id, self.title.text().strip())
        found = [
            key
            for key, each in self._shelf.scenarios().items()
            if (each.ruleset, each.title) == name
        ]
        require(found, "No saved scenario has this name.")
        self._shelf.delete_scenario(found[0])
        return "Deleted. Save brings it back while this page is open."
