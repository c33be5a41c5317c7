"""The latest views that the app has sent, and the screen that each device gets from them."""

import asyncio
import time

from facilitator.web import pages
from facilitator.web.messages import Clock, Door, Page, Update, place_id


class Screens:
    def __init__(self) -> None:
        self.door = Door("", (), {}, locked=False)
        self._pages: dict[str, Page] = {}
        self._rendered: dict[str, str] = {}
        self._clock, self._clock_set = Clock(0, running=False), 0.0
        self.changed = asyncio.Event()  # set once, and then replaced

    def update(self, update: Update) -> None:
        self.door = update.door or self.door
        for page in update.pages:
            self._pages[place_id(page.sign.place)] = page
            self._rendered.pop(place_id(page.sign.place), None)
        if update.clock:
            self._clock, self._clock_set = update.clock, time.monotonic()
        self.changed.set()
        self.changed = asyncio.Event()

    @property
    def clock(self) -> Clock:
        if not self._clock.running:
            return self._clock
        left = self._clock.seconds - (time.monotonic() - self._clock_set)
        return Clock(max(0, round(left)), running=True, started=True)

    @property
    def clock_version(self) -> float:
        return self._clock_set

    def screen(self, token: str) -> str:
        """The part of the page that is pushed. Devices that share a seat share one rendering."""
        held = self.door.passes.get(token)
        in_class = {place_id(sign.place) for sign in self.door.signs}
        if not held or held.standing != "admitted" or held.place not in in_class:
            return pages.door_screen(self.door, held)
        if held.place not in self._rendered:
            self._rendered[held.place] = pages.table_screen(self._pages[held.place])
        return self._rendered[held.place]
