"""A real server on loopback, and devices that speak plain HTTP to it."""

import http.cookiejar
import threading
import time
import urllib.error
import urllib.parse
import urllib.request
from concurrent.futures import ThreadPoolExecutor

from facilitator.lesson.lesson import Lesson
from facilitator.lesson.viewers import FACILITATOR
from facilitator.web.host import Host

PATIENCE = 30


class Served:
    """The lesson stays on the test's thread, and answers devices only while that waits."""

    def __init__(self, store, classroom=None, *, lesson=None, port=0, names=()):
        self.store, self._woken = store, threading.Event()
        self.lesson = lesson or Lesson.create(store, classroom, room_sees_console=False)
        self.host = Host(self.lesson, store, "127.0.0.1", port, self._woken.set, names=names)
        self.until(lambda: self.host.listening or self.host.trouble)

    def close(self):
        self.host.stop()
        self.lesson.close()

    def do(self, *commands):
        for command in commands:
            self.lesson.execute(FACILITATOR, command)
        self.host.work()

    def until(self, done):
        deadline = time.monotonic() + PATIENCE
        while not done():
            assert time.monotonic() < deadline, "it never happened"
            if self._woken.wait(0.005):
                self._woken.clear()
                self.host.work()

    def device(self, place=None):
        """With a place, it has opened that place's link."""
        device = Device(self)
        if place:
            assert device.fetch(self.host.link(place))[0] == 200
        return device


class Device:
    def __init__(self, served):
        self.served, self.cookies = served, http.cookiejar.CookieJar()
        self.opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(self.cookies)
        )

    def open(self, path, form=None, **headers):
        body = None if form is None else urllib.parse.urlencode(form, doseq=True).encode()
        url = urllib.parse.urljoin(self.served.host.url, path)
        try:
            return self.opener.open(urllib.request.Request(url, body, headers), timeout=PATIENCE)
        except urllib.error.HTTPError as refused:
            return refused

    def fetch(self, path="/", form=None, **headers):
        """Its status and its text."""

        def read():
            with self.open(path, form, **headers) as response:
                return response.status, response.read().decode()

        with ThreadPoolExecutor(1) as pool:
            reading = pool.submit(read)
            self.served.until(reading.done)
            return reading.result()

    def post(self, action, **form):
        """The refusal, if there is one."""
        return self.fetch(f"/do/{action}", form, Accept="text/plain")[1]

    @property
    def page(self):
        """Its page, fetched after a round trip to the app, so no update is still on its way."""
        self.post("nothing")
        return self.fetch()[1]
