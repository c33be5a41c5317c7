"""A device's page, from its templates. Everything that they are given is escaped."""

from functools import cache

from jinja2 import Environment, FunctionLoader, StrictUndefined
from markupsafe import Markup

from facilitator.decks.catalog import resource
from facilitator.lesson.viewers import Seat
from facilitator.web.messages import Clock, Door, Page, Pass, place_id

STATIC = {"app.js": "text/javascript; charset=utf-8", "app.css": "text/css; charset=utf-8"}


def whole(title: str, screen: str, clock: Clock, refusal: str) -> str:
    return _render("page.html", title=title, screen=Markup(screen), clock=clock, refusal=refusal)


def at_the_door(door: Door, held: Pass | None) -> str:
    """Choosing a seat, waiting to be let in, or shut out. It is given no other device's token."""
    signs = {place_id(sign.place): sign for sign in door.signs}
    return _render("door.html", title=door.title, signs=signs, locked=door.locked, held=held)


def at_the_table(page: Page) -> str:
    template = "seat.html" if isinstance(page.sign.place, Seat) else "referee.html"
    return _render(template, sign=page.sign, view=page.view)


def static(name: str) -> tuple[bytes, str] | None:
    """Its bytes and its type."""
    return (resource(f"web/{name}").read_bytes(), STATIC[name]) if name in STATIC else None


def _render(template: str, **values: object) -> str:
    return _templates().get_template(template).render(values)


@cache
def _templates() -> Environment:
    loader = FunctionLoader(lambda name: resource(f"web/{name}").read_text(encoding="utf-8"))
    return Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
