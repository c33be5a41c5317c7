"""Each mode's trackers. The board draws them, so none is in the tracker column."""

from functools import partial

from facilitator.engine.trackers import Tracker, turn_track
from facilitator.games.incident_zero.audit import results
from facilitator.games.incident_zero.audit.cards import DOMAINS
from facilitator.games.incident_zero.audit.setup import Setup
from facilitator.games.incident_zero.audit.state import State
from facilitator.games.incident_zero.core import budget_tracker

BY_VERDICTS = "Correct a fact, or override a verdict."


def trackers(setup: Setup, state: State) -> list[Tracker]:
    turn, limit = state.now(setup).turn, setup.phases[-1].turn
    turns = turn_track(setup.sides[0], turn, limit, fixed="The running order is fixed.")
    own = (tracker for side in setup.sides for tracker in _of_side(setup, state, side))
    return [turns.but(shown=False), *own]


def _of_side(setup: Setup, state: State, side: str) -> list[Tracker]:
    tracker = partial(Tracker, side=side, shown=False, ranked=True)
    counted = partial(tracker, derived=BY_VERDICTS)
    if setup.mode == "debate":
        top = results.top_awards(setup, state, side)
        label = next(iter(setup.awards.values())).label
        return [
            tracker(key="points", label="Points", value=results.points(setup, state, side)),
            tracker(key="convincing", label=label, value=top, derived="Give the awards again."),
        ]
    if setup.mode == "cross":
        built = results.builder_points(setup, state, side)
        audited = results.auditor_points(setup, state, side)[0]
        total = results.points(setup, state, side)
        return [
            tracker(key="points", label="Points", value=total, low=None),
            counted(key="builder", label="As builder", value=built),
            counted(key="auditor", label="As auditor", value=audited, low=None),
        ]
    right = sum(results.right_marks(setup, case) for case in state.cases)
    most = len(DOMAINS) * len(state.cases)
    matches = counted(key="matches", label="Marks right", value=right, high=most)
    if setup.mode == "samples":
        total = results.points(setup, state, side)
        return [tracker(key="points", label="Points", value=total, high=len(state.cases)), matches]
    passed = results.score(setup, state)
    found = [counted(key="passed", label="Domains passed", kind="meter", value=passed, high=most)]
    found.append(matches)
    if setup.budget is not None:
        found.append(
            budget_tracker(side, state.budget, setup.budget).but(shown=False, ranked=False)
        )
    if setup.framework_cards:
        share = results.compliance(setup, state)
        found.append(
            tracker(
                key="compliance",
                label="Compliance %",
                value=share,
                high=100,
                ranked=False,
                derived="Rate a framework card again.",
            )
        )
    return found


def correct(setup: Setup, state: State, tracker: Tracker, value: int) -> State:
    if tracker.key == "budget":
        return state.but(budget=value)
    change = state.corrections.get(tracker.side, 0) + value - tracker.value
    return state.but(corrections={**state.corrections, tracker.side: change})
