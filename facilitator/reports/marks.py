"""Each student's part in a class, and their points out of 100."""

from collections.abc import Mapping
from dataclasses import dataclass

from facilitator.engine.classroom import Classroom
from facilitator.engine.record import OUTCOME_WORDS, Outcome
from facilitator.engine.table import Table
from facilitator.engine.tournament import Tournament, standings
from facilitator.engine.words import listed
from facilitator.reports.analysis import Earned, earned, entries_of

OUT_OF = 100
FOR_TAKING_PART = 50
FOR_RESULT: dict[Outcome | None, int] = {"win": 25, "partial": 15, "draw": 15, "loss": 5, None: 5}
FOR_BONUSES = 25


@dataclass(frozen=True)
class Mark:
    team: str
    result: str
    points: int
    own: Earned  # on the rolls that this student explained


def points(outcome: Outcome | None, team: Earned) -> int:
    """50 for taking part, up to 25 for the result, and 25 times the share of bonuses earned.

    Each judged roll offers two bonuses. If the team had none to earn, the result counts twice.
    """
    if not team.rolls:
        return FOR_TAKING_PART + 2 * FOR_RESULT[outcome]
    share = (team.reasoning + team.tool) / (2 * team.rolls)
    return FOR_TAKING_PART + FOR_RESULT[outcome] + int(FOR_BONUSES * share + 0.5)


def marks(classroom: Classroom, names: Mapping[str, str]) -> dict[str, Mark]:
    """By student's key. One who sits at no table was absent, and has none."""
    if classroom.details.tournament:
        return _tournament_marks(classroom, classroom.details.tournament, names)
    entries = [entry for table in classroom.all_tables for entry in table.record if entry.speaker]
    return {
        key: _mark(table, names[key], earned(each for each in entries if each.speaker == key))
        for table in classroom.tables
        for key in table.seating.students
        if key in names
    }


def _tournament_marks(
    classroom: Classroom, tournament: Tournament, names: Mapping[str, str]
) -> dict[str, Mark]:
    """The champion has a win. Reaching the final, or winning any game, is a partial success."""
    placings, nothing = standings(tournament, classroom.results()), earned(())
    found = {}
    for each in (placing for placing in placings if placing.player in names):
        outcome: Outcome = "partial" if each.finalist or each.wins else "loss"
        result = f"Place {each.place} of {len(placings)}"
        if each.player == tournament.champion:
            outcome, result = "win", "Champion"
        elif each.finalist:
            result = "Finalist"
        found[each.player] = Mark("", result, points(outcome, nothing), nothing)
    return found


def _mark(table: Table, name: str, own: Earned) -> Mark:
    outcomes = table.status.outcomes
    sides = [side for side in outcomes if len(outcomes) == 1 or side.casefold() == name.casefold()]
    if sides:
        outcome, team = outcomes[sides[0]], earned(entries_of(table, sides[0]))
        return Mark(table.seating.name, OUTCOME_WORDS[outcome], points(outcome, team), own)
    # They played each other, and seating does not say who took which side.
    shared: Outcome | None = "draw" if table.status.finished else None
    winners = [side for side, outcome in outcomes.items() if outcome == "win"]
    result = f"Won by {listed(winners)}" if shared and winners else OUTCOME_WORDS[shared]
    return Mark(table.seating.name, result, points(shared, earned(table.record)), own)
