"""The choice of address, a way to try it, and what to do when the network will not have it."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox, QWidget

from facilitator.engine.pages import Section
from facilitator.ui.devices.hosting import Hosting
from facilitator.ui.widgets import reader
from facilitator.ui.widgets.buttons import Button
from facilitator.ui.widgets.labels import label, say
from facilitator.ui.widgets.layouts import column, row
from facilitator.web import addresses

TRY_IT = (
    "Try it with your own phone: put it on the players' Wi-Fi and open {url}. "
    "No device has got through yet."
)
GOT_THROUGH = "A device has got through to {url}. If it was a phone, this network works."
ADVICE = {
    "The address": "With several, choose the one on the players' network. Turn off any VPN. "
    "If you move the laptop to another network, press Look again and use its new address.",
    "A firewall": "Allow Facilitator to accept incoming connections. On Windows that takes an "
    "administrator, and the network must be one that the permission covers.",
    "School, office and guest Wi-Fi": "It often keeps devices from reaching each other, and "
    "nothing on this laptop can change that. Use a hotspot or a travel router.",
    "A hotspot": "Put this laptop and the players on a phone's hotspot. Many take only about ten "
    "devices, so use one for each team.",
    "A travel router": "The surest way for a whole room. It needs no internet: if a phone warns "
    "that there is none, tell it to stay connected.",
    "Privacy": "The traffic is not encrypted, so use a network with a password.",
}


class NetworkTab(QWidget):
    def __init__(self, hosting: Hosting, move_to: Callable[[str], object]) -> None:
        super().__init__()
        self._host = hosting.host
        self.address = QComboBox()
        self.address.setAccessibleName("Address")
        self.use = Button("Use this address", lambda: move_to(self.address.currentData()))
        self.again = Button("Look again", self._list_addresses)
        self.trial = label(wrap=True)
        advice = reader.Reader("If no device gets through")
        sections = (Section(heading, (text,)) for heading, text in ADVICE.items())
        advice.show_blocks(block for each in sections for block in reader.section(each))
        choice = row(label("Address"), self.address, self.use, self.again, grow=self.address)
        self.setLayout(column(choice, self.trial, advice, margin=8, grow=advice))
        self.address.currentIndexChanged.connect(self._refresh)
        hosting.changed.connect(self._refresh)
        self._list_addresses()

    def _list_addresses(self) -> None:
        self.address.clear()
        for each in addresses.own_addresses():
            self.address.addItem(f"{each.ip} ({each.interface})", each.ip)
        if self.address.findData(self._host.address) < 0:
            self.address.addItem(self._host.address, self._host.address)
        self.address.setCurrentIndex(self.address.findData(self._host.address))

    def _refresh(self) -> None:
        host = self._host
        self.use.setEnabled(self.address.currentData() != host.address or bool(host.trouble))
        if host.trouble:
            say(self.trial, f"Players cannot join. {host.trouble}", "bad")
        elif not host.listening:
            say(self.trial, "Getting ready for players to join…", "muted")
        elif host.visitors or host.connected:
            say(self.trial, GOT_THROUGH.format(url=host.url), "good")
        else:
            say(self.trial, TRY_IT.format(url=host.url), "strong")
