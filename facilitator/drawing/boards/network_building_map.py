"""A network drawn as a diagram: the internet, the devices, and servers in their zones."""

from collections import Counter
from dataclasses import dataclass
from math import ceil

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.hotspots import Choose, LookUp
from facilitator.games.incident_zero.network_building.icons import card_icon
from facilitator.games.incident_zero.network_building.network import (
    SERVICES,
    Control,
    Network,
    Server,
)
from facilitator.games.incident_zero.network_building.price_list import short_name

MOST_DEVICES_SHOWN = 12
ZONE_HEAD = 22
TILE_HEIGHT = 46
NARROWEST_TILE = 92
SHORT_NAMES: dict[Control | None, str] = {
    "switch": "Switch",
    "honeynet": "Honeynet",
    "cdn": "CDN",
    "load_balancer": "Balancer",
    "vpn": "VPN",
    "email_gateway": "Email GW",
}


@dataclass(frozen=True)
class Zone:
    name: str
    ink: str
    servers: list[tuple[int, Server]]
    walled: bool


def draw_network(canvas: Canvas, area: Box, network: Network, offline: int | None) -> None:
    kinds = len({device.card for device in network.devices})
    edge, area = area.cut_top(30 if kinds <= 5 else 50, 12)
    internet, shelf = edge.cut_left(84, 12)
    plan, shelf = shelf.cut_right(132, 6)
    zones = zones_of(network)
    rows = _rows(zones, area)
    boxes = area.columns([_across(zone, rows) or 0.55 for zone in zones], 8)
    bus = area.y - 6
    canvas.line([internet.centre, (shelf.x, shelf.centre[1])], width=2)
    canvas.line([(shelf.centre[0], shelf.bottom), (shelf.centre[0], bus)], width=2)
    for box in boxes:
        x = box.centre[0]
        canvas.line([(shelf.centre[0], bus), (x, bus), (x, box.y)], width=2)
    canvas.panel(internet.centred(internet.w, 28), "raised", "edge", radius=14)
    canvas.text(internet.inset(4, 0), "Internet", 14, bold=True, align="centre")
    _devices(canvas, shelf, network)
    canvas.text(plan, network.architecture.title, 14, "accent", bold=True, align="right")
    canvas.hotspot(plan, LookUp(network.architecture.card))
    isolated = network.architecture.layout == "isolated"
    for box, zone in zip(boxes, zones, strict=True):
        _zone(canvas, box, zone, rows, offline, isolated)


def zones_of(network: Network) -> list[Zone]:
    """Zones are for the picture: no rule asks which one a server is in."""
    zoned = network.has("segmentation")
    numbered = list(enumerate(network.servers))
    local = [(at, server) for at, server in numbered if server.location == "on-prem"]
    hosted = [(at, server) for at, server in numbered if server.location == "cloud"]
    cloud = Zone("Cloud", "teal", hosted, zoned)
    if network.architecture.layout == "cloud_first":
        return [cloud]
    if not zoned:
        return [Zone("On-premises, one open network", "muted", local, False), cloud]
    names = ("DMZ", "Internal", "Restricted")
    return [
        *(
            Zone(n, "accent", [each for each in local if _zone_of(each[1]) == n], True)
            for n in names
        ),
        cloud,
    ]


def _zone_of(server: Server) -> str:
    if server.role == "decoy" or not {"email", "web"}.isdisjoint(server.services):
        return "DMZ"
    sensitive = not {"database", "identity", "backup"}.isdisjoint(server.services)
    return "Restricted" if sensitive or server.role == "specialist" else "Internal"


def _across(zone: Zone, rows: int) -> float:
    """How many tiles wide a zone is. An open network is drawn wide even when it is empty."""
    return max(ceil(len(zone.servers) / rows), int(not zone.walled))


