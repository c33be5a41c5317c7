"""The set-up page. It opens filled with a good first game, and Enter starts it."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from facilitator.decks.catalog import abouts, find_ruleset
from facilitator.engine.classroom import FULL, Classroom
from facilitator.engine.errors import Refusal, require
from facilitator.engine.model import parse
from facilitator.engine.offers import Ask, Option, put_answer
from facilitator.engine.ruleset import AnyRuleset
from facilitator.engine.setups import MOST_TABLES
from facilitator.engine.table import Table
from facilitator.engine.writing import Details
from facilitator.library.session import Session, new_id, new_seed
from facilitator.ui import theme
from facilitator.ui.editors import Editor, editor_for
from facilitator.ui.setup.people import ClassDetails, Sides, Stepper
from facilitator.ui.setup.questions import Questions, question_row
from facilitator.ui.widgets import (
    ENTER_KEYS,
    Button,
    clear,
    column,
    holder,
    label,
    row,
    scrolling,
    set_role,
)

MODES = (
    Option("app", "The app"),
    Option("paper", "Students, on paper"),
    Option("none", "Just trackers"),
)
KEPT_BY_A_NEW_SCENARIO = ("cards", "house")


@dataclass(frozen=True)
class Plan:
    ruleset: AnyRuleset
    tables: tuple[dict[str, Any], ...]  # set-ups as in a script, each for one table or one race
    how: dict[str, Any]  # the keywords of Classroom.add_tables
    details: dict[str, Any]

    def classroom(self) -> Classroom:
        classroom = Classroom(new_id(), parse(Details, self.details))
        for choices in self.tables:
            classroom.add_tables(self.ruleset, choices, at=time.time(), **self.how)
        return classroom

    def join(self, session: Session) -> Table:
        """Adds the tables to a class under way, and gives the first of them."""
        require(len(session.classroom.tables) + len(self.tables) <= MOST_TABLES, FULL)
        added = [session.add_tables(self.ruleset, choices, **self.how) for choices in self.tables]
        return added[0][0]


class SetupPage(QWidget):
    started = Signal(object)  # a Plan
    cancelled = Signal()

    def __init__(
        self,
        ruleset_id: str,
        *,
        details: Details,
        choices: Mapping[str, Any] | None = None,
        mode: str = "app",
        joining: Classroom | None = None,
    ) -> None:
        """With `joining`, it adds tables to a class that is under way."""
        super().__init__()
        self._joining, self._seed = joining, new_seed()
        self._title, self._teaches = label(role="title"), label(role="muted", wrap=True)
        self._notice, self.summary = label(role="muted", wrap=True), label(wrap=True)
        self._secrets = label(role="secret", wrap=True)
        games = tuple(Option(about.id, about.title, about.game) for about in abouts().values())
        self.game = editor_for(Ask("game", "Game", "pick", ruleset_id, games), in_play=False)
        self.game.changed.connect(lambda: self._load(self.game.value, None))
        self.mode = editor_for(Ask("mode", "Refereed by", "pick", mode, MODES), in_play=False)
        self.mode.changed.connect(self._review)
        self.questions = Questions()
        self.questions.answered.connect(self._answered)
        self.questions.disclosed.connect(self._review)
        self.tables = Stepper("Tables like this", 1, 1, MOST_TABLES)
        self.tables.changed.connect(self._review)
        self.in_step = QCheckBox("Teams move in step")
        self.in_step.setChecked(True)
        self.details = ClassDetails(details)
        self.start = Button("Add" if joining else "Start", self._start, key="Enter", role="primary")
        self._sides_slot = column()
        self._lay_out()
        self.details.setHidden(joining is not None)
        self.setFocusProxy(self.start)
        self._load(ruleset_id, choices)

    def plan(self) -> Plan:
        choices = self._choices()
        shared = self.ruleset.shares_table(parse(self.ruleset.options_type, choices))
        copies = self.tables.value if shared else 1
        how: dict[str, Any] = {
            "refereed": self.mode.value == "app",
            "on_paper": self.mode.value == "paper",
        }
        details = {**self.details.values(), "in_step": self.in_step.isChecked()}
        tables = tuple({**choices, "seed": self._seed + number} for number in range(copies))
        return Plan(self.ruleset, tables, how, details)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._start()
        elif event.key() == Qt.Key.Key_Escape:
            self.cancelled.emit()
        else:
            event.ignore()

    def _lay_out(self) -> None:
        game = column(
            label("THE GAME", "caption"),
            question_row(self.game),
            self.questions,
            self._secrets,
            None,
            margin=14,
        )
        people = column(
            label("THE CLASS", "caption"),
            self._sides_slot,
            self.tables,
            self.in_step,
            label("Refereed by"),
            self.mode,
            self.details,
            None,
            margin=14,
        )
        right = holder(column(scrolling(people)), "panel")
        right.setFixedWidth(theme.pixels(420))
        panels = row(holder(column(scrolling(game)), "panel"), right, gap=12)
        words = column(self.summary, self._notice, gap=2)
        foot = row(words, Button("Back", self.cancelled.emit, key="Esc"), self.start, grow=words)
        head = row(self._title, self._teaches, gap=14, grow=self._teaches)
        self.setLayout(column(head, panels, foot, margin=16, gap=10, grow=panels))

    def _load(self, ruleset_id: str, choices: Mapping[str, Any] | None) -> None:
        self.ruleset = ruleset = find_ruleset(ruleset_id)
        self._answers = {k: v for k, v in (choices or ruleset.first_game()).items() if k != "seed"}
        self._title.setText(ruleset.about.title)
        self._teaches.setText(ruleset.about.teaches)
        self._notice.setText(ruleset.about.notice)
        names = list(parse(ruleset.options_type, self._answers).sides)
        taken = {table.seating.name for table in self._joining.tables} if self._joining else set()
        self.sides = Sides(ruleset.side_word, names, taken)
        self.sides.changed.connect(self._review)
        clear(self._sides_slot)
        self._sides_slot.addWidget(self.sides)
        self._review()

    def _choices(self) -> dict[str, Any]:
        return {**self._answers, "sides": self.sides.names, "seed": self._seed}

    def _answered(self, ask: Ask, answer: Any) -> None:
        if ask.resets:
            self._answers = {k: v for k, v in self._answers.items() if k in KEPT_BY_A_NEW_SCENARIO}
        if answer is None or (ask.optional and answer == ""):
            _forget(self._answers, ask, self.questions.editors)
        else:
            put_answer(self._answers, ask, answer)
        self._review()

    def _review(self) -> None:
        """Tries the set-up, so that a problem shows before Start is pressed."""
        try:
            # Stand-in sides, so that a half-typed name does not freeze the questions.
            options = parse(
                self.ruleset.options_type, {k: v for k, v in self._answers.items() if k != "sides"}
            )
            shared = self.ruleset.shares_table(options)
            self.sides.limit(*(self.ruleset.side_range(options) if shared else (1, MOST_TABLES)))
            self.tables.setVisible(shared)
            self.in_step.setVisible(not shared and len(self.sides.names) > 1 and not self._joining)
            self.questions.show_asks([*self.ruleset.form(options), *options.house.asks()])
            options = parse(self.ruleset.options_type, self._choices())
            sample = {**self._choices(), "sides": options.sides if shared else options.sides[:1]}
            table = Classroom("trial").add_tables(self.ruleset, sample)[0]
        except Refusal as refusal:
            self._say(str(refusal), "bad")
            self._secrets.hide()
            return
        lines = self.ruleset.summary(table.setup)
        self._say(" ".join(line.text for line in lines if line.public), "strong")
        self._secrets.setText(
            "\n".join(line.text for line in lines if not line.public)
            or "This set-up has no secret."
        )
        self._secrets.setVisible(self.questions.secrets_shown)

    def _say(self, text: str, role: str) -> None:
        self.summary.setText(text)
        set_role(self.summary, role)

    def refuse(self, why: str) -> None:
        self._say(why, "bad")

    def _start(self) -> None:
        try:
            self.started.emit(self.plan())
        except Refusal as refusal:
            self.refuse(str(refusal))


def _forget(answers: dict[str, Any], ask: Ask, editors: Mapping[str, Editor]) -> None:
    """An emptied answer goes back to its default. The first question of a group takes the group."""
    group, dot, field = ask.name.partition(".")
    leads = next(name for name in editors if name.partition(".")[0] == group) == ask.name
    if not dot or leads:
        answers.pop(group, None)
    else:
        answers[group] = {k: v for k, v in answers.get(group, {}).items() if k != field}
