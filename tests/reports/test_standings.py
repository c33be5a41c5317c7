"""A campaign's overall standings."""

from facilitator.engine.setups import TEAM_NAMES
from facilitator.engine.writing import CampaignStep, Details
from facilitator.games.incident_zero.campaign.route import MODULES
from facilitator.reports.standings import overall, standings_scene
from tests.drawing.reading import faults
from tests.playing import classroom_of, play

IN_A_CAMPAIGN = Details(campaign=CampaignStep(id="c", title="Term"))


def race(ended=True, **links):
    classroom = classroom_of("incident-response", sides=list(links))
    classroom.details = IN_A_CAMPAIGN
    for table, found in zip(classroom.tables, links.values(), strict=True):
        play(table, "next-turn")
        if found:
            play(table, "adjust", tracker="revealed", change=found)
        if ended:
            play(table, "end-now")
    return classroom


def test_a_team_scores_one_and_one_more_for_each_team_behind_it_in_every_finished_module():
    classes = [race(Blue=2, Red=1, Gold=1), race(Red=2, Gold=0), race(False, Gold=2, Red=0)]
    assert [(row.place, row.name, row.values) for row in overall(classes).rows] == [
        (1, "Blue", (3, 3, None)),
        (1, "Red", (3, 1, 2)),
        (3, "Gold", (2, 1, 1)),
    ]


def test_twelve_teams_after_every_module_can_be_read_from_the_back():
    classes = [classroom_of(module, sides=TEAM_NAMES) for module in MODULES]
    for classroom in classes:
        classroom.details = IN_A_CAMPAIGN
        for table in classroom.tables:
            play(table, "end-now")
    scene = standings_scene(classes)
    assert len(scene.scoreboards[0].columns) == 7
    assert not faults(scene)
