"""Network Building, as the engine sees it."""

from collections.abc import Mapping, Sequence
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
from facilitator.games.incident_zero.network_building import (
    building,
    guide,
    offers,
    papers,
    policy,
    turns,
    view,
)
from facilitator.games.incident_zero.network_building.setup import (
    BuildingContent,
    BuildingOptions,
    Setup,
    form,
    prepare,
)
from facilitator.games.incident_zero.network_building.state import State, ending


class NetworkBuilding(Ruleset[BuildingContent, BuildingOptions, Setup, State]):
    content_type = BuildingContent
    options_type = BuildingOptions
    setup_type = Setup
    state_type = State
    move_types = (
        building.PlaceServer,
        building.PlaceDevice,
        building.ChooseArchitecture,
        building.Host,
        building.MoveService,
        building.Upgrade,
        turns.Reveal,
        turns.Pay,
        turns.Recall,
        turns.Judge,
    )
    # A team that is turns ahead holds the cards that the others will draw.
    race_is_secret = True
    boxes_by_turn = False
    card_kinds = {
        "server": "servers",
        "device": "devices",
        "requirement": "requirements",
        "network event": "events",
    }
    policy_words = policy.WORDS

    def form(self, options: BuildingOptions) -> Sequence[Ask]:
        return form(self.content, options)

    def first_game(self) -> Mapping[str, Any]:
        return {"cards": "dealt"}

    def prepare(self, options: BuildingOptions, chance: Chance) -> Setup:
        return prepare(self.content, options, chance)

    def start(self, setup: Setup, step: Step) -> State:
        return State(limit=setup.turns, budget=setup.budget)

    def uncovered(self, setup: Setup, state: State) -> int:
        return state.turn

    def apply(self, setup: Setup, state: State, move: Move, step: Step) -> State:
        return turns.note_rivals(self._apply(setup, state, move, step), step)

    def _apply(self, setup: Setup, state: State, move: Move, step: Step) -> State:
        match move:
            case building.PlaceServer():
                return building.place_server(setup, state, move, step)
            case building.PlaceDevice():
                return building.place_device(setup, state, move, step)
            case building.ChooseArchitecture():
                return building.choose_architecture(setup, state, move, step)
            case building.Host():
                return building.host(setup, state, move, step)
            case building.MoveService():
                return building.move_service(setup, state, move, step)
            case building.Upgrade():
                return building.upgrade(setup, state, move, step)
            case turns.Reveal():
                return turns.reveal(setup, state, move, step)
            case turns.Pay():
                return turns.pay_for_event(setup, state, step)
            case turns.Recall():
                return turns.recall(setup, state, move, step)
            case turns.Judge():
                return turns.judge(setup, state, move, step)
            case EndNow():
                return state.but(stopped="bell")
        return turns.next_turn(setup, state, step)

    def correct(self, setup: Setup, state: State, tracker: Tracker, value: int) -> State:
        return state.but(**{"limit" if tracker.key == "turns" else tracker.key: value})

    def status(self, setup: Setup, state: State) -> Status:
        outcome, result = ending(setup, state)
        return Status(
            turn=state.turn, limit=state.limit, outcomes={setup.side: outcome}, result=result
        )

    def trackers(self, setup: Setup, state: State) -> Sequence[Tracker]:
        return view.trackers(setup, state)

    def offers(self, setup: Setup, state: State, audience: Audience) -> Sequence[Offer]:
        return offers.offers(setup, state)

    def board(self, setup: Setup, state: State, audience: Audience) -> view.NetworkView:
        return view.board(setup, state, audience)

    def guide(self, setup: Setup, state: State) -> Sequence[Passage]:
        return guide.guide(setup, state)

    def summary(self, setup: Setup) -> Sequence[Line]:
        return guide.summary(setup)

    def briefing(self, setup: Setup) -> Sequence[Slide]:
        return papers.briefing(self.content.slides, setup)

    def rank(self, setup: Setup, standing: Standing) -> tuple[float, ...]:
        keys = ("score", *view.TIE_BREAKS) if setup.mode == "standalone" else ("score",)
        return (standing.outcome != "loss", *(standing.values.get(key, 0) for key in keys))

    def findings(
        self, setup: Setup, state: State, record: Sequence[Entry], audience: Audience
    ) -> Findings:
        return papers.findings(setup, state, record)

    def policy(self, setup: Setup, state: State, bonus: bool) -> Move:
        return policy.policy(setup, state)

    def faces(self) -> Sequence[Face]:
        content = self.content
        return [
            *(card.face() for card in content.servers),
            *(card.face() for card in content.devices),
            *(card.face() for card in content.architectures),
            *(card.face() for card in content.assets),
            *(card.face() for card in content.requirements),
            *(card.face() for card in content.events),
        ]

    def sheet(self, setup: Setup, state: State | None) -> Sequence[Section]:
        return papers.sheet(setup, state)

    def reference(self, setup: Setup, audience: Audience) -> Sequence[Section]:
        return papers.reference(setup, audience)

    def referee_pages(self, setup: Setup) -> Sequence[Section]:
        return papers.referee_pages(setup)
