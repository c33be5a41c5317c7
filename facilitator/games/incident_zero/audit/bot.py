"""A simulated team."""

from facilitator.engine.moves import Move, NextTurn
from facilitator.games.incident_zero.audit import moves
from facilitator.games.incident_zero.audit.cards import DOMAINS, DomainKey, Verdict
from facilitator.games.incident_zero.audit.contests import unjudged
from facilitator.games.incident_zero.audit.results import found, results, unconfirmed
from facilitator.games.incident_zero.audit.setup import Setup
from facilitator.games.incident_zero.audit.state import Case, State

WORDS = (
    "A careful team marks every domain rightly; a hasty one passes any domain "
    "that meets half of its needs. Both keep every card dealt and buy the cheapest useful fix. "
    "In a debate, the auditor's side is the more convincing and the clearer."
)


def _call(setup: Setup, case: Case, key: DomainKey, careful: bool) -> Verdict:
    if careful:
        return found(setup, case, key)
    criterion = setup.criteria[key]
    return "pass" if 2 * len(criterion.gaps(case.facts)) <= len(criterion.needs) else "fail"


def policy(setup: Setup, state: State, bonus: bool) -> Move:
    now = state.now(setup)
    if now.kind == "domain":
        case, key = state.cases[0], DOMAINS[now.item]
        if key not in case.marks and key not in case.shown:
            return moves.Mark(verdict=_call(setup, case, key, bonus))
        if setup.judged and key not in case.shown:
            return moves.Reveal(verdict=found(setup, case, key))
    elif now.kind in ("mark", "cross"):
        for place in range(len(state.cases)) if now.kind == "cross" else (now.item,):
            if not (case := state.cases[place]).marks:
                fails = {str(key): _call(setup, case, key, bonus) == "fail" for key in DOMAINS}
                return moves.MarkAll(by=setup.auditor_of(place), fails=fails)
        if bonus and setup.subjects[now.item].point == "weakness" and not state.weakness_named:
            return moves.NameWeakness()
    elif now.kind == "report":
        return _fix(setup, state)
    elif now.kind == "debate" and (waiting := unjudged(setup, state)):
        one, other = waiting[0]
        return moves.GiveAwards(convincing=one, logic=other, anticipation=other, clarity=one)
    return NextTurn()


def _fix(setup: Setup, state: State) -> Move:
    if waiting := unconfirmed(setup, state):
        return moves.ConfirmFix(domain=waiting[0].key)
    failing = {each.domain.key for each in results(setup, state) if not each.passes}
    useful = [
        card
        for card in setup.remediations
        if failing.intersection(card.domains)
        and card.cost <= state.budget
        and card.needs in ("", *state.cases[0].facts)
    ]
    return moves.Remediate(card=min(useful, key=lambda c: c.cost).id) if useful else NextTurn()
