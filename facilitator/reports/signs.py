"""`hints`, under the name that programs written for version 1.0.0 import."""

from facilitator.drawing.overview import PACE_CHIPS
from facilitator.engine.table import Table
from facilitator.reports import hints
from facilitator.reports.hints import DEBRIEF_MINUTES, suggestions

__all__ = ["DEBRIEF_MINUTES", "pace", "suggestions"]


def pace(table: Table) -> str:
    return PACE_CHIPS[hints.pace(table)][0]
