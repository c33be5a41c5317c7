"""Start a campaign from a recommended sequence, or go on with one."""

import time
from collections.abc import Callable

from PySide6.QtCore import Signal

from facilitator.decks.catalog import abouts, read_resource
from facilitator.engine.words import count
from facilitator.games.incident_zero.campaign.route import RESPONSE, Route
from facilitator.library.campaigns import campaigns
from facilitator.library.store import Store
from facilitator.ui.widgets.buttons import Button
from facilitator.ui.widgets.labels import label
from facilitator.ui.widgets.layouts import column, row
from facilitator.ui.widgets.lists import TitledList
from facilitator.ui.widgets.page import Page, start_at

ONE_AT_A_TIME = Route(title="One step at a time", modules=(RESPONSE,))


class CampaignChooser(Page):
    begun = Signal(object)  # a Route
    resumed = Signal(str)

    def __init__(self, store: Store, back: Callable[[], object]) -> None:
        super().__init__(back)
        printed = read_resource("incident_zero/campaigns.toml")["sequences"]
        self._routes = [ONE_AT_A_TIME, *map(Route.model_validate, printed)]
        self._saved = campaigns(store)
        self.routes, self.saved = TitledList("Sequences"), TitledList("Your campaigns")
        self.routes.show_rows(map(_describe, self._routes))
        self.saved.show_rows(
            (each.title, f"{count(each.modules, 'module')} · last played {day}")
            for each in self._saved
            for day in [time.strftime("%d %b %Y", time.localtime(each.updated))]
        )
        self.begin = Button("Set up the first module", self._begin, role="primary")
        self.resume = Button("Go on with this campaign", self._resume)
        self.resume.setEnabled(bool(self._saved))
        self.routes.activated.connect(self._begin)
        self.saved.activated.connect(self._resume)
        new = column(label("START A CAMPAIGN", "caption"), self.routes, self.begin)
        body = row(new, column(label("YOUR CAMPAIGNS", "caption"), self.saved, self.resume), gap=14)
        body.setStretch(0, 2)
        body.setStretch(1, 1)
        about = label(
            "Chain Incident Zero's modules over several lessons. Earlier choices carry over.",
            "muted",
            wrap=True,
        )
        head = row(
            label("Campaigns", "title"), about, Button("Back", back, key="Esc"), gap=14, grow=about
        )
        self.setLayout(column(head, body, margin=16, gap=10, grow=body))
        start_at(self, self.saved if self._saved else self.routes)

    def _begin(self) -> None:
        self.begun.emit(self._routes[self.routes.currentRow()])

    def _resume(self) -> None:
        self.resumed.emit(self._saved[self.saved.currentRow()].id)


def _describe(route: Route) -> tuple[str, str]:
    modules = "  →  ".join(abouts()[each].title for each in route.modules)
    if route is ONE_AT_A_TIME:
        modules = "Start with any module, and choose each next one when it ends"
    elif route.split:
        modules += "  →  winners to Hardening, the rest to Disaster Recovery"
    return (f"{route.title} · {route.minutes} min" if route.minutes else route.title, modules)
