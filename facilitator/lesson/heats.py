"""Setting out a tournament's tables. The class holds them all, and drops those of past heats."""

import time
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from facilitator.engine.classroom import Classroom
from facilitator.engine.errors import Refusal
from facilitator.engine.model import parse
from facilitator.engine.ruleset import AnyRuleset
from facilitator.engine.tournament import Heat, Match, Tournament
from facilitator.lesson import pairing


def suits_a_tournament(ruleset: AnyRuleset) -> bool:
    return ruleset.players[1] > 1 and not ruleset.in_campaigns


def tournament_of(classroom: Classroom) -> Tournament:
    if not classroom.details.tournament:
        raise Refusal("This class is not a tournament. Start one from a card game's set-up.")
    return classroom.details.tournament


def sides_for(ruleset: AnyRuleset, players: int) -> list[str]:
    """Seats are numbered, because a side's name is stored and a student's must not be."""
    return [f"{ruleset.side_word} {seat + 1}" for seat in range(players)]


def seat_heat(
    classroom: Classroom,
    ruleset: AnyRuleset,
    choices: Mapping[str, Any],
    how: Mapping[str, Any],
    *,
    final: bool = False,
) -> None:
    """`choices` and `how` are as for `Classroom.add_tables`."""
    tournament, results = tournament_of(classroom), classroom.results()
    seed = choices.get("seed", 0) + len(classroom.all_tables)
    sitting_out: list[str] = []
    if final:
        tables = [pairing.finalists(tournament, results, Random(seed))]
    else:
        most = ruleset.side_range(parse(ruleset.options_type, choices))[1]
        tables, sitting_out = pairing.pair_heat(tournament, results, most, Random(seed))
    keep_only(classroom, ())
    matches = []
    for place, players in enumerate(tables):
        own = {**choices, "sides": sides_for(ruleset, len(players)), "seed": seed + place}
        (table,) = classroom.add_tables(ruleset, own, at=time.time(), **how)
        name = "Final" if final else f"Table {place + 1}"
        table.seating = table.seating.but(name=name, students=tuple(players))
        matches.append(Match(table=table.seating.id, players=tuple(players)))
    heat = Heat(matches=tuple(matches), sitting_out=tuple(sitting_out), final=final)
    seated = tournament.but(heats=(*tournament.heats, heat))
    classroom.details = classroom.details.but(tournament=seated)


def keep_only(classroom: Classroom, matches: Sequence[Match]) -> None:
    in_play = {match.table for match in matches}
    for table in classroom.all_tables:
        table.seating = table.seating.but(dropped=table.seating.id not in in_play)
