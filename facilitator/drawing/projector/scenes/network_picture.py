"""A network, large: the internet, the devices, and the servers in their zones."""

from collections import Counter
from math import ceil
from typing import NamedTuple

from facilitator.drawing.boards.network_building_map import zones_of
from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.projector.sizes import SMALL
from facilitator.engine.words import listed, times
from facilitator.games.incident_zero.network_building.icons import card_icon
from facilitator.games.incident_zero.network_building.network import Network, Server
from facilitator.games.incident_zero.network_building.price_list import short_name

LEAST_HEIGHT = 58
GLIMPSE = 26  # the height of one line of names
MOST_IN_A_STRIP = 4  # with more, a low picture has no room for their names
TITLED = 110  # from this height the groups have their names
WIRE = 14


class Tile(NamedTuple):
    name: str
    icon: str
    ink: str
    server: Server | None = None


class Group(NamedTuple):
    name: str
    ink: str
    tiles: list[Tile]
    walled: bool = True


def draw(canvas: Canvas, area: Box, network: Network, offline: int | None) -> None:
    groups = _groups(network, offline)
    names = Counter(tile.name for group in groups for tile in group.tiles)
    if names and area.h < (TITLED if names.total() > MOST_IN_A_STRIP else LEAST_HEIGHT):
        _in_words(canvas, area, [times(name, number) for name, number in names.items()])
        return
    internet, rest = area.cut_left(min(area.h * 0.7, 70), WIRE)
    canvas.icon(internet, "earth", "muted")
    canvas.line([(internet.right, area.centre[1]), (area.right - 9, area.centre[1])], width=3)
    if not groups:
        canvas.panel(rest, "panel", "edge", dashed=True)
        canvas.text(rest, "The server room is empty", 22, "muted", align="centre")
        return
    rows = max(1, int((area.h - 30) // 105))
    shares = [max(1.2, ceil(len(group.tiles) / rows)) for group in groups]
    for box, group in zip(rest.columns(shares, WIRE), groups, strict=True):
        _group(canvas, box, group, rows)


def _in_words(canvas: Canvas, area: Box, names: list[str]) -> None:
    canvas.panel(area)
    box = area.inset(8, 0)
    wordings = (
        f"Built: {listed([*names[:kept], f'{len(names) - kept} more'] if names[kept:] else names)}"
        for kept in range(len(names), 0, -1)
    )
    fitting = (w for w in wordings if canvas.height_of(w, SMALL, box.w, bold=True) <= box.h)
    canvas.text(box, next(fitting, ""), SMALL, "accent", bold=True)


def _groups(network: Network, offline: int | None) -> list[Group]:
    def tile(place: int, server: Server) -> Tile:
        name = short_name(server.card, server.title)
        if place == offline:
            return Tile(name, "server-off", "warn", server)
        ink = "bad" if server.overloaded else "accent"
        return Tile(name, card_icon(server.card, "Server"), ink, server)

    devices = [
        Tile(short_name(each.card, each.title), card_icon(each.card, "Device"), "teal")
        for each in dict.fromkeys(network.devices)
    ]
    zones = (
        Group(
            zone.name.split(",")[0],
            "jade" if zone.name == "Cloud" else "accent",
            [tile(*each) for each in zone.servers],
            zone.walled,
        )
        for zone in zones_of(network)
    )
    return [group for group in (Group("Devices", "teal", devices), *zones) if group.tiles]


def _group(canvas: Canvas, box: Box, group: Group, rows: int) -> None:
    width = 2.5 if group.walled else 1.5
    canvas.panel(
        box, f"{group.ink}_wash", group.ink, radius=12, width=width, dashed=not group.walled
    )
    body = box.inset(5, 4)
    if box.h >= TITLED and canvas.width_of(group.name, SMALL, bold=True) <= body.w:
        head, body = body.cut_top(26, 2)
        canvas.text(head, group.name, SMALL, group.ink, bold=True, align="centre")
    elif group.name == "Cloud":
        badge, body = body.cut_left(min(22, body.w / 4))
        canvas.icon(badge.cut_top(22)[0], "cloud-outline", group.ink)
    across = ceil(len(group.tiles) / rows)
    for cell, tile in zip(body.grid(len(group.tiles), across, 4), group.tiles, strict=True):
        _tile(canvas, cell, tile)


def _tile(canvas: Canvas, box: Box, tile: Tile) -> None:
    """An icon, with its name and its slots where they fit."""
    box = box.centred(box.w, min(box.h, 170))
    if (server := tile.server) and server.slots:
        slots, box = box.cut_bottom(min(14, box.h / 5), 1)
        used = len(server.services)
        canvas.pips(slots, used, max(used, server.slots), tile.ink, "centre")
    width = canvas.width_of(tile.name, SMALL, bold=True)
    longest = max(
        (canvas.width_of(word, SMALL, bold=True) for word in tile.name.split()), default=0
    )
    height = canvas.height_of(tile.name, SMALL, box.w, bold=True)
    if longest <= box.w and height + 26 <= box.h:
        name, box = box.cut_bottom(height)
        canvas.text(name, tile.name, SMALL, bold=True, align="centre")
    elif width + 40 <= box.w and box.h >= 26:
        box, name = box.centred(width + 40, box.h).cut_left(34, 6)
        canvas.text(name, tile.name, SMALL, bold=True)
    canvas.icon(box, tile.icon, tile.ink)
