"""APT, as the engine sees it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property, partial

from facilitator.engine.cards import Face
from facilitator.engine.chance import Chance
from facilitator.engine.errors import Refusal
from facilitator.engine.moves import EndNow, Move, NextTurn
from facilitator.engine.offers import Ask, Offer
from facilitator.engine.pages import Audience, Findings, Line, Passage, Section, Slide
from facilitator.engine.record import Entry, Standing, Status
from facilitator.engine.ruleset import Ruleset
from facilitator.engine.step import Step
from facilitator.engine.trackers import Tracker
from facilitator.games.apt import (
    attacks,
    effects,
    guide,
    hands,
    moves,
    offers,
    papers,
    policy,
    tracking,
    turns,
    view,
)
from facilitator.games.apt.cards import Control, Project, Threat, Vuln
from facilitator.games.apt.setup import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    AptContent,
    AptOptions,
    Deck,
    Setup,
    checked_deck,
    form,
    prepare,
)
from facilitator.games.apt.state import State, ending


class Apt(Ruleset[AptContent, AptOptions, Setup, State]):
    content_type = AptContent
    options_type = AptOptions
    setup_type = Setup
    state_type = State
    move_types = moves.MOVE_TYPES
    side_word = "Player"
    card_kinds = {
        "project": "projects",
        "vuln": "vulns",
        "apt-threat": "threats",
        "control": "controls",
    }
    policy_words = policy.WORDS

    @cached_property
    def _deck(self) -> Callable[[int], Deck]:
        """By the number of players. A simulation prepares thousands of games from one deck."""
        return cache(partial(checked_deck, self.content))

    def form(self, options: AptOptions) -> Sequence[Ask]:
        return form(options)

    def prepare(self, options: AptOptions, chance: Chance) -> Setup:
        return prepare(self.content, self._deck, options, chance)

    def start(self, setup: Setup, step: Step) -> State:
        return turns.start(setup, step)

    def shares_table(self, options: AptOptions) -> bool:
        return True

    def side_range(self, options: AptOptions) -> tuple[int, int]:
        return (FEWEST_PLAYERS, MOST_PLAYERS)

    def apply(self, setup: Setup, state: State, move: Move, step: Step) -> State:
        if state.ddos_target is not None:
            state = state.but(ddos_target=None)
        match move:
            case NextTurn():
                return turns.next_turn(setup, state, step)
            case moves.Lay():
                return turns.lay(setup, state, move, step)
            case moves.Discard():
                return turns.discard(setup, state, move, step)
            case EndNow():
                return state.but(stopped=True)
        return (_from_hand if setup.dealt else _on_table)(setup, state, move, step)

    def correct(self, setup: Setup, state: State, tracker: Tracker, value: int) -> State:
        return tracking.correct(setup, state, tracker, value)

    def status(self, setup: Setup, state: State) -> Status:
        active = setup.sides[state.active] if state.turn else None
        outcomes, result = ending(setup, state)
        return Status(turn=state.turn, outcomes=outcomes, active=active, result=result)

    def trackers(self, setup: Setup, state: State) -> Sequence[Tracker]:
        seats = range(len(setup.sides))
        return [tracker for seat in seats for tracker in tracking.trackers(setup, state, seat)]

    def offers(self, setup: Setup, state: State, audience: Audience) -> Sequence[Offer]:
        return offers.offers(setup, state)

    def board(self, setup: Setup, state: State, audience: Audience) -> view.RowsView:
        return view.board(setup, state)

    def guide(self, setup: Setup, state: State) -> Sequence[Passage]:
        return guide.guide(setup, state)

    def hands(self, setup: Setup, state: State) -> Mapping[str, Sequence[Face]]:
        if not setup.dealt or setup.open_hands:
            return {}
        return {
            side: [setup.deck.card(card).face() for card in player.hand]
            for side, player in zip(setup.sides, state.players, strict=True)
        }

    def summary(self, setup: Setup) -> Sequence[Line]:
        return guide.summary(setup)

    def briefing(self, setup: Setup) -> Sequence[Slide]:
        return papers.briefing(self.content.slides, setup)

    def rank(self, setup: Setup, standing: Standing) -> tuple[float, ...]:
        values = standing.values
        return (standing.outcome == "win", values.get("initiatives", 0), values.get("projects", 0))

    def findings(
        self, setup: Setup, state: State, record: Sequence[Entry], audience: Audience
    ) -> Findings:
        return papers.findings(setup, state)

    def policy(self, setup: Setup, state: State, bonus: bool) -> Move:
        return policy.policy(setup, state)

    def faces(self) -> Sequence[Face]:
        content = self.content
        cards: list[Vuln | Threat | Control | Project]
        cards = [*content.vulns, *content.threats, *content.controls, *content.projects]
        return [card.face() for card in cards]

    def sheet(self, setup: Setup, state: State | None) -> Sequence[Section]:
        return papers.sheet(setup, state)

    def reference(self, setup: Setup, audience: Audience) -> Sequence[Section]:
        return papers.reference(setup, audience)


def _from_hand(setup: Setup, state: State, move: Move, step: Step) -> State:
    match move:
        case moves.Play():
            return hands.play(setup, state, move, step)
        case moves.Respond():
            return hands.respond(setup, state, move, step)
    raise Refusal(f"'{move.do}' is for physical cards. With dealt ones, use 'play' and 'respond'.")


def _on_table(setup: Setup, state: State, move: Move, step: Step) -> State:
    match move:
        case moves.RecordVuln():
            return turns.record_vuln(setup, state, move, step)
        case moves.Mitigate():
            return turns.mitigate(setup, state, move, step)
        case moves.RemoveBackdoor():
            return turns.remove_backdoor(setup, state, move, step)
        case moves.Attack():
            return attacks.attack(setup, state, move, step)
        case moves.Special():
            return effects.special(setup, state, move, step)
    raise Refusal(
        f"'{move.do}' is for dealt cards. With physical ones, use 'mitigate' or 'attack'."
    )
