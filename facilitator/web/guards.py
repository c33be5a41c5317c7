"""What the server refuses before it looks at a request, and what it says on every response."""

import ipaddress
import time
from collections import deque
from collections.abc import Collection

from aiohttp import web

LARGEST_BODY = 16_000
SECONDS = 10
# In any ten seconds. A whole class may share one address, behind a hotspot.
MOST_FOR_A_DEVICE, MOST_POSTS_FOR_A_DEVICE, MOST_FOR_AN_ADDRESS = 100, 25, 1500
MOST_STREAMS_FOR_A_DEVICE, MOST_STREAMS = 4, 250
MOST_COUNTED = 5000
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


class Guards:
    def __init__(self, names: Collection[str]) -> None:
        self._names = {"localhost", *(name.lower() for name in names)}
        self._recent: dict[object, deque[float]] = {}

    def check(self, request: web.Request, token: str) -> None:
        """`token` is empty unless the device is known."""
        if not self._is_ours(request):
            raise web.HTTPMisdirectedRequest(text="Use the address that is on the projector.")
        posting = request.method == "POST"
        own = f"http://{request.host}"
        if posting and request.headers.get("Origin", own) != own:
            raise web.HTTPForbidden(text="Only the game's own page can send that.")
        # A device is counted first, so that one that floods uses up nobody else's share.
        if token and posting:
            self._count((token, "posts"), MOST_POSTS_FOR_A_DEVICE)
        if token:
            self._count(token, MOST_FOR_A_DEVICE)
        else:
            self._count(request.remote, MOST_FOR_AN_ADDRESS)

    def _is_ours(self, request: web.Request) -> bool:
        """Another site's name could be pointed at this laptop, to read the pages as its own."""
        name = request.host.rpartition(":")[0] or request.host
        try:
            ipaddress.ip_address(name.strip("[]"))
        except ValueError:
            return name.lower() in self._names
        return True

    def _count(self, who: object, most: int) -> None:
        if len(self._recent) > MOST_COUNTED:
            self._recent.clear()
        now, times = time.monotonic(), self._recent.setdefault(who, deque())
        while times and times[0] < now - SECONDS:
            times.popleft()
        if len(times) >= most:
            raise web.HTTPTooManyRequests(
                text="That was too many at once. Wait a few seconds.",
                headers={"Retry-After": str(SECONDS)},
            )
        times.append(now)
