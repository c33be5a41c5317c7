"""Each device, to be admitted or removed one by one."""

from PySide6.QtWidgets import QCheckBox, QWidget

from facilitator.ui.devices.hosting import Guest, Hosting
from facilitator.ui.widgets.buttons import Button
from facilitator.ui.widgets.dialogs import confirm
from facilitator.ui.widgets.labels import label
from facilitator.ui.widgets.layouts import column, row
from facilitator.ui.widgets.lists import TitledList

NOBODY = "No device has asked for a seat yet."
NUMBERS = "A device that is waiting shows its number, so you can check whose it is."
ADMIT_REFEREE = (
    "Admit device {number} as {name}? It will see that table's Guide and secrets, so check that "
    "the referee's own screen shows {number}."
)


class GuestsTab(QWidget):
    def __init__(self, hosting: Hosting) -> None:
        super().__init__()
        self._hosting = hosting
        self._shown: list[Guest] = []
        self.hint, self.list = label(role="muted", wrap=True), TitledList("Devices")
        self.admit = Button("Admit", self._admit, role="primary")
        self.remove = Button("Remove", self._remove)
        self.lock = QCheckBox("Lock the game, so that no other device can join")
        self.lock.clicked.connect(hosting.lock)
        buttons = row(self.lock, None, self.remove, self.admit)
        self.setLayout(column(self.hint, self.list, buttons, margin=8))
        self.list.currentRowChanged.connect(self._enable)
        hosting.changed.connect(self._refresh)
        self._refresh()

    @property
    def _chosen(self) -> Guest | None:
        return self._shown[self.list.currentRow()] if self.list.currentRow() >= 0 else None

    def _refresh(self) -> None:
        """The selection stays on its device, whoever comes or goes."""
        chosen, guests = self._chosen, self._hosting.guests()
        if chosen:
            at = next((n for n, each in enumerate(guests) if each.number == chosen.number), -1)
        else:
            at = next((n for n, each in enumerate(guests) if each.standing == "asking"), -1)
        scrolled = self.list.verticalScrollBar().value() if chosen else None
        self.list.clear()
        self._shown = guests
        self.list.show_rows(((f"Device {g.number}: {g.sign.name}", _state(g)) for g in guests), at)
        if scrolled is not None:
            self.list.verticalScrollBar().setValue(scrolled)
        self.hint.setText(NUMBERS if guests else NOBODY)
        self.lock.setChecked(self._hosting.host.access.locked)
        self._enable()

    def _enable(self) -> None:
        standing = self._chosen.standing if self._chosen else None
        self.admit.relabel("Readmit" if standing == "removed" else "Admit")
        self.admit.setEnabled(standing in ("asking", "removed"))
        self.remove.setEnabled(standing in ("asking", "admitted"))

    def _admit(self) -> None:
        if guest := self._chosen:
            question = ADMIT_REFEREE.format(number=guest.number, name=guest.sign.name)
            if not guest.sign.is_referee or confirm(
                self, question, "Admit", "Not yet", careful=True
            ):
                self._hosting.admit(guest)

    def _remove(self) -> None:
        if guest := self._chosen:
            self._hosting.remove(guest)


def _state(guest: Guest) -> str:
    if guest.standing == "admitted":
        return "Connected" if guest.connected else "Admitted, but asleep or out of reach"
    return "Asking to join" if guest.standing == "asking" else "Removed"
