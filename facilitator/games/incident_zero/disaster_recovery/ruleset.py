"""Disaster Recovery, as the engine sees it."""

from collections.abc import Sequence

from facilitator.engine.cards import Face
from facilitator.engine.chance import Chance
from facilitator.engine.moves import EndNow, Move
from facilitator.engine.offers import Ask, Offer
from facilitator.engine.pages import Audience, Findings, Line, Passage, Section, Slide
from facilitator.engine.record import Entry, Standing, Status
from facilitator.engine.ruleset import Ruleset
from facilitator.engine.step import Step
from facilitator.engine.trackers import Tracker
from facilitator.games.incident_zero.disaster_recovery import (
    guide,
    papers,
    play,
    policy,
    score,
    upkeep,
    view,
)
from facilitator.games.incident_zero.disaster_recovery.cards import METERS
from facilitator.games.incident_zero.disaster_recovery.findings import findings
from facilitator.games.incident_zero.disaster_recovery.form import form
from facilitator.games.incident_zero.disaster_recovery.offers import offers
from facilitator.games.incident_zero.disaster_recovery.setup import (
    RecoveryContent,
    RecoveryOptions,
    Setup,
    prepare,
)
from facilitator.games.incident_zero.disaster_recovery.state import State, correct, opening


class DisasterRecovery(Ruleset[RecoveryContent, RecoveryOptions, Setup, State]):
    content_type = RecoveryContent
    options_type = RecoveryOptions
    setup_type = Setup
    state_type = State
    move_types = (play.Act, play.Decide, play.Review)
    card_kinds = {"crisis action": "actions", "crisis event": "events"}
    policy_words = policy.WORDS

    def form(self, options: RecoveryOptions) -> Sequence[Ask]:
        return form(self.content, options)

    def prepare(self, options: RecoveryOptions, chance: Chance) -> Setup:
        return prepare(self.content, options, chance)

    def start(self, setup: Setup, step: Step) -> State:
        return opening(setup)

    def apply(self, setup: Setup, state: State, move: Move, step: Step) -> State:
        match move:
            case play.Act():
                return play.act(setup, state, move, step)
            case play.Decide():
                return play.decide(setup, state, move, step)
            case play.Review():
                return play.review(setup, state, step)
            case EndNow():
                return state.but(stopped="bell")
        return upkeep.next_turn(setup, state, step)

    def correct(self, setup: Setup, state: State, tracker: Tracker, value: int) -> State:
        if tracker.key in ("score", "reputation"):
            return score.corrected(setup, state, value)
        return correct(state, next(meter for meter in METERS if meter == tracker.key), value)

    def status(self, setup: Setup, state: State) -> Status:
        outcome, result = score.ending(setup, state)
        return Status(
            turn=state.turn, limit=state.limit, outcomes={setup.side: outcome}, result=result
        )

    def trackers(self, setup: Setup, state: State) -> Sequence[Tracker]:
        return view.trackers(setup, state)

    def offers(self, setup: Setup, state: State, audience: Audience) -> Sequence[Offer]:
        return offers(setup, state)

    def board(self, setup: Setup, state: State, audience: Audience) -> view.CrisisView:
        return view.board(setup, state, audience)

    def guide(self, setup: Setup, state: State) -> Sequence[Passage]:
        return guide.guide(setup, state)

    def summary(self, setup: Setup) -> Sequence[Line]:
        return guide.summary(setup)

    def briefing(self, setup: Setup) -> Sequence[Slide]:
        return papers.briefing(self.content.slides, setup)

    def rank(self, setup: Setup, standing: Standing) -> tuple[float, ...]:
        return (-1 if standing.outcome == "loss" else standing.values.get("score", 0),)

    def findings(
        self, setup: Setup, state: State, record: Sequence[Entry], audience: Audience
    ) -> Findings:
        return findings(setup, state)

    def policy(self, setup: Setup, state: State, bonus: bool) -> Move:
        return policy.policy(setup, state, bonus)

    def faces(self) -> Sequence[Face]:
        return papers.faces(self.content)

    def sheet(self, setup: Setup, state: State | None) -> Sequence[Section]:
        return papers.sheet(setup, state)

    def reference(self, setup: Setup, audience: Audience) -> Sequence[Section]:
        return papers.reference(setup, audience)

    def referee_pages(self, setup: Setup) -> Sequence[Section]:
        return papers.referee_pages(setup)
