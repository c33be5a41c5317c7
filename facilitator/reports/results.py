"""Standings as rows, for the scoreboard, the debrief and a gradebook."""

import time
from collections.abc import Iterable, Mapping, Sequence

from facilitator.drawing.scoreboard import Scoreboard, ScoreRow
from facilitator.drawing.teams import look_of
from facilitator.engine.classroom import Classroom
from facilitator.engine.record import OUTCOME_WORDS
from facilitator.engine.table import Table
from facilitator.reports.analysis import earned, entries_of


def day_of(classroom: Classroom, form: str = "%d %B %Y") -> str:
    return time.strftime(form, time.localtime(classroom.created or None))


def ranked_trackers(tables: Iterable[Table]) -> dict[str, str]:
    return {t.key: t.label for table in tables for t in table.trackers() if t.ranked}


def compared_trackers(
    classroom: Classroom, tables: Sequence[Table], *, for_room: bool
) -> dict[str, str]:
    """The room's are without any figure that would help a team which is still racing."""
    withheld = {key for t in tables for key in t.withheld_from(classroom.room_audience(t))}
    ranked = ranked_trackers(tables)
    return {key: label for key, label in ranked.items() if not (for_room and key in withheld)}


def scoreboards(classroom: Classroom, *, for_room: bool = False) -> list[Scoreboard]:
    boards = []
    for tables in classroom.contests():
        first, columns = tables[0], compared_trackers(classroom, tables, for_room=for_room)
        rows = tuple(
            ScoreRow(
                each.place,
                each.standing.side,
                each.standing.turn,
                each.standing.outcome,
                tuple(each.standing.values.get(key) for key in columns),
                look_of(classroom, each.table, each.standing.side),
            )
            for each in classroom.ranking(first)
        )
        game, table = first.ruleset.about.title, "" if first.seating.contest else first.seating.name
        title = f"{table}: {game}" if table else game
        worded = {each.key: each.words for each in first.trackers()}
        words = tuple(worded.get(key, ()) for key in columns)
        boards.append(Scoreboard(title, tuple(columns.values()), rows, table, words))
    return boards


def gradebook(classrooms: Sequence[Classroom], names: Mapping[str, str]) -> bytes:
    """One row a side, as CSV that a spreadsheet opens as UTF-8."""
    from facilitator.decks.spreadsheets import write_csv

    rows: list[dict[str, str | int]] = []
    for classroom in classrooms:
        day = day_of(classroom, "%Y-%m-%d")
        for tables in classroom.contests():
            for each in classroom.ranking(tables[0]):
                table, standing = each.table, each.standing
                bonuses = earned(entries_of(table, standing.side))
                trackers = ranked_trackers([table]).items()
                students = table.seating.students
                if classroom.details.tournament:  # where each has a side of their own
                    seat = list(table.status.outcomes).index(standing.side)
                    students = students[seat : seat + 1]
                rows.append(
                    {
                        "Date": day,
                        "Class": classroom.title,
                        "Group": classroom.details.group,
                        "Game": table.ruleset.about.title,
                        "Table": table.seating.name,
                        "Side": standing.side,
                        "Students": "; ".join(names[s] for s in students if s in names),
                        "Place": each.place,
                        "Result": OUTCOME_WORDS[standing.outcome],
                        "Turns": standing.turn,
                        "Judged rolls": bonuses.rolls,
                        "Reasoning earned": bonuses.reasoning,
                        "Tool earned": bonuses.tool,
                        **{label: standing.values.get(key, "") for key, label in trackers},
                    }
                )
    columns = list(dict.fromkeys(column for row in rows for column in row))
    return write_csv([columns, *([row.get(column, "") for column in columns] for row in rows)])
