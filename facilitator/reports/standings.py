"""A campaign's overall standings. The rulebook has no total, so the points are the app's own."""

from collections import Counter
from collections.abc import Sequence

from facilitator.drawing.room import RoomView
from facilitator.drawing.scoreboard import Scoreboard, ScoreRow
from facilitator.drawing.teams import team_looks
from facilitator.engine.classroom import Classroom
from facilitator.games.incident_zero.campaign import route
from facilitator.games.incident_zero.campaign.awards import places
from facilitator.reports.results import scoreboards

METHOD = "In each module a team scores 1 point, and 1 more for each team that it finished ahead of."
MOST_MODULES = 6  # columns on the projector


def overall(classes: Sequence[Classroom], most_modules: int = 0) -> Scoreboard | None:
    """Points, then each finished module's share. Split tracks cannot be compared, so have none."""
    played = [each for each in classes if each.finished]
    step = classes[-1].details.campaign
    points = [_points(each) for each in played]
    totals = sum(points, Counter[str]())
    if len(totals) < 2 or (step and step.split):
        return None
    looks, shown = team_looks(list(totals)), slice(-most_modules, None)
    rows = tuple(
        ScoreRow(
            1 + sum(other > total for other in totals.values()),
            team,
            0,
            None,
            (total, *(each.get(team) for each in points[shown])),
            looks[team],
        )
        for team, total in totals.most_common()
    )
    modules = (route.module_tables(each)[0].ruleset.about.title for each in played[shown])
    return Scoreboard("Overall", ("Points", *modules), rows, one_game=False)


def standings_scene(classes: Sequence[Classroom]) -> RoomView:
    """With no overall standings, the room sees those of the latest module."""
    step, board = classes[-1].details.campaign, overall(classes, MOST_MODULES)
    assert step
    boards = (board,) if board else tuple(scoreboards(classes[-1], for_room=True))
    return RoomView(f"Standings · {step.title}", scoreboards=boards)


def _points(classroom: Classroom) -> Counter[str]:
    ranked = {each.standing.side: each for each in places(classroom)}
    points: Counter[str] = Counter()
    for team in route.teams_of(classroom):
        if own := ranked.get(team):
            points[team] = 1 + sum(each.place > own.place for each in classroom.ranking(own.table))
    return points
