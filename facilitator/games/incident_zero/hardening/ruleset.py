"""Hardening, as the engine sees it."""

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
from facilitator.games.incident_zero.hardening import (
    guide,
    offers,
    papers,
    play,
    policy,
    scoring,
    strikes,
    view,
)
from facilitator.games.incident_zero.hardening.content import HardeningContent, HardeningOptions
from facilitator.games.incident_zero.hardening.setup import Setup, form, prepare
from facilitator.games.incident_zero.hardening.state import State


class Hardening(Ruleset[HardeningContent, HardeningOptions, Setup, State]):
    content_type = HardeningContent
    options_type = HardeningOptions
    setup_type = Setup
    state_type = State
    move_types = (
        play.Deploy,
        play.Upgrade,
        play.WritePlaybook,
        play.Drill,
        strikes.Defend,
        strikes.MoveTactic,
    )
    race_is_secret = True
    card_kinds = {"tactic": "tactics", "defense": "defenses"}
    policy_words = policy.WORDS

    def form(self, options: HardeningOptions) -> Sequence[Ask]:
        return form(self.content, options)

    def prepare(self, options: HardeningOptions, chance: Chance) -> Setup:
        return prepare(self.content, options, chance)

    def start(self, setup: Setup, step: Step) -> State:
        return play.start(setup, step)

    def apply(self, setup: Setup, state: State, move: Move, step: Step) -> State:
        match move:
            case play.Action():
                return play.act(setup, state, move, step)
            case strikes.Defend():
                return strikes.defend(setup, state, move, step)
            case strikes.MoveTactic():
                return strikes.move_tactic(setup, state, move, step)
            case EndNow():
                return state.but(stopped="bell")
        return play.next_turn(setup, state, step)

    def correct(self, setup: Setup, state: State, tracker: Tracker, value: int) -> State:
        return play.correct(setup, state, tracker.key, value)

    def status(self, setup: Setup, state: State) -> Status:
        outcome, result = scoring.ending(setup, state)
        return Status(
            turn=state.turn, limit=state.limit, outcomes={setup.side: outcome}, result=result
        )

    def trackers(self, setup: Setup, state: State) -> Sequence[Tracker]:
        return view.trackers(setup, state)

    def offers(self, setup: Setup, state: State, audience: Audience) -> Sequence[Offer]:
        return offers.offers(setup, state, audience)

    def board(self, setup: Setup, state: State, audience: Audience) -> view.HardeningView:
        return view.board(setup, state, audience)

    def guide(self, setup: Setup, state: State) -> Sequence[Passage]:
        return guide.guide(setup, state)

    def summary(self, setup: Setup) -> Sequence[Line]:
        return guide.summary(setup)

    def briefing(self, setup: Setup) -> Sequence[Slide]:
        return papers.briefing(self.content.slides, setup)

    def uncovered(self, setup: Setup, state: State) -> int | None:
        return view.uncovered(setup, state)

    def rank(self, setup: Setup, standing: Standing) -> tuple[float, ...]:
        values = standing.values
        return (-values.get("instant_loss", 0), values.get("score", 0), values.get("budget", 0))

    def findings(
        self, setup: Setup, state: State, record: Sequence[Entry], audience: Audience
    ) -> Findings:
        return papers.findings(setup, state, audience)

    def policy(self, setup: Setup, state: State, bonus: bool) -> Move:
        return policy.policy(setup, state)

    def faces(self) -> Sequence[Face]:
        costs = self.content.defense_costs
        defenses = [card.face(costs[card.tier]) for card in self.content.defenses]
        return [tactic.face() for tactic in self.content.tactics] + defenses

    def sheet(self, setup: Setup, state: State | None) -> Sequence[Section]:
        return papers.sheet(setup, state)

    def reference(self, setup: Setup, audience: Audience) -> Sequence[Section]:
        return papers.reference(setup, audience)

    def referee_pages(self, setup: Setup) -> Sequence[Section]:
        return papers.referee_pages(setup)
