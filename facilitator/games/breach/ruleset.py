"""Breach, as the engine sees it."""

from collections.abc import Mapping, Sequence

from facilitator.engine.cards import Face
from facilitator.engine.chance import Chance
from facilitator.engine.errors import Refusal, require
from facilitator.engine.moves import EndNow, Move, NextTurn
from facilitator.engine.offers import Ask, Offer
from facilitator.engine.pages import Audience, Findings, Line, Passage, Section, Slide
from facilitator.engine.record import Entry, Outcome, Standing, Status
from facilitator.engine.ruleset import Ruleset
from facilitator.engine.step import Step
from facilitator.engine.trackers import Tracker
from facilitator.games.breach import (
    effects,
    guide,
    moves,
    offers,
    palette,
    papers,
    play,
    policy,
    view,
)
from facilitator.games.breach.cards import LANES, ROLES, lane_assignments
from facilitator.games.breach.setup import BreachContent, BreachOptions, Setup, form, prepare
from facilitator.games.breach.state import State, ending, resolve_order


class Breach(Ruleset[BreachContent, BreachOptions, Setup, State]):
    content_type = BreachContent
    options_type = BreachOptions
    setup_type = Setup
    state_type = State
    move_types = moves.MOVES
    side_word = "Player"
    card_kinds = {"breach card": "cards", "lane effect": "lane_effects", "persona": "personas"}
    outcome_names = ("defender", "attacker", "draw")
    policy_words = policy.WORDS

    def shares_table(self, options: BreachOptions) -> bool:
        return True

    def side_range(self, options: BreachOptions) -> tuple[int, int]:
        return (2, 2)

    def form(self, options: BreachOptions) -> Sequence[Ask]:
        return form(self.content, options)

    def prepare(self, options: BreachOptions, chance: Chance) -> Setup:
        return prepare(self.content, options, chance)

    def start(self, setup: Setup, step: Step) -> State:
        return play.start(setup, step)

    def apply(self, setup: Setup, state: State, move: Move, step: Step) -> State:
        match move:
            case EndNow():
                return state.but(ended="bell")
            case moves.Concede():
                return play.concede(setup, state, move, step)
            case moves.Target():
                return effects.pick_target(setup, state, move, step)
            case _ if state.owed is not None:
                title = effects.ability_of(setup, state, state.owed).title
                raise Refusal(f"{setup.sides[state.owed.seat]} must pick a target for {title}.")
            case NextTurn():
                return play.next_turn(setup, state, step)
            case moves.Mulligan():
                return play.mulligan(setup, state, move, step)
        require(state.turn, "Start turn 1 first.")
        match move:
            case moves.Commit():
                return play.commit(setup, state, move, step)
            case moves.Play():
                return play.play(setup, state, move, step)
            case moves.OffSurface():
                return play.off_surface(setup, state, move, step)
            case moves.UsePersona():
                return effects.use_persona(setup, state, move, step)
            case moves.PowerEffect():
                return palette.power(setup, state, move, step)
            case moves.CardEffect():
                return palette.card_effect(setup, state, move, step)
            case moves.EnergyEffect():
                return palette.energy(setup, state, move, step)
            case moves.LaneTotals():
                return palette.lane_totals(setup, state, move, step)
        require(resolve_order(setup, state), "No card is waiting to resolve.")
        return effects.resolve(setup, state, step)

    def correct(self, setup: Setup, state: State, tracker: Tracker, value: int) -> State:
        return play.correct(setup, state, setup.sides.index(tracker.side), tracker.key, value)

    def status(self, setup: Setup, state: State) -> Status:
        outcomes: dict[str, Outcome | None] = dict.fromkeys(setup.sides)
        result = ""
        if state.finished:
            winner, result = ending(setup, state)
            for seat, side in enumerate(setup.sides):
                outcomes[side] = "draw" if winner is None else "win" if seat == winner else "loss"
        return Status(turn=state.turn, limit=setup.turns, outcomes=outcomes, result=result)

    def trackers(self, setup: Setup, state: State) -> Sequence[Tracker]:
        return view.trackers(setup, state)

    def offers(self, setup: Setup, state: State, audience: Audience) -> Sequence[Offer]:
        return offers.offers(setup, state)

    def board(self, setup: Setup, state: State, audience: Audience) -> view.LanesView:
        return view.board(setup, state)

    def hands(self, setup: Setup, state: State) -> Mapping[str, Sequence[Face]]:
        if not setup.secret_hands:
            return {}
        return {
            side: [setup.cards[each].face() for each in player.hand]
            for side, player in zip(setup.sides, state.players, strict=True)
        }

    def guide(self, setup: Setup, state: State) -> Sequence[Passage]:
        return guide.guide(setup, state)

    def summary(self, setup: Setup) -> Sequence[Line]:
        return guide.summary(setup)

    def briefing(self, setup: Setup) -> Sequence[Slide]:
        return papers.briefing(self.content.slides, setup)

    def rank(self, setup: Setup, standing: Standing) -> tuple[float, ...]:
        result = {"win": 1, "loss": -1}.get(standing.outcome or "", 0)
        total = sum(standing.values.get(f"lane:{lane}", 0) for lane in LANES)
        return (result, standing.values.get("lanes", 0), total)

    def findings(
        self, setup: Setup, state: State, record: Sequence[Entry], audience: Audience
    ) -> Findings:
        return papers.findings(setup, state)

    def policy(self, setup: Setup, state: State, bonus: bool) -> Move:
        return policy.policy(setup, state)

    def outcome_name(self, setup: Setup, status: Status) -> str:
        sides = zip(ROLES, setup.sides, strict=True)
        return next((role for role, side in sides if status.outcomes[side] == "win"), "draw")

    def faces(self) -> Sequence[Face]:
        return [
            *(card.face() for card in self.content.cards),
            *(effect.face() for effect in self.content.lane_effects),
            *(persona.face() for persona in self.content.personas),
            *lane_assignments(),
        ]

    def sheet(self, setup: Setup, state: State | None) -> Sequence[Section]:
        return papers.sheet(setup, state)

    def reference(self, setup: Setup, audience: Audience) -> Sequence[Section]:
        return papers.reference(setup, audience)
