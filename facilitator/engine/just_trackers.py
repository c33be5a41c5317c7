"""Just trackers: nothing is enforced. It also holds the totals of a table that plays on paper."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import Field

from facilitator.engine.errors import Refusal, require
from facilitator.engine.model import Frozen, Name
from facilitator.engine.moves import Amount, EndNow, Justified, Move, NextTurn
from facilitator.engine.offers import Ask, Offer, Option, justification_asks
from facilitator.engine.pages import Audience, Passage
from facilitator.engine.record import OUTCOME_WORDS, Outcome, Status
from facilitator.engine.rolls import Check, Modifier, justification
from facilitator.engine.ruleset import Referee
from facilitator.engine.secrets import Secrets
from facilitator.engine.step import Step
from facilitator.engine.trackers import Tracker
from facilitator.engine.words import quoted

USUAL_TARGET = 11
MOST_TRACKERS = 60


class Tracked(Frozen):
    turn: int
    outcomes: dict[str, Outcome | None]
    trackers: tuple[Tracker, ...]


class FreeRoll(Justified):
    do: Literal["roll"] = "roll"
    target: Amount = USUAL_TARGET
    modifier: Amount = 0


class AddTracker(Move):
    do: Literal["add-tracker"] = "add-tracker"
    name: Name
    kind: Literal["counter", "meter", "cooldown"] = "counter"
    value: Amount = 0
    full: int = Field(100, ge=1, le=9999)


class RemoveTracker(Move):
    do: Literal["remove-tracker"] = "remove-tracker"
    tracker: str


class Totals(Move):
    """What a results slip says. Anything left out stays as it is."""

    do: Literal["totals"] = "totals"
    turn: int | None = Field(None, ge=0, le=999)
    values: dict[str, Amount] = {}
    outcome: Outcome | Literal["playing"] | None = None


def untethered(status: Status, trackers: Sequence[Tracker]) -> Tracked:
    """A refereed position with its rules taken away."""
    free = tuple(each.but(derived="", shown=True) for each in trackers)
    return Tracked(turn=status.turn, outcomes=status.outcomes, trackers=free)


def _cooled(tracker: Tracker) -> Tracker:
    return tracker.but(value=max(0, tracker.value - 1)) if tracker.kind == "cooldown" else tracker


def _find(state: Tracked, side: str, key: str) -> Tracker:
    for tracker in state.trackers:
        if (tracker.side, tracker.key) == (side, key):
            return tracker
    raise Refusal(f"{side} has no tracker {quoted(key)}.")


def _add(setup: Any, state: Tracked, move: AddTracker, step: Step) -> Tracked:
    side, key = _side(state, move), move.name.casefold()
    taken = {name for t in state.trackers if t.side == side for name in (t.key, t.label.casefold())}
    require(key not in taken, f"{side} already has a tracker named {move.name}.")
    require(len(state.trackers) < MOST_TRACKERS, f"A table holds {MOST_TRACKERS} trackers at most.")
    step.name(f"Add {move.name}")
    tracker = Tracker(
        side=side,
        key=key,
        label=move.name,
        kind=move.kind,
        value=move.value,
        low=None if move.kind == "counter" else 0,
        high=max(move.full, move.value) if move.kind == "meter" else None,
    )
    return state.but(trackers=(*state.trackers, tracker.but(value=tracker.clamp(move.value))))


def _side(state: Tracked, move: Move) -> str:
    return move.by or next(iter(state.outcomes))


def _next_turn(setup: Any, state: Tracked, move: NextTurn, step: Step) -> Tracked:
    step.announce(f"Turn {state.turn + 1} begins.")
    return state.but(turn=state.turn + 1, trackers=tuple(map(_cooled, state.trackers)))


def _end_now(setup: Any, state: Tracked, move: EndNow, step: Step) -> Tracked:
    unmarked = "loss" if "win" in state.outcomes.values() else "draw"
    return state.but(outcomes={side: each or unmarked for side, each in state.outcomes.items()})


def _roll(setup: Any, state: Tracked, move: FreeRoll, step: Step) -> Tracked:
    step.name("Roll")
    modifiers = justification(move.reasoning, move.tool)
    if move.modifier:
        modifiers.append(Modifier(label="other", value=move.modifier))
    check = Check(label="Roll", target=move.target, modifiers=modifiers, judged=True)
    step.roll(check, open_odds=True)
    return state


def _remove(setup: Any, state: Tracked, move: RemoveTracker, step: Step) -> Tracked:
    gone = _find(state, _side(state, move), move.tracker)
    step.name(f"Remove {gone.label}")
    return state.but(trackers=tuple(each for each in state.trackers if each is not gone))


def _totals(setup: Any, state: Tracked, move: Totals, step: Step) -> Tracked:
    step.name("Totals")
    side, said = _side(state, move), []
    if move.turn is not None:
        limit = status(None, state).limit or move.turn
        # Some games run into overtime, but twice the limit is a slip of the finger.
        require(move.turn <= 2 * limit, f"Turn {move.turn} is far past the limit of {limit}.")
        state = state.but(turn=move.turn)
        said.append(f"turn {move.turn}")
    for key, value in move.values.items():
        tracker = _find(state, side, key)
        nearest = tracker.clamp(value)
        bound = "below" if nearest > value else "above"
        require(nearest == value, f"{tracker.label} cannot be {bound} {nearest}.")
        state = correct(None, state, tracker, value)
        said.append(f"{tracker.label} {value}")
    if move.outcome:
        was_playing = None in state.outcomes.values()
        outcome = None if move.outcome == "playing" else move.outcome
        state = state.but(outcomes={**state.outcomes, side: outcome})
        # The result that ends the game is announced with everyone else's.
        ends_game = was_playing and None not in state.outcomes.values()
        said += [] if ends_game else [OUTCOME_WORDS[outcome].lower()]
    if said or not move.outcome:
        step.announce(f"{side}: {', '.join(said) or 'no change'}.")
    return state


def correct(setup: Any, state: Tracked, tracker: Tracker, value: int) -> Tracked:
    changed = _find(state, tracker.side, tracker.key)
    trackers = (t.but(value=value) if t is changed else t for t in state.trackers)
    return state.but(trackers=tuple(trackers))


def status(setup: Any, state: Tracked) -> Status:
    limit = next((t.value for t in trackers(setup, state) if t.kind == "turns"), None)
    status = Status(turn=state.turn, outcomes=state.outcomes, limit=limit)
    result = "; ".join(f"{s}: {OUTCOME_WORDS[o].lower()}" for s, o in state.outcomes.items())
    return status.but(result=f"{result}.") if status.finished else status


def trackers(setup: Any, state: Tracked) -> Sequence[Tracker]:
    return [
        t.but(now=state.turn, value=max(t.value, state.turn), low=1) if t.kind == "turns" else t
        for t in state.trackers
    ]


def offers(setup: Any, state: Tracked, audience: Audience) -> Sequence[Offer]:
    several = len(state.outcomes) > 1
    sides = tuple(Option(side, side) for side in state.outcomes)
    whose = (Ask("by", "Whose", "pick", sides[0].value, sides),) if several else ()
    kinds = tuple(Option(kind, kind.title()) for kind in ("counter", "meter", "cooldown"))
    trackers = tuple(
        Option({"by": t.side, "tracker": t.key}, f"{t.side}: {t.label}" if several else t.label)
        for t in state.trackers
    )
    outcomes = tuple(Option(key, word) for key, word in OUTCOME_WORDS.items() if key)
    rolling = (
        *justification_asks("Says how and why.", "Names a real tool or technique."),
        Ask("target", "Target", "number", USUAL_TARGET, low=1, high=40),
        Ask("modifier", "Other", "number", 0, low=-20, high=20),
    )
    adding = (
        Ask("name", "Name", "text"),
        Ask("kind", "Kind", "pick", "counter", kinds),
        Ask("value", "Start", "number", 0, high=9999),
        *whose,
        Ask("full", "A full meter is", "number", 100, low=1, high=9999, section="more"),
    )
    buttons = (
        ("roll", "Roll d20", "R", rolling),
        ("add-tracker", "Add tracker", "A", adding),
        (
            "remove-tracker",
            "Remove tracker",
            "X",
            (Ask("", "Tracker", "pick", None, trackers),),
        ),
        ("totals", "Result", "W", (*whose, Ask("outcome", "Result", "pick", None, outcomes))),
    )
    return [
        Offer({"do": do}, label, key, asks=asks, players_choose=False)
        for do, label, key, asks in buttons
    ]


def guide(setup: Any, state: Tracked) -> Sequence[Passage]:
    return [
        Passage(
            "Just trackers",
            "Nothing is enforced. Click − or + on a tracker, or its number to type a value. "
            "Next turn steps every cooldown down by one.",
        ),
        Passage("When it ends", "Press W to record the result, then hold the debrief.", "tip"),
    ]


class JustTrackers(Referee[Any, Tracked]):
    state_type = Tracked
    move_rules = {
        NextTurn: _next_turn,
        EndNow: _end_now,
        FreeRoll: _roll,
        AddTracker: _add,
        RemoveTracker: _remove,
        Totals: _totals,
    }
    correct = staticmethod(correct)
    status = staticmethod(status)
    trackers = staticmethod(trackers)
    offers = staticmethod(offers)
    guide = staticmethod(guide)

    def board(self, setup: Any, state: Tracked, audience: Audience) -> None:
        return None

    def secrets(self, setup: Any, state: Tracked) -> Secrets:
        return Secrets()


JUST_TRACKERS = JustTrackers()
