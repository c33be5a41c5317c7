"""How each outcome looks, on screen and on paper. None is a game still being played."""

from facilitator.engine.record import Outcome

OUTCOME_ICONS: dict[Outcome | None, str] = {
    None: "timer-sand",
    "win": "trophy",
    "partial": "medal",
    "draw": "scale-balance",
    "loss": "flag-checkered",
}
OUTCOME_INKS: dict[Outcome | None, str] = {
    None: "muted",
    "win": "good",
    "partial": "warn",
    "draw": "text",
    "loss": "bad",
}
