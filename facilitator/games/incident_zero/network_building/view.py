"""What each audience sees: the network, this turn's cards, the score and the gaps."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from facilitator.engine.cards import Face
from facilitator.engine.pages import Audience, Tone
from facilitator.engine.secrets import Secrets
from facilitator.engine.trackers import Tracker, turn_track
from facilitator.games.incident_zero.core import budget_tracker
from facilitator.games.incident_zero.network_building import (
    turns,
)
from facilitator.games.incident_zero.network_building.cards import Event, change_words
from facilitator.games.incident_zero.network_building.network import Gap, Network, gaps
from facilitator.games.incident_zero.network_building.scoring import Score
from facilitator.games.incident_zero.network_building.setup import (
    BuildingContent,
    Setup,
)
from facilitator.games.incident_zero.network_building.state import (
    State,
    requirement,
    score,
    tier,
)

TIE_BREAKS = ("security", "resilience", "capability")
DERIVED = "Correct the Budget, the card points or the misses, or undo a purchase."


@dataclass(frozen=True)
class CardView:
    text: str
    id: str = ""  # this and the rest are empty where there is no card to show
    title: str = ""
    standing: str = ""
    tone: Tone = "plain"
    icon: str = ""


@dataclass(frozen=True)
class NetworkView:
    network: Network
    offline: int | None
    requirement: CardView
    event: CardView
    score: Score
    tier: str
    goal: str
    gaps: tuple[Gap, ...] | None  # None for players until the end: finding them is the game
    trackers: dict[str, Tracker]


def trackers(setup: Setup, state: State) -> list[Tracker]:
    """The board draws them all, since the network needs its full width."""
    return _trackers(setup, state, score(setup, state))


def _trackers(setup: Setup, state: State, points: Score) -> list[Tracker]:
    def counter(key: str, label: str, value: int, **more: object) -> Tracker:
        return Tracker(side=setup.side, key=key, label=label, value=value, shown=False).but(**more)

    def result(key: str, label: str, value: int, *, ranked: bool = True) -> Tracker:
        return counter(key, label, value, low=None, derived=DERIVED, ranked=ranked)

    found = [
        budget_tracker(setup.side, state.budget, setup.budget).but(
            step=1, shown=False, ranked=False
        ),
        turn_track(setup.side, state.turn, state.limit).but(shown=False),
        counter("card_points", "Card points", state.card_points, low=None),
        counter("missed", "Requirements missed", state.missed),
        result("score", "Score", points.total),
    ]
    if setup.mode == "module":
        return [*found, result("design", f"Design, of {points.most}", points.design)]
    return found + [
        result(part.key, part.title, part.points, ranked=part.key in TIE_BREAKS)
        for part in points.parts
    ]


def board(setup: Setup, state: State, audience: Audience) -> NetworkView:
    points = score(setup, state)
    grade = tier(setup, points)
    veiled = audience is Audience.RIVALS and state.turn > 0
    hidden = CardView("Covered, in case another team has not drawn it yet.")
    return NetworkView(
        network=state.network,
        offline=None if veiled or state.now.settled else turns.offline(state),
        requirement=hidden if veiled else _requirement(setup, state),
        event=hidden if veiled else _event(setup, state),
        score=points,
        tier=grade.title if grade else "",
        goal=_goal(setup),
        gaps=gaps(state.network) if audience is Audience.FACILITATOR or state.finished else None,
        trackers={tracker.key: tracker for tracker in _trackers(setup, state, points)},
    )


def _goal(setup: Setup) -> str:
    if setup.to_win:
        return f"To win, score {setup.to_win}. These five all count"
    return "To win, run all five"


def _requirement(setup: Setup, state: State) -> CardView:
    card = requirement(setup, state)
    if card is None:
        waiting = state.now.reveal_due or not state.turn
        return CardView("What will the business want?" if waiting else "None this turn.")
    met = state.draw.met
    if met is not None:
        standing = turns.result_words(card, met).capitalize()
    elif met := turns.is_met(state, card):
        standing = "Met" + (f": +{card.reward}" if card.reward else "")
    else:
        standing = f"Not met: -{card.penalty}" if card.penalty else f"Worth +{card.reward}"
    tone: Tone = "good" if met else "bad" if card.penalty else "warn"
    return CardView(card.test, card.id, card.title, standing, tone, card.icon)


def _event(setup: Setup, state: State) -> CardView:
    event = setup.events.get(state.draw.event or "")
    if event is None:
        if state.turn < setup.first_event:
            return CardView(f"Events start on turn {setup.first_event}.")
        return CardView("What will go wrong?" if state.now.reveal_due else "None this turn.")
    return replace(_drawn_event(setup, state, event), icon=event.icon)


def _drawn_event(setup: Setup, state: State, event: Event) -> CardView:
    if verdict := state.draw.verdict:
        standing = "No change" if event.effect == "test" else "Settled"
        if verdict.points or verdict.budget:
            standing = change_words(verdict.points, 0 if verdict.points else verdict.budget)
        return CardView(verdict.note, event.id, event.title, standing, verdict.tone)
    verdict = turns.outlook(setup, state, event)
    if verdict.tone == "good":
        return CardView(verdict.note, event.id, event.title, "Answered", "good")
    if event.effect == "discount" and state.now.discount_used:
        return CardView(event.rule, event.id, event.title, "Used")
    standing = "Choose" if event.is_choice else "This turn"
    return CardView(event.rule, event.id, event.title, standing, "warn")


def faces(content: BuildingContent) -> Sequence[Face]:
    return [
        *(card.face() for card in content.servers),
        *(card.face() for card in content.devices),
        *(card.face() for card in content.architectures),
        *(card.face() for card in content.assets),
        *(card.face() for card in content.requirements),
        *(card.face() for card in content.events),
    ]


def uncovered(setup: Setup, state: State) -> int:
    return state.turn


def secrets(setup: Setup, state: State) -> Secrets:
    """The cards whose order is fixed, as far as the turns that are left can reach."""
    drawn = [card for draw in state.draws for card in (draw.requirement, draw.event)]
    reach = state.limit - state.turn + 1
    coming = [
        [card for card in order if card not in drawn][:reach]
        for order in (setup.requirement_order, setup.event_order)
    ]
    return Secrets(undiscovered=(*coming[0], *coming[1]), tip_offs=tuple(filter(None, drawn)))
