"""Colours, fonts and the style sheet."""

from dataclasses import dataclass
from functools import cache
from string import Template

from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from facilitator.decks.catalog import resource

FAMILY = "Noto Sans"
BASE_PIXELS = 13
WASH = 0.13


@dataclass(frozen=True, eq=False)
class Theme:
    """Every ink reads at 4.5:1 or better on the page, on a panel and on its own wash."""

    label: str
    page: str
    panel: str
    raised: str
    line: str
    edge: str
    text: str
    muted: str
    accent: str
    on_accent: str
    good: str
    warn: str
    bad: str
    secret: str
    teal: str
    pink: str
    black: str = "#000000"


THEMES = {
    "dark": Theme(
        "Dark", page="#0e1624", panel="#162133", raised="#202e45", line="#2c3c57", edge="#66799a",
        text="#edf2fa", muted="#a3b2ca", accent="#6cb0ff", on_accent="#07111f", good="#5bd69a",
        warn="#f5c05a", bad="#ff8d85", secret="#c7a6ff", teal="#57d4dc", pink="#ff94cf",
    ),
    "light": Theme(
        "Light", page="#eef2f8", panel="#ffffff", raised="#f1f5fb", line="#d0d9e7", edge="#7a89a1",
        text="#14213a", muted="#4d5c75", accent="#1557c0", on_accent="#ffffff", good="#0b6b41",
        warn="#845200", bad="#b3231d", secret="#6a37bd", teal="#05666f", pink="#a81f6d",
    ),
    "contrast": Theme(
        "High contrast", page="#ffffff", panel="#ffffff", raised="#ffffff", line="#000000",
        edge="#000000", text="#000000", muted="#1c1c1c", accent="#0033a0", on_accent="#ffffff",
        good="#00491f", warn="#5c3500", bad="#8f0000", secret="#48108f", teal="#00454d",
        pink="#7d004b",
    ),
}  # fmt: skip
HUES = ("accent", "warn", "good", "pink", "teal", "secret", "bad", "muted")

_current = THEMES["dark"]
_zoom = 1.0


def current() -> Theme:
    return _current


def pixels(size: float = BASE_PIXELS) -> int:
    """A length that grows with the console's text size."""
    return round(size * _zoom)


def colour(name: str) -> QColor:
    """A Theme field or a Tone, or either with `_wash` for a pale ground behind it."""
    return _colour(_current, name)


@cache
def _colour(theme: Theme, name: str) -> QColor:
    if name.endswith("_wash"):
        ink, ground = _colour(theme, name.removesuffix("_wash")), QColor(theme.panel)
        pairs = (
            (ink.red(), ground.red()),
            (ink.green(), ground.green()),
            (ink.blue(), ground.blue()),
        )
        red, green, blue = (round(a * WASH + b * (1 - WASH)) for a, b in pairs)
        return QColor(red, green, blue)
    return QColor(getattr(theme, "text" if name == "plain" else name))


@cache
def load_fonts(*names: str) -> None:
    for name in names:
        QFontDatabase.addApplicationFont(str(resource(f"fonts/{name}.ttf")))


def apply(name: str, zoom: float = 1.0) -> None:
    global _current, _zoom
    _current, _zoom = THEMES.get(name, THEMES["dark"]), zoom
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    load_fonts("NotoSans-Regular", "NotoSans-Bold")
    font = QFont(FAMILY)
    font.setPixelSize(pixels())
    app.setFont(font)
    # setColorScheme does nothing on most Linux desktops, so the palette is set role by role.
    palette, role = QPalette(colour("raised"), colour("page")), QPalette.ColorRole
    for ink, roles in {
        "text": (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        "panel": (role.Base, role.AlternateBase, role.ToolTipBase),
        "muted": (role.PlaceholderText,),
        "accent": (role.Highlight, role.Link),
        "on_accent": (role.HighlightedText,),
    }.items():
        for each in roles:
            palette.setColor(each, colour(ink))
    app.setPalette(palette)
    names = [*vars(_current).keys() - {"label"}, "accent_wash", "warn_wash"]
    tick = "light" if colour("on_accent").lightness() > 127 else "dark"
    sheet = Template(resource("style.qss").read_text(encoding="utf-8")).substitute(
        {each: colour(each).name() for each in names},
        title=pixels(22),
        heading=pixels(15),
        small=pixels(11),
        tick=str(resource(f"icons/tick-{tick}.svg")).replace("\\", "/"),
    )
    if sheet != app.styleSheet():
        app.setStyleSheet(sheet)
