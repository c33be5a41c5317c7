"""What Home knows of a ruleset without loading it."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class About:
    id: str
    order: int
    title: str
    game: str
    publisher: str
    teaches: str
    players: str
    minutes: str
    credit: str
    rules: str  # "module:Class"
    board: str  # a module with draw(canvas, area, view)
    data: list[str]  # TOML files or folders under resources/, merged into the ruleset's Content
    notice: str = ""  # one line for the set-up page
    side_inks: Sequence[str] = ()  # by seat, where the game gives each side a colour
    icon: str = "cards"  # with `ink`, the game's look on screen and on paper
    ink: str = "accent"
    scene: str = ""  # like `board`, for the projector; programs written for 1.0.0 give none
    faces_count: bool = False  # a higher face wins more, so luck is more than passing or failing
