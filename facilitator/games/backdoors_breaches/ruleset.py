"""Backdoors & Breaches: Competitive, as the engine sees it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Self

from facilitator.engine.cards import Face
from facilitator.engine.chance import Chance
from facilitator.engine.moves import EndNow, Move
from facilitator.engine.offers import Ask, Offer
from facilitator.engine.pages import Audience, Findings, Line, Passage, Section, Slide
from facilitator.engine.record import Entry, Standing, Status
from facilitator.engine.ruleset import Ruleset
from facilitator.engine.step import Step
from facilitator.engine.trackers import Tracker
from facilitator.games.backdoors_breaches import (
    actions,
    guide,
    moves,
    offers,
    own_cards,
    papers,
    policy,
    preparation,
    turns,
    view,
)
from facilitator.games.backdoors_breaches.setup import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    BackdoorsContent,
    BackdoorsOptions,
    Setup,
    form,
    named,
    prepare,
)
from facilitator.games.backdoors_breaches.state import State, ending

RULES: dict[type[Move], Callable[[Setup, State, Any, Step], State]] = {
    moves.PlayPrep: preparation.play_prep,
    moves.SetTrap: preparation.set_trap,
    moves.Spring: preparation.spring,
    moves.ApplyEffect: preparation.enter_effect,
    moves.Aim: preparation.aim,
    moves.Buy: preparation.buy,
    moves.AttackRoll: actions.attack,
    moves.Steal: actions.steal,
    moves.Defend: actions.defend,
    moves.Identify: actions.identify,
}


class BackdoorsBreaches(Ruleset[BackdoorsContent, BackdoorsOptions, Setup, State]):
    content_type = BackdoorsContent
    options_type = BackdoorsOptions
    setup_type = Setup
    state_type = State
    move_types = tuple(RULES)
    side_word = "Player"
    card_kinds = {"attack": "attacks", "detection": "detections", "prep": "preps", "trap": "traps"}
    policy_words = policy.WORDS

    def shares_table(self, options: BackdoorsOptions) -> bool:
        return True

    def side_range(self, options: BackdoorsOptions) -> tuple[int, int]:
        return FEWEST_PLAYERS, MOST_PLAYERS

    def for_options(self, options: BackdoorsOptions) -> Self:
        ruleset = super().for_options(options)
        if ruleset is self:
            return self
        return type(self)(self.about, own_cards.merged(self.content, ruleset.content))

    def form(self, options: BackdoorsOptions) -> Sequence[Ask]:
        return form(self.content, options)

    def prepare(self, options: BackdoorsOptions, chance: Chance) -> Setup:
        return prepare(self.content, options)

    def start(self, setup: Setup, step: Step) -> State:
        return turns.start(setup, step)

    def apply(self, setup: Setup, state: State, move: Move, step: Step) -> State:
        if rule := RULES.get(type(move)):
            return rule(setup, state, move, step)
        if isinstance(move, EndNow):
            return state.but(stopped="bell")
        return turns.next_turn(setup, state, step)

    def correct(self, setup: Setup, state: State, tracker: Tracker, value: int) -> State:
        return turns.correct(setup, state, tracker, value)

    def status(self, setup: Setup, state: State) -> Status:
        outcomes, result = ending(setup, state)
        active = setup.sides[state.seat] if state.turn and not result else None
        return Status(turn=state.turn, outcomes=outcomes, active=active, result=result)

    def trackers(self, setup: Setup, state: State) -> Sequence[Tracker]:
        return turns.trackers(setup, state)

    def offers(self, setup: Setup, state: State, audience: Audience) -> Sequence[Offer]:
        return offers.offers(setup, state)

    def board(self, setup: Setup, state: State, audience: Audience) -> view.BoardView:
        return view.board(setup, state)

    def hands(self, setup: Setup, state: State) -> Mapping[str, Sequence[Face]]:
        return view.hands(setup, state)

    def guide(self, setup: Setup, state: State) -> Sequence[Passage]:
        return guide.guide(setup, state)

    def summary(self, setup: Setup) -> Sequence[Line]:
        return guide.summary(setup)

    def briefing(self, setup: Setup) -> Sequence[Slide]:
        return papers.briefing(self.content.slides, setup)

    def rank(self, setup: Setup, standing: Standing) -> tuple[float, ...]:
        return (standing.outcome == "win", standing.values.get("rp", 0))

    def findings(
        self, setup: Setup, state: State, record: Sequence[Entry], audience: Audience
    ) -> Findings:
        return papers.findings(setup, state, record)

    def policy(self, setup: Setup, state: State, bonus: bool) -> Move:
        return policy.policy(setup, state)

    def faces(self) -> Sequence[Face]:
        content = self.content

        def short(name: str) -> str:
            card = named(content.detections, name)
            return card.name if card else name

        return [
            *(card.face([short(name) for name in card.detections]) for card in content.attacks),
            *(card.face() for card in content.detections),
            *(card.face() for card in content.preps),
            *(card.face(content.numbers.trap_cost) for card in content.traps),
        ]

    def sheet(self, setup: Setup, state: State | None) -> Sequence[Section]:
        return papers.sheet(setup, state)

    def reference(self, setup: Setup, audience: Audience) -> Sequence[Section]:
        return papers.reference(setup, audience)
