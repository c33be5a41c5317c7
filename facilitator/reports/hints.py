"""Hints that a game needs a nudge, and the fair ways to give one. The Guide shows them quietly."""

from collections import Counter
from collections.abc import Mapping

from facilitator.drawing.overview import Pace
from facilitator.engine.pages import Passage
from facilitator.engine.rolls import REASONING_BONUS
from facilitator.engine.table import Table
from facilitator.engine.words import count
from facilitator.reports.analysis import checks, earned

DEBRIEF_MINUTES = 10
MISSES, ENOUGH_ROLLS = 3, 5
RECENT = 40  # entries: a hint is about how the game is going now


def pace(table: Table) -> Pace:
    if table.status.finished:
        return Pace.FINISHED
    if table.seating.on_paper:
        return Pace.ON_PAPER
    if _missing(table):
        return Pace.STUCK
    ready = table.entry.refereed and not table.preview({"do": "next-turn"}).why_not
    return Pace.WAITING if ready else Pace.PLAYING


def suggestions(
    table: Table, names: Mapping[str, str], minutes_left: float | None
) -> list[Passage]:
    if table.status.finished:
        return []
    recent = table.record[-RECENT:]
    bonuses, rolls = earned(recent), [roll for roll in checks(recent) if roll.judged]
    tips = []
    if minutes_left is not None and 0 < minutes_left <= DEBRIEF_MINUTES:
        left = count(max(1, round(minutes_left)), "minute")
        tips.append((f"{left} to the bell", "They belong to the debrief. End now scores the game."))
    if _missing(table):
        advice = "Point them to a better approach through the story. Never fudge a roll."
        tips.append((f"{MISSES} misses in a row", advice))
    if len(rolls) >= ENOUGH_ROLLS and all(roll.passed for roll in rolls):
        advice = "Keep hints vague and ask for named evidence. Pick a harder set-up next time."
        tips.append(("No roll has failed", advice))
    if bonuses.reasoning == bonuses.rolls >= ENOUGH_ROLLS:
        advice = "Ask how the plan would work before you award it."
        tips.append((f"+{REASONING_BONUS} every time", advice))
    speakers = Counter(entry.speaker for entry in recent if entry.speaker in names)
    if speakers.total() >= ENOUGH_ROLLS - 1 and len(table.seating.students) > 1:
        student, turns = speakers.most_common(1)[0]
        if student and turns >= 0.75 * speakers.total():
            tips.append((f"{names[student]} does the talking", "Ask someone else to explain."))
    return [Passage(heading, text, "tip") for heading, text in tips]


def _missing(table: Table) -> bool:
    last = checks(table.record[-RECENT:])[-MISSES:]
    alone = len(table.status.outcomes) == 1
    return alone and len(last) == MISSES and not any(roll.passed for roll in last)
