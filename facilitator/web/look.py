"""The app's colours, icons and boards, as a browser takes them."""

from dataclasses import fields
from functools import cache, lru_cache

from markupsafe import Markup

from facilitator.drawing.box import Box
from facilitator.drawing.palette import HUES, MORE_HUES, THEMES, Theme
from facilitator.drawing.svg import icon_path, svg
from facilitator.drawing.table import draw_board
from facilitator.engine.views import TableView

BOARD = (780, 440)
INKS = (*HUES, *MORE_HUES, "plain")
COLOURS = tuple(each.name for each in fields(Theme) if each.name != "label")
# Each takes the place of those before it, on a device that asks for it.
WHEN = {
    "light": "all",
    "dark": "(prefers-color-scheme: dark)",
    "contrast": "(prefers-contrast: more)",
}


class CssTheme(Theme):
    """Names its colours, so that one drawing follows whichever theme a device has."""

    def colour(self, name: str) -> str:
        return f"var(--{name})"


@cache
def colours_css() -> str:
    names = [*COLOURS, "plain"]
    names += [f"{name}_wash" for name in names]
    rules = []
    for theme, when in WHEN.items():
        values = "".join(f"--{name}:{THEMES[theme].colour(name)};" for name in names)
        scheme = "dark" if theme == "dark" else "light"
        rules.append(f"@media {when}{{:root{{color-scheme:{scheme};{values}}}}}")
    rules += [f".ink-{ink}{{--ink:var(--{ink});--wash:var(--{ink}_wash)}}" for ink in INKS]
    return "\n".join(rules)


@lru_cache(maxsize=1000)
def icon(name: str) -> Markup:
    template = Markup(
        '<svg class="icon" viewBox="0 0 48 48" aria-hidden="true"><path d="{}"/></svg>'
    )
    return template.format(icon_path(name, Box(0, 0, 48, 48)))


def board(view: TableView) -> Markup:
    colours = {name: f"var(--{name})" for name in COLOURS}
    theme = CssTheme("The device's", **colours)
    return Markup(svg(lambda canvas, box: draw_board(canvas, box.inset(4), view), *BOARD, theme))
