"""Forensics, as the engine sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from facilitator.engine.cards import Face
from facilitator.engine.chance import Chance
from facilitator.engine.moves import EndNow, Move, NextTurn
from facilitator.engine.offers import Ask, Offer
from facilitator.engine.pages import Audience, Findings, Line, Passage, Section, Slide
from facilitator.engine.record import Entry, Standing, Status
from facilitator.engine.ruleset import Ruleset
from facilitator.engine.step import Step
from facilitator.engine.trackers import Mark, Tracker, turn_track
from facilitator.games.incident_zero.core import budget_tracker
from facilitator.games.incident_zero.forensics import (
    debrief,
    form,
    guide,
    moves,
    offers,
    papers,
    play,
    policy,
    verdict,
    view,
)
from facilitator.games.incident_zero.forensics.cards import FULL, METERS, Meter
from facilitator.games.incident_zero.forensics.setup import (
    ForensicsContent,
    ForensicsOptions,
    Setup,
    prepare,
)
from facilitator.games.incident_zero.forensics.state import State


class Forensics(Ruleset[ForensicsContent, ForensicsOptions, Setup, State]):
    content_type = ForensicsContent
    options_type = ForensicsOptions
    setup_type = Setup
    state_type = State
    move_types = (
        moves.Investigate,
        moves.Analyze,
        moves.FollowLead,
        moves.Interpret,
        moves.Redocument,
        moves.Pass,
        moves.CloseCase,
        moves.Advance,
    )
    race_is_secret = True
    card_kinds = {"evidence": "evidence", "threat": "threats"}
    policy_words = policy.WORDS

    def form(self, options: ForensicsOptions) -> Sequence[Ask]:
        return form.form(self.content, options)

    def first_game(self) -> Mapping[str, Any]:
        return {"cards": "dealt"}

    def prepare(self, options: ForensicsOptions, chance: Chance) -> Setup:
        return prepare(self.content, options, chance)

    def start(self, setup: Setup, step: Step) -> State:
        return play.start(setup)

    def apply(self, setup: Setup, state: State, move: Move, step: Step) -> State:
        match move:
            case EndNow():
                return verdict.settle(setup, state.but(stopped="bell"), step)
            case moves.CloseCase():
                return play.close_case(setup, state, move, step)
            case moves.Advance():
                return play.next_turn(setup, state, move, step)
            case NextTurn():
                return play.next_turn(setup, state, moves.Advance(), step)
        return play.act(setup, state, move, step)

    def correct(self, setup: Setup, state: State, tracker: Tracker, value: int) -> State:
        return play.correct(setup, state, tracker.key, value)

    def status(self, setup: Setup, state: State) -> Status:
        outcome, result = verdict.ending(setup, state)
        return Status(
            turn=state.turn, limit=state.limit, outcomes={setup.side: outcome}, result=result
        )

    def trackers(self, setup: Setup, state: State) -> Sequence[Tracker]:
        side = setup.side
        meters = [
            Tracker(
                side=side,
                key=meter,
                label=name,
                kind="meter",
                value=state.meters[meter],
                high=FULL,
                marks=_marks(setup, meter),
                step=5,
                ranked=True,
            )
            for meter, name in METERS.items()
        ]
        budget = budget_tracker(side, state.budget, setup.budget).but(ranked=False)
        return [budget, turn_track(side, state.turn, state.limit), *meters]

    def offers(self, setup: Setup, state: State, audience: Audience) -> Sequence[Offer]:
        return offers.offers(setup, state, audience)

    def board(self, setup: Setup, state: State, audience: Audience) -> view.CaseView:
        return view.board(setup, state, audience)

    def guide(self, setup: Setup, state: State) -> Sequence[Passage]:
        return guide.guide(setup, state)

    def summary(self, setup: Setup) -> Sequence[Line]:
        return guide.summary(setup)

    def briefing(self, setup: Setup) -> Sequence[Slide]:
        return papers.briefing(self.content.slides, setup)

    def rank(self, setup: Setup, standing: Standing) -> tuple[float, ...]:
        return (verdict.points(setup, standing.values),)

    def findings(
        self, setup: Setup, state: State, record: Sequence[Entry], audience: Audience
    ) -> Findings:
        return debrief.findings(setup, state, audience)

    def policy(self, setup: Setup, state: State, bonus: bool) -> Move:
        return policy.policy(setup, state, bonus)

    def faces(self) -> Sequence[Face]:
        content = self.content
        methods = content.investigations
        return [
            *(card.face(content.credentials) for card in methods),
            *(
                card.face([m.id for m in methods if card.id in m.yields] or list(card.sources))
                for card in content.evidence
            ),
            *(card.face() for card in content.findings),
            *(threat.face() for threat in content.threats),
        ]

    def sheet(self, setup: Setup, state: State | None) -> Sequence[Section]:
        return papers.sheet(setup, state)

    def reference(self, setup: Setup, audience: Audience) -> Sequence[Section]:
        return papers.reference(setup, audience)

    def referee_pages(self, setup: Setup) -> Sequence[Section]:
        return papers.referee_pages(setup)


def _marks(setup: Setup, meter: Meter) -> tuple[Mark, ...]:
    """One for each value that a victory asks of the meter, named for the best that does."""
    names = {v.marks[meter]: v.id for v in reversed(setup.victories) if meter in v.marks}
    return tuple(Mark(value=value, label=name) for value, name in sorted(names.items()))
