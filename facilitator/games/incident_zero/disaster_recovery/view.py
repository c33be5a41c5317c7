"""The trackers, and what each audience sees of the crisis."""

from dataclasses import dataclass
from typing import Literal

from facilitator.engine.pages import Audience
from facilitator.engine.secrets import Secrets
from facilitator.engine.trackers import Mark, Tracker, turn_track
from facilitator.games.incident_zero.core import budget_tracker
from facilitator.games.incident_zero.disaster_recovery import actions, icons, phrases, score, upkeep
from facilitator.games.incident_zero.disaster_recovery.cards import (
    FULL,
    TRACKS,
    TRUSTS,
    Action,
    Event,
    Meter,
    Track,
)
from facilitator.games.incident_zero.disaster_recovery.offers import cards_of
from facilitator.games.incident_zero.disaster_recovery.setup import (
    Item,
    Setup,
)
from facilitator.games.incident_zero.disaster_recovery.state import Standing, State, holds, standing

LOOMS = "looms"


@dataclass(frozen=True)
class Happening:
    kind: Literal["face-down", "scheduled", "blow", "threat"]
    name: str = ""  # this and the card are empty for an audience that may not know them
    card: str = ""


@dataclass(frozen=True)
class Due:
    name: str
    standing: Standing
    in_full: str = ""


@dataclass(frozen=True)
class Hour:
    turn: int
    hours: int | None  # None in overtime
    happenings: tuple[Happening, ...]
    due: tuple[Due, ...]


@dataclass(frozen=True)
class ActionView:
    card: str
    name: str
    deed: str  # its name on the projector
    cost: int
    open: bool
    icon: str
    gain: int  # on its own track, after any brake
    also: str  # its other effects
    turns: int


@dataclass(frozen=True)
class MeterView:
    tracker: Tracker
    icon: str
    moved: int  # so far this turn
    coming: int  # at the start of the next; 0 for players, since face-down events feed it
    note: str = ""
    choices: tuple[ActionView, ...] = ()

    @property
    def looming(self) -> str:
        return self.note if self.note.endswith(LOOMS) else ""


@dataclass(frozen=True)
class Flight:
    name: str
    started: int
    due: int


@dataclass(frozen=True)
class CrisisView:
    turn: int
    finished: bool
    clock: tuple[Hour, ...]
    trusts: tuple[MeterView, ...]
    tracks: tuple[MeterView, ...]
    budget: MeterView
    flight: Flight | None
    ransom: str  # empty where there is no demand
    ransom_open: bool
    reputation: int | None  # None after a collapse
    grade: str
    winning: bool
    to_win: int
    items: tuple[Item, ...]


def thresholds(setup: Setup, meter: Meter) -> list[tuple[int, Event]]:
    """The triggered events that watch this meter, highest first."""
    found = [(c.below[meter], e) for e in setup.triggers for c in e.cases if meter in c.below]
    return sorted(found, key=lambda pair: -pair[0])


def trackers(setup: Setup, state: State) -> list[Tracker]:
    side, numbers = setup.side, setup.numbers
    fixed = "Only a second breach lengthens the game."
    made = [
        budget_tracker(side, state.budget, setup.start["budget"]).but(step=1, shown=False),
        turn_track(side, state.turn, state.limit, fixed=fixed).but(shown=False),
    ]
    bands = tuple(Mark(value=band.least) for band in numbers.track_bands if band.least)
    made += [_meter(setup, track, state.meters[track], bands) for track in TRACKS]
    for trust in TRUSTS:
        marks = [
            Mark(value=0, label="Collapse", tone="bad"),
            Mark(value=numbers.critical, label="Critical", tone="bad"),
        ]
        marks += [
            Mark(value=limit - 1, label="At risk", tone="warn")
            for limit, _ in thresholds(setup, trust)
            if limit - 1 > numbers.critical
        ]
        made.append(_meter(setup, trust, state.meters[trust], tuple(marks)))
    if state.lost_trust:
        return made
    total = _meter(setup, "score", score.reputation(setup, state), (Mark(value=numbers.win),))
    made.append(total.but(label="Reputation", ranked=True))
    if state.stopped:
        # Scripts read `reputation` as the result, so it appears only once the game is scored.
        made.append(total.but(key="reputation", label="Final Reputation", kind="counter", marks=()))
    return made


def _meter(
    setup: Setup, key: Meter | Literal["score"], value: int, marks: tuple[Mark, ...]
) -> Tracker:
    return Tracker(
        side=setup.side,
        key=key,
        label=key.title(),
        value=value,
        kind="meter",
        high=FULL,
        marks=marks,
        step=5,
        shown=False,
        icon="" if key == "score" else icons.METER_ICONS[key],
    )


