"""Which devices may sit where. It is stored with the class, and never exported."""

import secrets
from typing import Any

from facilitator.engine.errors import Refusal, require
from facilitator.engine.model import Frozen
from facilitator.library.drafts import Drafts
from facilitator.library.store import Store
from facilitator.web.messages import Standing

MOST_DEVICES, MOST_ASKING = 200, 60
LOCKED = "The facilitator has locked the game, so no other device can join."
REMOVED = "The facilitator has removed this device. Ask to be let in again."


class Device(Frozen):
    token: str
    number: int
    place: str
    standing: Standing


class StoredAccess(Frozen):
    links: dict[str, str] = {}  # each place's secret
    devices: tuple[Device, ...] = ()
    locked: bool = False
    last_number: int = 0


class Access:
    def __init__(self, store: Store, class_id: str) -> None:
        self._drafts, self._name = Drafts(store), f"{class_id}/devices"
        self._now = StoredAccess(**self._drafts.get(self._name) or {})

    @property
    def devices(self) -> tuple[Device, ...]:
        return self._now.devices

    @property
    def locked(self) -> bool:
        return self._now.locked

    def device(self, token: str) -> Device | None:
        return next((each for each in self.devices if each.token == token), None)

    def secret(self, place: str) -> str:
        if place not in self._now.links:
            self._change(links={**self._now.links, place: secrets.token_urlsafe(12)})
        return self._now.links[place]

    # What a device may do

    def ask(self, token: str, place: str) -> Device:
        asking = sum(each.standing == "asking" and each.token != token for each in self.devices)
        require(asking < MOST_ASKING, "Too many devices are waiting. Try again in a moment.")
        return self._seat(token, place, "asking")

    def enter(self, token: str, secret: str) -> Device:
        """A seat's own link admits at once."""
        for place, real in self._now.links.items():
            if secrets.compare_digest(real.encode(), secret.encode(errors="replace")):
                return self._seat(token, place, "admitted")
        raise Refusal("That link is not one of this game's. Ask the facilitator for a new one.")

    # What the facilitator may do

    def set_standing(self, number: int, standing: Standing) -> None:
        changed = (d.but(standing=standing) if d.number == number else d for d in self.devices)
        self._change(devices=tuple(changed))

    def lock(self, locked: bool) -> None:
        self._change(locked=locked)

    def renew(self, place: str) -> None:
        """The old link stops working, and the devices at that place must join again."""
        self._change(
            links={key: secret for key, secret in self._now.links.items() if key != place},
            devices=tuple(
                each for each in self.devices if each.place != place or each.standing == "removed"
            ),
        )

    def _seat(self, token: str, place: str, standing: Standing) -> Device:
        known = self.device(token)
        if known and (known.place, known.standing) == (place, "admitted"):
            return known
        require(not known or known.standing != "removed", REMOVED)
        require(not self.locked, LOCKED)
        require(
            known or len(self.devices) < MOST_DEVICES, "This game has all the devices it can take."
        )
        device = Device(
            token=known.token if known else secrets.token_urlsafe(24),
            number=known.number if known else self._now.last_number + 1,
            place=place,
            standing=standing,
        )
        others = (each for each in self.devices if each is not known)
        self._change(
            devices=(*others, device), last_number=max(device.number, self._now.last_number)
        )
        return device

    def _change(self, **changes: Any) -> None:
        self._now = self._now.but(**changes)
        self._drafts.keep(self._name, self._now.model_dump(mode="json"))
