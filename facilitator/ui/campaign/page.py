"""One campaign: its debrief so far, and the next module with what each team carries into it."""

import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox

from facilitator.decks.catalog import abouts, find_ruleset
from facilitator.engine.classroom import Classroom
from facilitator.engine.errors import Refusal
from facilitator.engine.offers import Ask, Option
from facilitator.engine.pages import Section
from facilitator.engine.writing import CampaignStep, Details
from facilitator.games.incident_zero.campaign import route, step
from facilitator.games.incident_zero.campaign.carry import Carry
from facilitator.library.session import Session, new_id, new_seed
from facilitator.library.settings import Settings
from facilitator.library.store import Store
from facilitator.reports.campaign import campaign_debrief
from facilitator.ui import reader
from facilitator.ui.editors import Editor, editor_for
from facilitator.ui.output import Output
from facilitator.ui.setup.questions import question_row
from facilitator.ui.widgets import (
    Button,
    OneLine,
    Page,
    clear,
    column,
    holder,
    label,
    row,
    scrolling,
    start_at,
)

SPLIT = "split"


class CampaignPage(Page):
    started = Signal(object)  # the next module's Classroom
    resumed = Signal(str)  # a class's id
    set_up = Signal(str, object)  # a ruleset, and the set-up to start from

    def __init__(
        self, store: Store, classes: Sequence[Classroom], back: Callable[[], object]
    ) -> None:
        super().__init__(back)
        self._store, self.classes, last = store, classes, classes[-1]
        assert last.details.campaign
        self._step: CampaignStep = last.details.campaign
        self._teams = route.teams_of(last)
        self.boxes: dict[str, list[tuple[Carry, QCheckBox]]] = {}
        self.warnings: dict[str, tuple[OneLine, Button]] = {}
        self.report = reader.Reader("Campaign debrief")
        self.next = editor_for(self._next_ask(), in_play=False)
        self.next.changed.connect(self._list_carries)
        self.audited = self._audited_pick()
        self._carries = column(gap=3)
        self.message = label(role="bad", wrap=True)
        self.change = Button("Change the set-up…", self._change)
        self.start = Button("Start", self._start, key="Enter", role="primary")
        self._lay_out(back)
        self._show_report()
        if last.finished:
            self._list_carries()

    def classroom(
        self,
        choices: Mapping[str, Any] | None = None,
        details: Mapping[str, Any] | None = None,
        **how: Any,
    ) -> Classroom:
        """The next module, on the usual set-up unless `choices` is given."""
        last, entrants, seed = self.classes[-1], self._entrants(), new_seed()
        usual = {
            "refereed": last.tables[0].entries[0].refereed,
            "on_paper": last.tables[0].seating.on_paper,
        }
        kept = last.details.model_dump(include={"group", "roster", "facilitator", "in_step"})
        made = Classroom(new_id(), Details(**{**kept, **(details or {})}))
        bases = {
            e.ruleset.about.id: {
                "seed": seed,
                **(choices or step.first_choices(e.ruleset, self.classes)),
            }
            for e in entrants
        }
        carried = step.seat(made, entrants, bases, self._off(), at=time.time(), **(how or usual))
        students = {table.seating.name: table.seating.students for table in last.tables}
        for table in made.tables:
            made.reseat(table, table.seating.but(students=students.get(table.seating.name, ())))
        title = made.details.title or f"{self._step.title} {len(self.classes) + 1}"
        made.details = made.details.but(title=title, campaign=self._step.but(carried=carried))
        return made

    def first_team(self, choices: Mapping[str, Any]) -> dict[str, Any]:
        """What the set-up page previews."""
        first = self._entrants()[0]
        return first.choices(choices, self._off().get(first.team, ()))

    def _lay_out(self, back: Callable[[], object]) -> None:
        last = self.classes[-1]
        picks = [
            question_row(each) for each in (self.next, self.audited) if each and each.ask.options
        ]
        if last.finished:
            side = column(
                *picks,
                *self._tournament_choices(),
                scrolling(column(self._carries, None)),
                self.message,
                row(None, self.change, self.start),
                margin=12,
            )
        else:
            self.start = Button(
                "Resume it", lambda: self.resumed.emit(last.id), key="Enter", role="primary"
            )
            side = column(
                label(f"{last.games} is still being played.", "heading", wrap=True),
                self.start,
                None,
                margin=12,
            )
        body = row(holder(column(self.report, margin=8), "panel"), holder(side, "panel"), gap=10)
        body.setStretch(0, 1)
        body.setStretch(1, 1)
        title = OneLine(f"Campaign: {self._step.title}", "title")
        self.output = Output(Settings(self._store), lambda: campaign_debrief(self.classes))
        head = row(title, Button("Back", back, key="Esc"), grow=title)
        self.setLayout(column(head, body, self.output, margin=14, grow=body))
        start_at(self, self.start)

    def _next_ask(self) -> Ask:
        best = route.suggested(self.classes, self._step.sequence)
        modules = [
            Option(each, abouts()[each].title, "suggested" if each in best else "")
            for each in dict.fromkeys([*best, *route.MODULES])
        ]
        racing = {route.module_of(table) for table in route.module_tables(self.classes[-1])} == {
            route.RESPONSE
        }
        if racing and len(self._teams) > 1:
            split = Option(SPLIT, "Split: winners to Hardening, the rest to Disaster Recovery")
            modules.insert(0 if self._step.split else len(modules), split)
        return Ask("next", "Continue to", "pick", modules[0].value, tuple(modules))

    def _audited_pick(self) -> Editor | None:
        audits = [
            t for each in self.classes for t in each.tables if route.module_of(t) == route.AUDIT
        ]
        samples = (
            [each for each in audits[-1].setup.subjects if each.key not in self._teams]
            if audits
            else []
        )
        if len(samples) < 2:
            return None
        options = tuple(Option(each.key, each.title) for each in samples)
        pick = editor_for(
            Ask("audited", "The audit that counts", "pick", samples[0].key, options), in_play=False
        )
        pick.changed.connect(self._list_carries)
        return pick

    def _tournament_choices(self) -> list[Any]:
        if not self._step.split or len(self.classes) < 2:
            return []
        teams = tuple(Option(team, team) for team in self._teams)
        self.improved = editor_for(
            Ask("improved", "Most improved", "pick", self._step.most_improved, teams), in_play=False
        )
        self.improved.changed.connect(lambda: self._award(most_improved=self.improved.value))
        self.overall = QCheckBox("Name an overall winner")
        self.overall.setChecked(self._step.overall_title)
        self.overall.toggled.connect(lambda on: self._award(overall_title=on))
        return [question_row(self.improved), self.overall]

    def _award(self, **changes: Any) -> None:
        try:
            session = Session.open(self._store, self.classes[-1].id)
        except Refusal as refusal:
            self.message.setText(str(refusal))
            return
        self._step = self._step.but(**changes)
        session.describe(campaign=self._step)
        session.close()
        self.classes = [*self.classes[:-1], session.classroom]
        self._show_report()

    def _show_report(self) -> None:
        sections = campaign_debrief(self.classes).parts[0].blocks
        self.report.show_blocks(
            html for each in sections if isinstance(each, Section) for html in reader.section(each)
        )

    def _entrants(self) -> list[step.Entrant]:
        split, audited = self.next.value == SPLIT, self.audited.value if self.audited else None
        tracks = {
            team: route.split_track(route.history_of(team, self.classes)[-1])
            if split
            else self.next.value
            for team in self._teams
        }
        return [
            step.entrant(
                team, find_ruleset(module), self.classes, tournament=split, audited=audited
            )
            for team, module in tracks.items()
        ]

    def _off(self) -> dict[str, list[Carry]]:
        return {
            team: [carry for carry, box in boxes if not box.isChecked()]
            for team, boxes in self.boxes.items()
        }

    def _list_carries(self) -> None:
        clear(self._carries)
        self.boxes, self.warnings = {}, {}
        self._step = self._step.but(
            split=self.next.value == SPLIT or (self._step.split and len(self.classes) > 1)
        )
        self.change.setVisible(self.next.value != SPLIT)
        for entrant in self._entrants():
            self._carries.addSpacing(6)
            self._carries.addWidget(
                OneLine(f"{entrant.team} · {entrant.ruleset.about.title}", "heading")
            )
            self.boxes[entrant.team] = []
            for carry in entrant.carries:
                self._add_carry(entrant.team, carry)
            if not entrant.carries:
                self._carries.addWidget(label("Nothing carries over.", "muted"))
            budget = next(
                (
                    box
                    for carry, box in self.boxes[entrant.team]
                    if carry == entrant.hardening_budget
                ),
                None,
            )
            if budget is not None:
                warning, fresh = (
                    OneLine(role="warn"),
                    Button("Use a fresh 150", partial(budget.setChecked, False)),
                )
                self.warnings[entrant.team] = (warning, fresh)
                self._carries.addLayout(row(warning, fresh, grow=warning))
        self._check()

    def _add_carry(self, team: str, carry: Carry) -> None:
        words = label(
            f"From {carry.source}: {carry.text}", "" if carry.options else "muted", wrap=True
        )
        if not carry.options:
            self._carries.addWidget(words)
            return
        box = QCheckBox()
        box.setAccessibleName(f"{team}: {carry.text}")
        box.setChecked(True)
        box.toggled.connect(self._check)
        self.boxes[team].append((carry, box))
        self._carries.addLayout(row(box, words, gap=2, grow=words))

    def _check(self) -> None:
        off = self._off()
        try:
            for entrant in self._entrants():
                trial = entrant.trial(
                    step.first_choices(entrant.ruleset, self.classes), off[entrant.team]
                )
                for shown in self.warnings.get(entrant.team, ()):
                    shown.setVisible(bool(step.out_of_reach(trial)))
                if entrant.team in self.warnings:
                    self.warnings[entrant.team][0].setText(step.out_of_reach(trial))
            self.message.clear()
        except Refusal as refusal:
            self.message.setText(str(refusal))

    def _change(self) -> None:
        ruleset = find_ruleset(self.next.value)
        self.set_up.emit(
            self.next.value, {**step.first_choices(ruleset, self.classes), "sides": self._teams}
        )

    def _start(self) -> None:
        try:
            self.started.emit(self.classroom())
        except Refusal as refusal:
            self.message.setText(str(refusal))
