"""The players' server inside the window's event loop, and who has come to it."""

from dataclasses import dataclass
from itertools import groupby

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from facilitator.drawing.projector.invitation import Invitation, Invited
from facilitator.engine.errors import require
from facilitator.ui.client import Client
from facilitator.web.host import Host
from facilitator.web.messages import Sign, Standing, place_id

MOST_LISTED = 12  # seats on the projector, beyond which it lists tables


@dataclass(frozen=True)
class Guest:
    """A device, without its token."""

    number: int
    sign: Sign
    standing: Standing
    connected: bool


class Hosting(QObject):
    changed = Signal()
    _woken = Signal()

    def __init__(self, client: Client, address: str, port: int, *, or_any_port: bool) -> None:
        super().__init__(client)
        self._client = client
        self._known: object = None
        # A timer fires after the paints that are waiting, so the console never queues for it.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._work)
        self._woken.connect(self._soon.start, Qt.ConnectionType.QueuedConnection)
        self.host = Host(
            client.lesson,
            client.store,
            address,
            port,
            self._woken.emit,
            names=[address],
            or_any_port=or_any_port,
        )

    def stop(self) -> None:
        self.host.stop()
        self.blockSignals(True)
        self.deleteLater()

    def guests(self) -> list[Guest]:
        """In the order that they came. Those at a dropped table are left out."""
        signs = {place_id(sign.place): sign for sign in self.host.signs()}
        return [
            Guest(each.number, signs[each.place], each.standing, each.token in self.host.connected)
            for each in sorted(self.host.access.devices, key=lambda each: each.number)
            if each.place in signs
        ]

    def asking(self) -> list[Guest]:
        return [guest for guest in self.guests() if guest.standing == "asking"]

    def taken(self) -> set[Sign]:
        return {guest.sign for guest in self.guests() if guest.standing == "admitted"}

    def invitation(self) -> Invitation:
        taken, asked = self.taken(), {guest.sign for guest in self.asking()}
        signs = self.host.signs()
        seats = [sign for sign in signs if not sign.is_referee]
        groups = [(sign.name, sign.look, {sign}) for sign in seats]
        if len(seats) > MOST_LISTED:
            names = {table.id: table.name for table in self._client.view.tables}
            looks = {sign.place.table: sign.look for sign in signs if sign.is_referee}
            by_table = groupby(seats, lambda sign: sign.place.table)
            groups = [(names[table], looks[table], set(own)) for table, own in by_table]
        invited = (
            Invited(name, look, len(own), len(own & taken), bool(own & asked))
            for name, look, own in groups
        )
        return Invitation(self.host.url, tuple(invited), self.host.access.locked)

    def admit_players(self) -> None:
        """Never a referee, whose seat holds secrets."""
        players = [guest for guest in self.asking() if not guest.sign.is_referee]
        require(players, "No device is asking for a player's seat.")
        with self._client.store.transaction():
            for guest in players:
                self.host.access.set_standing(guest.number, "admitted")
        self._work()

    def admit(self, guest: Guest) -> None:
        still = any((now.number, now.sign) == (guest.number, guest.sign) for now in self.guests())
        require(still, f"Device {guest.number} has asked for another seat since. Look again.")
        self.host.access.set_standing(guest.number, "admitted")
        self._work()

    def remove(self, guest: Guest) -> None:
        self.host.access.set_standing(guest.number, "removed")
        self._work()

    def lock(self, locked: bool) -> None:
        self.host.access.lock(locked)
        self._work()

    def renew(self, sign: Sign) -> None:
        self.host.access.renew(place_id(sign.place))
        self._work()

    def _work(self) -> None:
        host = self.host
        host.work()
        now = (
            (host.listening, host.port, host.trouble, host.visitors, host.connected),
            (host.access.devices, host.access.locked, host.signs()),
        )
        if now != self._known:
            self._known = now
            self.changed.emit()
