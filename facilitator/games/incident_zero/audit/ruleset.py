"""Audit & Compliance, as the engine sees it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from facilitator.engine.cards import Face
from facilitator.engine.chance import Chance
from facilitator.engine.moves import EndNow, Move
from facilitator.engine.offers import Ask, Offer
from facilitator.engine.pages import Audience, Findings, Line, Passage, Section, Slide
from facilitator.engine.record import Entry, Standing, Status
from facilitator.engine.ruleset import Ruleset
from facilitator.engine.step import Step
from facilitator.engine.trackers import Tracker
from facilitator.games.incident_zero.audit import (
    auditing,
    contests,
    guide,
    offers,
    papers,
    policy,
    report,
    results,
    trackers,
    turns,
    view,
)
from facilitator.games.incident_zero.audit import state as moves
from facilitator.games.incident_zero.audit.cards import AuditContent
from facilitator.games.incident_zero.audit.setup import SEATS, AuditOptions, Setup, form, prepare
from facilitator.games.incident_zero.audit.state import State

RULES: dict[type[Move], Callable[[Setup, State, Any, Step], State]] = {
    moves.Mark: auditing.mark,
    moves.MarkAll: auditing.mark_all,
    moves.Finding: auditing.finding,
    moves.Recommend: auditing.recommend,
    moves.CorrectFact: auditing.correct_fact,
    moves.Override: auditing.override,
    moves.SetStars: auditing.set_stars,
    moves.Rate: auditing.rate,
    moves.Remediate: auditing.remediate,
    moves.ConfirmFix: auditing.confirm_fix,
    moves.NameWeakness: auditing.name_weakness,
    moves.Reveal: auditing.reveal,
    moves.Build: contests.build,
    moves.Decline: contests.decline,
    moves.GiveAwards: contests.give_awards,
    moves.Vote: contests.vote,
}


class Audit(Ruleset[AuditContent, AuditOptions, Setup, State]):
    content_type = AuditContent
    options_type = AuditOptions
    setup_type = Setup
    state_type = State
    move_types = (*RULES, moves.NextPhase)
    boxes_by_turn = False
    card_kinds = {"remediation": "remediations", "framework": "frameworks"}
    policy_words = policy.WORDS

    def form(self, options: AuditOptions) -> Sequence[Ask]:
        return form(self.content, options)

    def prepare(self, options: AuditOptions, chance: Chance) -> Setup:
        return prepare(self.content, options)

    def start(self, setup: Setup, step: Step) -> State:
        return turns.start(setup)

    def first_game(self) -> Mapping[str, Any]:
        return {"mode": "samples"}

    def shares_table(self, options: AuditOptions) -> bool:
        return options.played in ("cross", "debate")

    def side_range(self, options: AuditOptions) -> tuple[int, int]:
        return SEATS[options.played]

    def apply(self, setup: Setup, state: State, move: Move, step: Step) -> State:
        match move:
            case EndNow():
                return turns.end_now(setup, state, step)
            case moves.NextPhase():
                return contests.next_phase(setup, state, step)
        if rule := RULES.get(type(move)):
            return rule(setup, state, move, step)
        return turns.next_turn(setup, state, step)

    def correct(self, setup: Setup, state: State, tracker: Tracker, value: int) -> State:
        return trackers.correct(state, tracker, value)

    def status(self, setup: Setup, state: State) -> Status:
        outcomes, result = results.ending(setup, state)
        turn, limit = state.now(setup).turn, setup.phases[-1].turn
        return Status(turn=turn, limit=limit, outcomes=outcomes, result=result)

    def trackers(self, setup: Setup, state: State) -> Sequence[Tracker]:
        return trackers.trackers(setup, state)

    def timer_seconds(self, setup: Setup, state: State) -> int | None:
        return None if state.ended else 60 * state.now(setup).minutes or None

    def offers(self, setup: Setup, state: State, audience: Audience) -> Sequence[Offer]:
        return offers.offers(setup, state)

    def board(self, setup: Setup, state: State, audience: Audience) -> view.View:
        return view.board(setup, state)

    def guide(self, setup: Setup, state: State) -> Sequence[Passage]:
        return guide.guide(setup, state)

    def summary(self, setup: Setup) -> Sequence[Line]:
        return guide.summary(setup)

    def briefing(self, setup: Setup) -> Sequence[Slide]:
        return guide.briefing(self.content.slides, setup)

    def rank(self, setup: Setup, standing: Standing) -> tuple[float, ...]:
        return trackers.rank(setup, standing)

    def findings(
        self, setup: Setup, state: State, record: Sequence[Entry], audience: Audience
    ) -> Findings:
        return report.findings(setup, state)

    def policy(self, setup: Setup, state: State, bonus: bool) -> Move:
        return policy.policy(setup, state, bonus)

    def faces(self) -> Sequence[Face]:
        return self.content.faces()

    def sheet(self, setup: Setup, state: State | None) -> Sequence[Section]:
        return papers.sheet(setup, state)

    def reference(self, setup: Setup, audience: Audience) -> Sequence[Section]:
        return papers.reference(setup, audience)

    def report(self, setup: Setup, state: State) -> Sequence[Section]:
        return report.report(setup, state)

    def referee_pages(self, setup: Setup) -> Sequence[Section]:
        return papers.referee_pages(setup)
