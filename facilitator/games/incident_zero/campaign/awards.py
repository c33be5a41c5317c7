"""The split tournament's awards."""

from collections.abc import Sequence

from facilitator.engine.classroom import Classroom, Place
from facilitator.games.incident_zero.campaign import route
from facilitator.games.incident_zero.incident_response.state import points


def places(classroom: Classroom, module: str | None = None) -> list[Place]:
    wanted = [module] if module else route.MODULES
    leaders = (tables[0] for tables in classroom.contests() if route.module_of(tables[0]) in wanted)
    return [place for table in leaders for place in classroom.ranking(table)]


def awards(classes: Sequence[Classroom]) -> dict[str, list[str]]:
    """The teams that won each."""
    step, race = classes[-1].details.campaign, places(classes[0], route.RESPONSE)
    assert step
    tracks = {module: places(classes[-1], module) for module in (route.HARDENING, route.RECOVERY)}
    won = {
        "Fastest clear": [
            p.standing.side for p in race if p.place == 1 and p.standing.outcome == "win"
        ],
        "Best Security Score": [p.standing.side for p in tracks[route.HARDENING] if p.place == 1],
        "Best Reputation": [p.standing.side for p in tracks[route.RECOVERY] if p.place == 1],
        "Most improved": [step.most_improved] if step.most_improved else [],
    }
    if step.overall_title:
        in_track = {p.standing.side: p.place for track in tracks.values() for p in track}
        keys = {
            p.standing.side: (
                p.standing.outcome == "win",
                _points(p),
                -in_track.get(p.standing.side, 99),
            )
            for p in race
        }
        won["Overall"] = [team for team, key in keys.items() if key == max(keys.values())]
    return {award: teams for award, teams in won.items() if teams}


def _points(place: Place) -> float:
    setup, values = place.table.setup, place.standing.values
    return points(
        values.get("revealed", 0), len(setup.chain), values.get("budget", 0), setup.budget
    )
