"""Incident Response, as the engine sees it."""

from collections.abc import Sequence

from facilitator.engine.cards import Face
from facilitator.engine.chance import Chance
from facilitator.engine.moves import EndNow, Move
from facilitator.engine.offers import Ask, Offer
from facilitator.engine.pages import Audience, Findings, Line, Passage, Section, Slide
from facilitator.engine.record import Entry, Standing, Status
from facilitator.engine.ruleset import Ruleset
from facilitator.engine.step import Step
from facilitator.engine.trackers import Tracker, turn_track
from facilitator.games.incident_zero.core import budget_tracker
from facilitator.games.incident_zero.incident_response import guide, papers, play, policy, view
from facilitator.games.incident_zero.incident_response.play import State
from facilitator.games.incident_zero.incident_response.setup import (
    ResponseContent,
    ResponseOptions,
    Setup,
    form,
    prepare,
)


class IncidentResponse(Ruleset[ResponseContent, ResponseOptions, Setup, State]):
    content_type = ResponseContent
    options_type = ResponseOptions
    setup_type = Setup
    state_type = State
    move_types = (play.Investigate, play.Deploy, play.Contain, play.Reward, play.GiveClue)
    race_is_secret = True
    card_kinds = {"threat": "threats", "defense": "defenses"}
    policy_words = policy.WORDS

    def form(self, options: ResponseOptions) -> Sequence[Ask]:
        return form(self.content, options)

    def prepare(self, options: ResponseOptions, chance: Chance) -> Setup:
        return prepare(self.content, options, chance)

    def start(self, setup: Setup, step: Step) -> State:
        return play.start(setup, step)

    def blind(self, setup: Setup) -> bool:
        return setup.solo

    def apply(self, setup: Setup, state: State, move: Move, step: Step) -> State:
        match move:
            case play.Investigate():
                return play.investigate(setup, state, move, step)
            case play.Deploy():
                return play.deploy(setup, state, move, step)
            case play.Contain():
                return play.contain(setup, state, step)
            case play.Reward():
                return play.reward(setup, state, move, step)
            case play.GiveClue():
                return play.give_clue(setup, state, move, step)
            case EndNow():
                return state.but(stopped="bell")
        return play.next_turn(setup, state, step)

    def correct(self, setup: Setup, state: State, tracker: Tracker, value: int) -> State:
        return play.correct(setup, state, tracker.key, value)

    def status(self, setup: Setup, state: State) -> Status:
        outcome, result = play.ending(setup, state)
        return Status(
            turn=state.turn, limit=state.limit, outcomes={setup.side: outcome}, result=result
        )

    def trackers(self, setup: Setup, state: State) -> Sequence[Tracker]:
        side, numbers = setup.side, setup.numbers
        two_turns = 2 * (numbers.investigate + numbers.active_breach)
        return [
            budget_tracker(side, state.budget, setup.budget, low_at=two_turns),
            turn_track(side, state.turn, state.limit),
            Tracker(
                side=side,
                key="revealed",
                label="Links revealed",
                value=state.revealed,
                high=len(setup.chain),
                scale=len(setup.chain),
                ranked=True,
            ),
            Tracker(
                side=side,
                key="uncontained",
                label="Uncontained threats",
                value=len(state.uncontained),
            ),
            Tracker(
                side=side,
                key="successes",
                label="Successes on this link",
                value=state.successes,
                high=numbers.successes - 1,
                shown=False,
            ),
        ]

    def offers(self, setup: Setup, state: State, audience: Audience) -> Sequence[Offer]:
        return view.offers(setup, state)

    def board(self, setup: Setup, state: State, audience: Audience) -> view.ChainView:
        return view.board(setup, state, audience)

    def guide(self, setup: Setup, state: State) -> Sequence[Passage]:
        return guide.guide(setup, state)

    def summary(self, setup: Setup) -> Sequence[Line]:
        return guide.summary(setup)

    def briefing(self, setup: Setup) -> Sequence[Slide]:
        return papers.briefing(self.content.slides, setup)

    def rank(self, setup: Setup, standing: Standing) -> tuple[float, ...]:
        won = standing.outcome == "win"
        revealed, budget = standing.values.get("revealed", 0), standing.values.get("budget", 0)
        if setup.house.rank_by_sum or setup.tournament:
            return (won, revealed + budget, -standing.turn)
        return (won, -standing.turn if won else revealed, budget)

    def findings(
        self, setup: Setup, state: State, record: Sequence[Entry], audience: Audience
    ) -> Findings:
        return papers.findings(setup, state, record, audience)

    def policy(self, setup: Setup, state: State, bonus: bool) -> Move:
        return policy.policy(setup, state, bonus)

    def faces(self) -> Sequence[Face]:
        costs = self.content.defense_costs
        defenses = [card.face(costs[card.tier]) for card in self.content.defenses]
        return [threat.face() for threat in self.content.threats] + defenses

    def sheet(self, setup: Setup, state: State | None) -> Sequence[Section]:
        return papers.sheet(setup, state)

    def reference(self, setup: Setup, audience: Audience) -> Sequence[Section]:
        return papers.reference(setup, audience)

    def referee_pages(self, setup: Setup) -> Sequence[Section]:
        return papers.referee_pages(setup)
