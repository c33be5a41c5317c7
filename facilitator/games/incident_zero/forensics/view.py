"""What each audience sees of the case."""

from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import shorten
from typing import Literal

from facilitator.engine.cards import Face
from facilitator.engine.pages import Audience
from facilitator.engine.secrets import Secrets
from facilitator.engine.trackers import Mark, Tracker, turn_track
from facilitator.engine.words import count, listed
from facilitator.games.incident_zero.core import budget_tracker
from facilitator.games.incident_zero.forensics import (
    lab,
    verdict,
)
from facilitator.games.incident_zero.forensics.cards import (
    FULL,
    METERS,
    Investigation,
    Meter,
    Victory,
    wait_words,
)
from facilitator.games.incident_zero.forensics.setup import (
    ForensicsContent,
    Setup,
)
from facilitator.games.incident_zero.forensics.state import Held, State

Condition = Literal["documented", "undocumented", "incomplete", "broken", "planted"]
LONGEST_STORY = 420  # as much as the board can hold


@dataclass(frozen=True)
class Gauge:
    name: str
    value: int
    mark: int


@dataclass(frozen=True)
class Route:
    """One of the victories, as distance to go."""

    title: str
    to_go: int
    gauges: tuple[Gauge, ...]
    note: str


@dataclass(frozen=True)
class Running:
    id: str
    title: str
    done: int
    turns: int
    when: str


@dataclass(frozen=True)
class Exhibit:
    id: str
    title: str
    standing: Condition
    analyzed: bool = False
    lead: bool = False


@dataclass(frozen=True)
class Method:
    id: str
    name: str
    facts: str
    standing: Literal["open", "rush", "running", "done", "closed"]
    key: str = ""


@dataclass(frozen=True)
class CaseView:
    routes: tuple[Route, ...]
    heading: str
    text: str
    points: str
    own: bool = False  # False for rivals, who get nothing below
    finished: bool = False
    running: Running | None = None
    exhibits: tuple[Exhibit, ...] = ()
    red_herrings: int = 0
    methods: tuple[Method, ...] = ()
    chain: tuple[str, ...] = ()
    findings: tuple[tuple[str, str], ...] = ()  # id and title


def board(setup: Setup, state: State, audience: Audience) -> CaseView:
    return (_for_rivals if audience is Audience.RIVALS else _for_the_team)(setup, state)


def _for_rivals(setup: Setup, state: State) -> CaseView:
    routes = tuple(_route(victory, state) for victory in setup.victories)
    most = len(METERS) * len(setup.numbers.point_marks)
    points = f"{verdict.team_points(setup, state)} of {most} points"
    return CaseView(routes, "The case", _summary(setup.story), points)


def _for_the_team(setup: Setup, state: State) -> CaseView:
    public = _for_rivals(setup, state)
    heading, text = public.heading, public.text
    finished = bool(verdict.why_over(setup, state))
    if finished:
        heading, text = "Who it was", setup.case.profile
    elif state.held and (latest := setup.evidence[list(state.held)[-1]]).text:
        heading, text = f"What {latest.id} shows", latest.text
    findings = verdict.earned(setup, state) if finished else []
    return CaseView(
        public.routes,
        heading,
        text,
        public.points,
        own=True,
        finished=finished,
        running=None if finished else _running(setup, state),
        exhibits=exhibits(setup, state),
        red_herrings=len(state.red_herrings),
        methods=tuple(_method(setup, state, card) for card in setup.investigations.values()),
        chain=tuple(t.title for t in setup.case.chain) if finished or setup.chain_known else (),
        findings=tuple((each.id, verdict.finding_title(setup, state, each)) for each in findings),
    )


def _summary(story: tuple[str, ...]) -> str:
    return shorten(" ".join(story), LONGEST_STORY, placeholder="…")


def exhibits(setup: Setup, state: State) -> tuple[Exhibit, ...]:
    shown = [
        Exhibit(
            card,
            setup.evidence[card].title,
            _standing(held),
            analyzed=held.analysis is not None,
            lead=not (held.lead_spent or held.broken),
        )
        for card, held in state.held.items()
    ]
    shown += [Exhibit(card, setup.evidence[card].title, "incomplete") for card in state.incomplete]
    return tuple(shown)


def gaps(victory: Victory, state: State) -> str:
    short = ((m, victory.marks[m] - state.meters[m]) for m in victory.nearest(state.meters))
    return listed(f"{gap} more {METERS[meter]}" for meter, gap in short if gap > 0)


def _standing(held: Held) -> Condition:
    if held.exposed:
        return "planted"
    if held.broken:
        return "broken"
    return "documented" if held.documented else "undocumented"


def _route(victory: Victory, state: State) -> Route:
    gauges = tuple(
        Gauge(METERS[meter], state.meters[meter], victory.marks[meter])
        for meter in victory.nearest(state.meters)
    )
    note = victory.needs.capitalize() if victory.meters < len(victory.marks) else ""
    return Route(victory.title, victory.to_go(state.meters), gauges, note)


def _running(setup: Setup, state: State) -> Running | None:
    if state.job is None:
        return None
    card, left = setup.investigations[state.job.card], state.job.due - state.turn
    when = f"Due {wait_words(left)}" if state.job.due <= state.limit else "Too late"
    return Running(card.id, card.title, card.turns - left, card.turns, when)


def _method(setup: Setup, state: State, card: Investigation) -> Method:
    readiness = lab.readiness(setup, state, card)
    if readiness == "open":
        facts = f"{card.cost} · DC {card.dc} · {count(card.turns, 'turn')}"
        return Method(card.id, card.short, facts, readiness, card.key)
    if readiness == "rush":
        facts = f"Rush {card.rush_cost} · DC {card.dc}"
        return Method(card.id, card.short, facts, readiness, card.key)
    hindered = lab.hindrance(setup, state, card, card.turns)
    return Method(
        card.id, card.short, hindered.brief if hindered else f"Costs {card.cost}", readiness
    )


def faces(content: ForensicsContent) -> Sequence[Face]:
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


def trackers(setup: Setup, state: State) -> Sequence[Tracker]:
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


def _marks(setup: Setup, meter: Meter) -> tuple[Mark, ...]:
    """One for each value that a victory asks of the meter, named for the best that does."""
    names = {v.marks[meter]: v.id for v in reversed(setup.victories) if meter in v.marks}
    return tuple(Mark(value=value, label=name) for value, name in sorted(names.items()))


def secrets(setup: Setup, state: State) -> Secrets:
    seen = (*state.held, *state.incomplete)
    evidence = (card for card in setup.case.pool if card not in seen)
    chain = () if setup.chain_known else setup.case.chain
    return Secrets(
        undiscovered=(*evidence, *(threat.id for threat in chain)),
        tip_offs=(*seen, *(finding.id for finding in verdict.earned(setup, state))),
    )
