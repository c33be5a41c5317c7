"""A class as `facilitator replay` prints it."""

from typing import Any

from facilitator.engine.classroom import Classroom
from facilitator.engine.pages import Audience
from facilitator.engine.record import OUTCOME_WORDS
from facilitator.engine.table import Table


def result(classroom: Classroom, *, public: bool) -> dict[str, Any]:
    sides = {}
    for table in classroom.tables:
        places = {p.standing.side: p.place for p in classroom.ranking(table) if p.table is table}
        for standing in table.standings():
            # Tables that each play their own game may reuse a name such as Defender.
            name = (
                f"{table.seating.name}: {standing.side}"
                if standing.side in sides
                else standing.side
            )
            sides[name] = {
                "outcome": standing.outcome,
                "trackers": standing.values,
                "turn": standing.turn,
                "place": places[standing.side],
                "table": table.seating.name,
            }
    winners = [name for name, side in sides.items() if side["outcome"] == "win"]
    return {
        "turn": max(table.status.turn for table in classroom.tables),
        "finished": classroom.finished,
        "winners": winners if classroom.finished else [],
        "sides": sides,
        "notes": [
            {"table": table.seating.name, "turn": note.turn, "text": note.text}
            for table in classroom.tables
            for note in classroom.notes_for(table, _audience(classroom, table, public))
        ],
    }


def log(classroom: Classroom, *, public: bool) -> str:
    lines = []
    for table in classroom.tables:
        audience = _audience(classroom, table, public)
        lines.append(f"{table.ruleset.about.title}: {table.seating.name}")
        summary = table.ruleset.summary(table.setup)
        lines += [f"  {line.text}" for line in summary if line.public or not public]
        for entry in table.record if audience is not Audience.RIVALS else ():
            if entry.move or entry.lines:
                lines.append(f"{entry.status.turn:>3}  {entry.label}")
            lines += [f"       {line.text}" for line in entry.lines_for(audience)]
        lines += [f"  Note, turn {n.turn}: {n.text}" for n in classroom.notes_for(table, audience)]
        for side, outcome in table.status.outcomes.items():
            values = ", ".join(f"{t.label} {t.value}" for t in table.trackers() if t.side == side)
            lines.append(f"  {side}: {OUTCOME_WORDS[outcome]}. {values}")
        lines.append("")
    return "\n".join(lines)


def _audience(classroom: Classroom, table: Table, public: bool) -> Audience:
    return classroom.room_audience(table) if public else Audience.FACILITATOR