def board(setup: Setup, state: State, audience: Audience) -> CrisisView:
    over, referee = score.finished(state), audience is Audience.FACILITATOR
    by_key = {tracker.key: tracker for tracker in trackers(setup, state)}
    ahead = upkeep.forecast(setup, state)[0] if referee and not over else state
    own = audience is not Audience.RIVALS
    this_turn = [each.moved for each in state.ledger if own and each.turn == state.turn]

    def gauge(meter: Meter, note: str = "", choices: tuple[ActionView, ...] = ()) -> MeterView:
        moved = sum(each.get(meter, 0) for each in this_turn)
        coming = ahead.meters[meter] - state.meters[meter]
        return MeterView(by_key[meter], icons.METER_ICONS[meter], moved, coming, note, choices)

    slowed = {drag.track: drag.kind for drag in actions.drags(setup, state)}
    flight = state.in_flight
    total = by_key["score"].value if "score" in by_key else None
    return CrisisView(
        turn=state.turn,
        finished=over,
        clock=tuple(_hour(setup, state, t, audience) for t in range(1, state.limit + 1)),
        trusts=tuple(
            gauge(each.meter, _next_danger(setup, state, each.meter)) for each in setup.stakeholders
        ),
        tracks=tuple(
            gauge(track, slowed.get(track, ""), _choices(setup, state, track)) for track in TRACKS
        ),
        budget=gauge("budget"),
        flight=Flight(setup.actions[flight.card].name, flight.turn, flight.due) if flight else None,
        ransom=ransom_standing(setup, state),
        ransom_open=not over and bool(actions.ransom_choices(setup, state)),
        reputation=total,
        grade="Collapse" if total is None else score.grade(setup, total),
        winning=total is not None and total >= setup.numbers.win,
        to_win=setup.numbers.win,
        items=tuple(score.itemised(setup, state)) if own and total is not None else (),
    )


def _choices(setup: Setup, state: State, track: Track) -> tuple[ActionView, ...]:
    def choice(card: Action) -> ActionView:
        others = actions.worth(setup, state, card)
        gain = others.pop(track, 0)
        also = phrases.side_effects(others)
        is_open, icon = not actions.obstacle(setup, state, card), icons.action_icon(card)
        return ActionView(
            card.id,
            card.name,
            phrases.deed(card),
            card.cost,
            is_open,
            icon,
            gain,
            also,
            card.duration,
        )

    return tuple(map(choice, cards_of(setup, track)))


def _next_danger(setup: Setup, state: State, meter: Meter) -> str:
    armed = [(limit, e) for limit, e in thresholds(setup, meter) if e.id not in state.fired]
    # Triggered events lie face up, so the room may be told of one that today's values will set off.
    tomorrow = state.but(turn=state.turn + 1)
    for _, event in armed if state.turn < state.limit and not score.finished(state) else ():
        if any(meter in case.below and holds(setup, tomorrow, case) for case in event.cases):
            return f"{event.name} {LOOMS}"
    return f"{armed[0][1].name} under {armed[0][0]}" if armed else "Collapse at 0"


def _hour(setup: Setup, state: State, turn: int, audience: Audience) -> Hour:
    knows = audience is Audience.FACILITATOR or score.finished(state)
    ransom, hours = setup.ransom, setup.numbers.hours
    happenings = [
        Happening("blow", event.name, event.id)
        for event in setup.triggers
        if state.fired.get(event.id) == turn
    ]
    if state.published_on == turn:
        happenings.append(Happening("blow", "Data leak"))
    elif ransom and state.ransom and state.turn < turn == ransom.terms[state.ransom].published_on:
        happenings.append(Happening("threat", "Data leak"))
    for event in (each for each in setup.schedule if each.turn == turn):
        if audience is Audience.RIVALS:
            happenings.append(Happening("face-down"))
        elif turn <= state.turn:
            happenings.append(Happening("scheduled", event.name, event.id))
        else:
            happenings.append(Happening("face-down", *((event.name, event.id) if knows else ())))
    due = due_on(setup, state, turn)
    return Hour(turn, hours[turn - 1] if turn <= len(hours) else None, tuple(happenings), due)


def due_on(setup: Setup, state: State, turn: int) -> tuple[Due, ...]:
    due = [
        Due(d.short, standing(setup, state, d), d.name) for d in setup.deadlines if d.turn == turn
    ]
    if setup.ransom and turn == setup.ransom.last_turn:
        lapsed = state.ransom == "refuse" and state.ransom_turn > turn
        due.append(Due("Ransom", "missed" if lapsed else "met" if state.ransom else "open"))
    return tuple(due)


def ransom_standing(setup: Setup, state: State) -> str:
    if not setup.ransom:
        return ""
    if state.ransom is None:
        return f"Decide by turn {setup.ransom.last_turn}"
    if state.ransom == "pay":
        return "Paid; keys worked" if state.keys_worked else "Paid; keys failed"
    word = "Negotiated" if state.ransom == "negotiate" else "Refused"
    if state.published_on:
        return f"{word}; data leaked"
    return f"{word}; leak on turn {setup.ransom.terms[state.ransom].published_on}"


def uncovered(setup: Setup, state: State) -> int:
    return state.turn


def secrets(setup: Setup, state: State) -> Secrets:
    met = tuple(event.id for event in setup.schedule if (event.turn or 0) <= state.turn)
    coming = (event.id for event in setup.schedule if event.id not in met)
    return Secrets(undiscovered=tuple(coming), tip_offs=met)
