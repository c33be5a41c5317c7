"""What the projector shows large."""

from facilitator.engine.pages import Moment
from facilitator.games.apt.cards import ICONS, INKS

BACKDOOR_ICON, INITIATIVE_ICON, SPECIAL_ICON = "door-open", "trophy", "star-four-points"


def card(kind: str, title: str, text: str = "") -> Moment:
    return Moment(kind="card", title=title, text=text, icon=ICONS[kind], ink=INKS[kind])


def special(title: str) -> Moment:
    return Moment(kind="card", title=title, icon=SPECIAL_ICON, ink="secret")


def headline(icon: str, title: str, text: str = "") -> Moment:
    return Moment(kind="headline", title=title, text=text, icon=icon)
