"""Moving between the campaign pages, set-up and the console."""

from functools import partial
from typing import TYPE_CHECKING, Any

from facilitator.decks.catalog import find_ruleset
from facilitator.engine.errors import Refusal, require
from facilitator.engine.writing import CampaignStep, Details
from facilitator.games.incident_zero.campaign import route, step
from facilitator.library.campaigns import classes_of
from facilitator.library.session import new_id
from facilitator.ui.campaign.chooser import ONE_AT_A_TIME, CampaignChooser
from facilitator.ui.campaign.page import CampaignPage
from facilitator.ui.setup.page import Plan, SetupPage

if TYPE_CHECKING:
    from facilitator.ui.window import MainWindow


def choose(window: "MainWindow") -> None:
    page = CampaignChooser(window.store, window.go_back)
    page.begun.connect(partial(_begin, window))
    page.resumed.connect(lambda campaign_id: window.attempt(partial(show, window, campaign_id)))
    window.show_page(page, visiting=True)


def continue_from_open_class(window: "MainWindow") -> None:
    """A module played on its own becomes the first of a campaign."""
    assert window.desk
    session, classroom = window.desk.session, window.desk.classroom
    require(route.module_tables(classroom), "Only Incident Zero's modules chain into a campaign.")
    campaign = classroom.details.campaign or CampaignStep(id=new_id(), title=classroom.title[:80])
    session.describe(campaign=campaign)
    require(
        not window.store.trouble or window.store.in_memory,
        "A campaign can go on once this class is saved.",
    )
    show(window, campaign.id)


def show(window: "MainWindow", campaign_id: str) -> None:
    classes = [each for each in classes_of(window.store, campaign_id) if route.module_tables(each)]
    require(classes, "This campaign has no Incident Zero module left in it.")
    if not window.leave_class():
        return
    page = CampaignPage(window.store, classes, partial(choose, window))
    page.started.connect(window.adopt)
    page.resumed.connect(lambda class_id: window.attempt(partial(window.resume, class_id)))
    page.set_up.connect(partial(_set_up, window, page))
    window.show_page(page, visiting=True)


def _begin(window: "MainWindow", chosen: route.Route) -> None:
    free = chosen is ONE_AT_A_TIME
    campaign = CampaignStep(
        id=new_id(),
        title="Campaign" if free else chosen.title,
        sequence=() if free else chosen.modules,
        split=chosen.split,
    )
    ruleset = find_ruleset(chosen.modules[0])
    choices = step.first_choices(ruleset) | ({"sides": ["Blue", "Red"]} if chosen.split else {})
    window.set_up(
        ruleset.about.id,
        choices=choices,
        details=Details(facilitator=window.settings.get("facilitator", ""), campaign=campaign),
    )


def _set_up(
    window: "MainWindow", campaign: CampaignPage, ruleset_id: str, choices: dict[str, Any]
) -> None:
    def start(plan: Plan) -> None:
        try:
            details = {name: value for name, value in plan.details.items() if name != "campaign"}
            window.adopt(campaign.classroom(plan.tables[0], details, **plan.how))
        except Refusal as refusal:
            page.refuse(str(refusal))

    last = campaign.classes[-1].details
    details = Details(group=last.group, facilitator=last.facilitator)
    page = SetupPage(
        window.store, ruleset_id, choices=choices, details=details, carrying=campaign.first_team
    )
    page.started.connect(start)
    window.privacy.changed.connect(page.hide_secrets)
    page.cancelled.connect(lambda: window.show_page(campaign, visiting=True))
    window.show_page(page, visiting=True, over=True)
