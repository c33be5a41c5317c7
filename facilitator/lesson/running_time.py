"""How long a lesson will take, and what to change if the bell comes first."""

from dataclasses import dataclass, replace
from math import ceil
from statistics import mean

from facilitator.engine.table import Table
from facilitator.engine.words import count
from facilitator.lesson.timer import clock_text

DEBRIEF_MINUTES = 10
SECONDS_A_TEAM = 20  # to call its move, have it entered and hear the result
SHORTEST_TIMER, TIMER_STEP = 60, 15
FEWEST_TURNS = 4


@dataclass(frozen=True)
class RunningTime:
    briefing: int  # minutes
    turns: int  # those that the planning timer paces
    timer: int  # seconds
    teams: int  # that one referee serves
    fixed: int = 0  # minutes of play that the timer has no part in

    @property
    def play(self) -> int:
        return self.fixed + ceil(self.turns * (self.timer + self.teams * SECONDS_A_TEAM) / 60)

    @property
    def total(self) -> int:
        return self.briefing + self.play + DEBRIEF_MINUTES

    def words(self) -> str:
        parts = f"{self.briefing} to brief, {self.play} to play, {DEBRIEF_MINUTES} to debrief"
        return f"About {self.total} minutes: {parts}."


@dataclass(frozen=True)
class Verdict:
    fits: bool
    words: str
    shorter: RunningTime | None = None  # the least change that fits


def running_time(table: Table, teams: int, timer: int) -> RunningTime:
    """For a table that has not begun. A race lasts as long as its slowest team: every turn."""
    briefing, ruleset = len(table.briefing()), table.ruleset
    if timed := ruleset.timed_minutes(table.setup):
        calling = ceil((table.status.limit or 0) * teams * SECONDS_A_TEAM / 60)
        return RunningTime(briefing, 0, timer, teams, fixed=timed + calling)
    if table.status.limit and table.seating.contest:
        return RunningTime(briefing, table.status.limit, timer, teams)
    usual = mean(int(minutes) for minutes in ruleset.about.minutes.split("-"))
    return RunningTime(briefing, 0, timer, teams, fixed=ceil(usual))


def verdict(time: RunningTime, minutes_left: float, *, may_cut_turns: bool) -> Verdict:
    if minutes_left < 0:
        return Verdict(False, "That time has already passed today.")
    spare = int(minutes_left) - time.total
    if spare >= 0:
        margin = count(spare, "minute") if spare else "no time"
        return Verdict(True, f"It fits before the bell, with {margin} to spare.")
    over = f"It runs {count(-spare, 'minute')} past the bell."
    shorter = _shortened(time, int(minutes_left), may_cut_turns)
    if shorter is None:
        return Verdict(False, f"{over} Stop early with End now, or resume it next time.")
    timer, turns = f"a {clock_text(shorter.timer)} timer", count(shorter.turns, "turn")
    if shorter.turns == time.turns:
        return Verdict(False, f"{over} It fits with {timer}.", shorter)
    return Verdict(False, f"{over} It fits with {turns} and {timer}.", shorter)


def _shortened(time: RunningTime, minutes: int, may_cut_turns: bool) -> RunningTime | None:
    """The timer goes first, since fewer turns make the game harder."""
    fewer = range(time.turns - 1, FEWEST_TURNS - 1, -1) if may_cut_turns else ()
    timers = (time.timer, *range(time.timer - TIMER_STEP, SHORTEST_TIMER - 1, -TIMER_STEP))
    tries = (replace(time, turns=n, timer=t) for n in (time.turns, *fewer) for t in timers)
    return next((each for each in tries if each.total <= minutes), None)
