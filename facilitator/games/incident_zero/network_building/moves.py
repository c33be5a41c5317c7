"""The moves, as scripts spell them."""

from typing import Literal

from pydantic import StrictInt

from facilitator.engine.moves import Move
from facilitator.games.incident_zero.network_building.network import (
    Service,
)


class PlaceServer(Move):
    do: Literal["server"] = "server"
    card: str
    cloud: bool = False


class PlaceDevice(Move):
    do: Literal["device"] = "device"
    card: str


class ChooseArchitecture(Move):
    do: Literal["architecture"] = "architecture"
    card: str


class Host(Move):
    do: Literal["host"] = "host"
    service: Service
    server: StrictInt


class MoveService(Move):
    do: Literal["move"] = "move"
    service: Service
    server: StrictInt
    to: StrictInt


class Upgrade(Move):
    do: Literal["upgrade"] = "upgrade"
    server: StrictInt
    card: str


class Reveal(Move):
    """Names the physical cards, or with `shared` copies them from another team's turn."""

    do: Literal["reveal"] = "reveal"
    requirement: str | None = None
    event: str | None = None
    shared: bool = False


class Pay(Move):
    do: Literal["pay"] = "pay"


class Recall(Move):
    do: Literal["recall"] = "recall"
    server: StrictInt


class Judge(Move):
    do: Literal["judge"] = "judge"
    met: bool
