"""What teams that audit the same organisation must not learn from each other."""

from facilitator.engine.secrets import Secrets, answer_id
from facilitator.games.incident_zero.audit.cards import DOMAINS
from facilitator.games.incident_zero.audit.setup import Setup
from facilitator.games.incident_zero.audit.state import Case, State


def hunts(setup: Setup) -> str:
    """Teams in a cross-audit or a debate share one table, and its networks are its own."""
    return "the verdicts" if setup.mode in ("module", "samples") else ""


def uncovered(setup: Setup, state: State) -> int:
    return sum(case.revealed for case in state.cases)


def secrets(setup: Setup, state: State) -> Secrets:
    """Its cards are all face up. A mark, or a fix that was bought, tells as much as the verdict."""
    waiting, answered = [], []
    for subject, case in zip(setup.subjects, state.cases, strict=True):
        for key in DOMAINS:
            if key not in case.shown:
                waiting.append(answer_id(subject.key, key))
            if key in (*case.shown, *case.marks, *case.findings):
                answered.append(answer_id(subject.key, key))
    return Secrets(undiscovered=tuple(waiting), tip_offs=(*answered, *state.bought))


def unanswered(setup: Setup, state: State) -> State:
    """The position as a rival may see it: the facts, with nothing marked, found or fixed."""
    cases = tuple(Case(facts=case.facts) for case in state.cases)
    return State(phase=state.phase, cases=cases, budget=setup.budget or 0)
