"""Every table at once. It holds trackers and outcomes, and never a card."""

from collections.abc import Mapping
from dataclasses import dataclass

from facilitator.drawing.overview import Glance
from facilitator.engine.record import Outcome, Standing
from facilitator.engine.table import Table
from facilitator.lesson.secrecy import console_audience
from facilitator.lesson.state import LessonState
from facilitator.lesson.viewers import Seat
from facilitator.reports.hints import pace
from facilitator.reports.results import ranked_trackers

FEW_TABLES, MOST_FACTS = 4, 5


@dataclass(frozen=True)
class TotalsRow:
    seat: Seat
    name: str
    turn: int
    values: Mapping[str, int]  # its ranked trackers, by key
    outcome: Outcome | None
    refereed: bool


@dataclass(frozen=True)
class Overview:
    glances: tuple[Glance, ...]
    columns: Mapping[str, str]  # the labels of every table's ranked trackers, by key
    rows: tuple[TotalsRow, ...]


def overview(state: LessonState) -> Overview:
    tables = state.classroom.tables
    return Overview(
        glances=tuple(_glance(state, table) for table in tables),
        columns=ranked_trackers(tables),
        rows=tuple(_row(state, table, each) for table in tables for each in table.standings()),
    )


def _glance(state: LessonState, table: Table) -> Glance:
    withheld, sides = _withheld(state, table), table.status.outcomes
    trackers = [each for each in table.trackers() if each.key not in withheld]
    ranked = [each for each in trackers if each.ranked]
    if len(sides) > 1:
        facts = [
            (side, ", ".join(f"{t.label} {t.told}" for t in ranked if t.side == side))
            for side in sides
        ]
    else:
        others = [t for t in trackers if t.shown and not t.ranked and t.kind != "turns"]
        shown = ranked + others if len(state.classroom.tables) <= FEW_TABLES else ranked
        facts = [(each.label, each.told) for each in shown[:MOST_FACTS]]
    where = f"{table.ruleset.about.title} · {table.status.when()}"
    return Glance(table.seating.name, where, pace(table), tuple(facts), table is state.at_hand)


def _withheld(state: LessonState, table: Table) -> tuple[str, ...]:
    return table.withheld_from(console_audience(state, table))


def _row(state: LessonState, table: Table, standing: Standing) -> TotalsRow:
    side, name = standing.side, table.seating.name
    ranked = ranked_trackers([table]).keys() - _withheld(state, table)
    return TotalsRow(
        seat=Seat(table.seating.id, side),
        name=side if side == name else f"{name}: {side}",
        turn=standing.turn,
        values={key: value for key, value in standing.values.items() if key in ranked},
        outcome=standing.outcome,
        refereed=table.entry.refereed,
    )