def _rows(zones: list[Zone], area: Box) -> int:
    """The fewest rows that leave the tiles a good width, within what the height allows."""
    most = max(2, int((area.h - ZONE_HEAD) // TILE_HEIGHT))
    for rows in range(2, most + 1):
        if area.w / sum(_across(zone, rows) or 0.55 for zone in zones) >= 165:
            return rows
    crowded = sum(_across(zone, most) for zone in zones) > 8
    return most + crowded


def _zone(
    canvas: Canvas, box: Box, zone: Zone, rows: int, offline: int | None, isolated: bool
) -> None:
    fill = "teal_wash" if zone.ink == "teal" else "panel"
    radius = 16 if zone.ink == "teal" else 6
    width = 2.5 if zone.walled else 1.2
    canvas.panel(box, fill, zone.ink, radius=radius, width=width, dashed=not zone.walled)
    head, body = box.inset(5, 4).cut_top(ZONE_HEAD - 5, 2)
    canvas.text(head, zone.name, 13, zone.ink, bold=True, align="centre")
    if not zone.servers:
        canvas.text(body, "Empty", 14, "muted", align="centre")
        canvas.hotspot(body, Choose("server", {"cloud": zone.ink == "teal"}))
        return
    tiles = body.grid(len(zone.servers), int(_across(zone, rows)), 4, most=104)
    for tile, (place, server) in zip(tiles, zone.servers, strict=True):
        _server(canvas, tile, place + 1, server, place == offline, isolated)


def _devices(canvas: Canvas, area: Box, network: Network) -> None:
    owned = list(Counter(network.devices).items())
    if not owned:
        canvas.panel(area, "page", "edge", dashed=True)
        canvas.text(area.inset(6, 0), "No security devices", 14, "muted", align="centre")
        canvas.hotspot(area, Choose("device", {}))
        return
    cells = min(len(owned), MOST_DEVICES_SHOWN)
    boxes = area.grid(cells, cells if cells <= 5 else ceil(cells / 2), 3)
    if len(owned) > cells:
        canvas.chip(boxes.pop(), f"{len(owned) - cells + 1} more", "good")
    for box, (device, copies) in zip(boxes, owned, strict=False):
        canvas.toned(box, "good", radius=5)
        times, name, words = f" ×{copies}" if copies > 1 else "", device.title, box.inset(2, 0)
        if box.w >= 90:
            emblem, words = words.inset(3, 0).cut_left(18, 2)
            canvas.icon(emblem, card_icon(device.card, "Device"), "good")
        if len(name + times) * 6.8 > words.w:
            name = SHORT_NAMES.get(device.control, name if len(name) < 10 else f"{name[:8]}…")
        canvas.text(words, name + times, 15, bold=True, align="centre")
        canvas.hotspot(box, LookUp(device.card))


def _server(
    canvas: Canvas, box: Box, number: int, server: Server, offline: bool, isolated: bool
) -> None:
    if offline or server.overloaded:
        canvas.toned(box, "warn" if offline else "bad", dashed=offline, radius=5)
    else:
        canvas.panel(box, "raised", "accent" if isolated else "edge", radius=5, width=1 + isolated)
    canvas.hotspot(box, Choose("host", {"server": number}) if server.slots else LookUp(server.card))
    inner, icon = box.inset(4, 2), card_icon(server.card, "Server")
    load = f"{len(server.services)}/{server.slots}" + (" over" if server.overloaded else "")
    if box.w < NARROWEST_TILE or box.h < 36:
        emblem, words = box.inset(2, 0).cut_left(box.w * 0.36 if box.w >= 50 else 0)
        canvas.icon(emblem, icon, "accent")
        canvas.text(
            words,
            f"#{number}\n{'offline' if offline and box.w >= 66 else load}",
            12,
            align="centre",
        )
        return
    slots, head = inner.cut_bottom(min(32, inner.h * 0.46), 1)
    emblem, head = head.cut_left(min(head.h, 26), 3)
    canvas.icon(emblem, icon, "accent")
    flag = "offline" if offline else "overloaded" if server.overloaded else ""
    letters = head.w / 5.8 * (1.6 if head.h >= 26 else 1)
    flag = f" · {flag}" if flag else ""
    # An overload also shows in the slots, so its word is the first thing to go.
    names = (
        server.title + flag,
        server.title + (flag if offline else ""),
        short_name(server.card, server.title).partition(" ")[0] + (flag if offline else ""),
    )
    title = next((name for name in names if len(name) + 5 <= letters), "offline" if offline else "")
    canvas.text(head, f"#{number} {title}".strip(), 17 if head.w > 170 else 15, bold=True)
    _slots(canvas, slots.inset(0, 1), server, load)


def _slots(canvas: Canvas, area: Box, server: Server, load: str) -> None:
    """A service beyond the server's slots is marked with a plus."""
    names = [
        ("+" if place >= server.slots else "") + SERVICES[service]
        for place, service in enumerate(server.services)
    ]
    names += ["free"] * server.free
    if not names:
        canvas.text(area, "Decoy" if server.role == "decoy" else "No slots", 13, "muted")
        return
    widths = [len(name) + 1.6 for name in names]
    if sum(widths) * 5.2 > area.w:
        canvas.chip(area, load, "bad" if server.overloaded else "accent", 13)
        return
    for place, (box, name) in enumerate(zip(area.columns(widths, 2), names, strict=True)):
        if place >= len(server.services):
            canvas.panel(box, None, "edge", radius=4, dashed=True)
            canvas.text(box, name, 13, "muted", align="centre")
        else:
            canvas.panel(box, "bad" if place >= server.slots else "accent", None, radius=4)
            canvas.text(box.inset(1, 0), name, 16, "on_accent", bold=True, align="centre")
