"""Stands in for a room's devices, on loopback. It runs in a process of its own."""

import asyncio
import time
from multiprocessing.connection import Connection

import aiohttp

QUIET_SECONDS = 0.4  # with no screen for this long, a move has reached all that it will


def run(app: Connection, url: str, links: list[str]) -> None:
    """A device for each link. It is sent a device's number and its form to post, or None.

    It answers with when it posted, and when each device got its last screen since it last answered.
    """
    asyncio.run(_run(app, url, links))


async def _run(app: Connection, url: str, links: list[str]) -> None:
    arrivals: dict[int, float] = {}

    async def listen(number: int, stream: aiohttp.ClientResponse) -> None:
        while event := await stream.content.readuntil(b"\n\n"):
            if event.startswith(b"event: screen"):
                arrivals[number] = time.time()

    devices, listeners = [], []
    for number, link in enumerate(links):
        jar = aiohttp.CookieJar(unsafe=True)  # or it keeps no cookie from a bare address
        devices.append(aiohttp.ClientSession(url, cookie_jar=jar, read_bufsize=2**20))
        (await devices[-1].get(link.removeprefix(url))).raise_for_status()
        listeners.append(asyncio.create_task(listen(number, await devices[-1].get("/events"))))
    while True:
        try:
            post = await asyncio.to_thread(app.recv)
        except EOFError:
            break
        began = time.time()
        if post:
            number, form = post
            sending = devices[number].post("/do/move", data=form, headers={"Accept": "text/plain"})
            async with sending as reply:
                assert reply.ok, await reply.text()
        while time.time() - max([began, *arrivals.values()]) < QUIET_SECONDS:
            await asyncio.sleep(QUIET_SECONDS / 4)
        app.send((began, arrivals))
        arrivals.clear()
    for device in devices:
        await device.close()
