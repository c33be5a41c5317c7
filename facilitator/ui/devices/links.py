"""Each seat's own link. It is a secret, so it is copied or printed and never shown."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QCheckBox, QWidget

from facilitator.engine.errors import require
from facilitator.engine.words import count
from facilitator.reports.document import Document
from facilitator.reports.table_cards import Link, table_cards
from facilitator.ui.client import Client
from facilitator.ui.devices.hosting import Hosting
from facilitator.ui.widgets.buttons import Button
from facilitator.ui.widgets.dialogs import confirm
from facilitator.ui.widgets.labels import label
from facilitator.ui.widgets.layouts import column, row
from facilitator.ui.widgets.lists import TitledList
from facilitator.ui.widgets.output import Output
from facilitator.web.messages import Sign

ABOUT = "A seat's link lets a device in without asking you, so give it only to its owner."
RENEW = (
    "Renew the link for {name}? The old link and its table card stop working, and the devices at "
    "that seat must join again."
)
NOT_LISTENING = "There are no links until players can join. See the Network tab."


class LinksTab(QWidget):
    def __init__(self, client: Client, hosting: Hosting) -> None:
        super().__init__()
        self._client, self._hosting, self._host = client, hosting, hosting.host
        self._signs = sorted(self._host.signs(), key=lambda sign: sign.is_referee)
        self.list, self.said = TitledList("Seats"), label(role="good", wrap=True)
        self.copy, self.renew = Button("Copy link", self._copy), Button("Renew link…", self._renew)
        self.referees = QCheckBox("Also cards for student referees")
        self.output = Output(client.settings, self.cards, lambda: client.view.one_screen)
        self.setLayout(
            column(
                label(ABOUT, "muted", wrap=True),
                self.list,
                row(self.said, self.renew, self.copy, grow=self.said),
                row(label("Table cards, with QR codes", "strong"), None, self.referees),
                self.output,
                margin=8,
                grow=self.list,
            )
        )
        hosting.changed.connect(self._refresh)
        self._refresh()

    def cards(self) -> Document:
        require(self._host.listening, NOT_LISTENING)
        seats = [self._link(sign) for sign in self._signs if not sign.is_referee]
        referees = []
        if self.referees.isChecked():
            referees = [self._link(sign) for sign in self._signs if sign.is_referee]
        return table_cards(self._client.view.title, seats, referees)

    def _link(self, sign: Sign) -> Link:
        return sign.name, sign.look, self._host.link(sign.place)

    @property
    def _chosen(self) -> Sign:
        return self._signs[self.list.currentRow()]

    def _refresh(self) -> None:
        seated = [guest.sign for guest in self._hosting.guests() if guest.standing == "admitted"]
        rows = ((sign.name, count(seated.count(sign), "device")) for sign in self._signs)
        self.list.show_rows(rows, max(0, self.list.currentRow()))
        self.copy.setEnabled(self._host.listening)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._host.link(self._chosen.place))
        self.said.setText(f"Copied the link for {self._chosen.name}. Send it privately.")

    def _renew(self) -> None:
        sign = self._chosen
        if confirm(self, RENEW.format(name=sign.name), "Renew", "Keep it", careful=True):
            self._hosting.renew(sign)
            self.said.setText(f"{sign.name} has a new link.")
