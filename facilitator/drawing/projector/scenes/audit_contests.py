"""The cross-audit's networks and the debate's floor."""

from functools import partial

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.projector.bands import (
    Band,
    beside,
    inside,
    panel,
    stack,
    titled,
    words,
)
from facilitator.drawing.projector.figures import draw_labelled, draw_tags, tags_height
from facilitator.drawing.projector.scenes.audit_pieces import (
    verdict_table,
)
from facilitator.drawing.projector.sizes import BODY, SMALL, STORY
from facilitator.engine.words import count
from facilitator.games.incident_zero.audit.view import (
    Bench,
    CrossView,
    DebaterView,
    DebateView,
    DomainView,
    NetworkView,
)

LABEL = 130  # the width of a domain's name, beside its standard
TEAM = 200  # and of a team's, beside its network


def cross(canvas: Canvas, width: float, view: CrossView) -> list[Band]:
    networks = view.networks
    if view.phase in ("briefing", "build"):
        return [_dealt(canvas, inside(width, 1)[0], each, view.to_draw) for each in networks]
    if view.phase == "cross":
        inner = inside(width, 1)[0]
        standards = [_standard(canvas, inner, each) for each in networks[0].subject.domains]
        built = [_built(canvas, inner, each) for each in networks]
        return [
            stack(built, 3),
            panel([words(canvas, inner, "To pass", ink="indigo", bold=True), *standards], "indigo"),
        ]
    rows = [
        (f"{each.builder}: {count(each.points, 'point')}", each.working, each.subject.domains)
        for each in networks
    ]
    return [verdict_table(canvas, width, rows)]


def _dealt(canvas: Canvas, width: float, network: NetworkView, to_draw: str) -> Band:
    head = titled(canvas, width, "lan", network.subject.title, "indigo")
    if not network.parts:
        return panel([head, words(canvas, width, to_draw, ink="muted", grows=True)])
    tags = [
        ("cancel", f"No {part.title}") if part.declined else (part.icon, part.title)
        for part in network.parts
    ]
    return panel(
        [head, Band(tags_height(canvas, width, tags), partial(draw_tags, tags=tags, ink="accent"))]
    )


def _built(canvas: Canvas, width: float, network: NetworkView) -> Band:
    kept = [part.title for part in network.parts if not part.declined]
    marked = all(each.mark for each in network.subject.domains)
    parts = ", ".join(kept) or "No draw was recorded"
    icon, ink = ("clipboard-check", "good") if marked else ("lan", "accent")

    def draw(canvas: Canvas, box: Box) -> None:
        label, text = box.cut_left(TEAM, 6)
        name, auditor = label.centred(label.w, 52).rows(2)
        title = canvas.shortened(network.subject.title, SMALL, name.w - 32, bold=True)
        draw_labelled(canvas, name, icon, title, ink, bold=True)
        audits = canvas.shortened(f"Auditor: {network.auditor}", SMALL, auditor.w, bold=True)
        canvas.text(auditor, audits, SMALL, "muted")
        canvas.text(text, parts, SMALL)

    return panel([Band(max(52, canvas.height_of(parts, SMALL, width - TEAM - 6)), draw, True)])


def _standard(canvas: Canvas, width: float, domain: DomainView) -> Band:
    def draw(canvas: Canvas, box: Box) -> None:
        name, text = box.cut_left(LABEL)
        draw_labelled(canvas, name, domain.icon, domain.short, "indigo", bold=True)
        canvas.text(text, domain.standard, SMALL)

    return Band(canvas.height_of(domain.standard, SMALL, width - LABEL), draw, True)


def debate(canvas: Canvas, width: float, view: DebateView, *, over: bool) -> list[Band]:
    scores = beside([Band(40, partial(_score, team=team)) for team in view.teams])
    if over:
        return [scores._replace(height=160)]
    inner = inside(width, 1)[0]
    case = [
        titled(canvas, inner, "forum", view.heading, "orange", size=BODY),
        words(canvas, inner, view.facts, STORY, grows=True),
        words(canvas, inner, view.aside, ink="muted"),
    ]
    sides = zip(
        inside(width, 2),
        view.benches,
        ("clipboard-search", "domain"),
        ("teal", "pink"),
        strict=True,
    )
    return [
        Band(34, partial(_steps, view=view)),
        panel(case),
        beside([_bench(canvas, *side) for side in sides]),
        scores._replace(grows=False),
    ]


def _steps(canvas: Canvas, box: Box, view: DebateView) -> None:
    widths = [canvas.width_of(label, SMALL, bold=True) + 20 for label, _ in view.steps]
    for place, cell in enumerate(box.columns(widths, 4)):
        now = place == view.step
        canvas.chip(cell, view.steps[place][0], "indigo" if now else "muted", SMALL, solid=now)


def _bench(canvas: Canvas, width: float, bench: Bench, icon: str, ink: str) -> Band:
    title, chips = f"{bench.role}: {bench.teams}", [("Speaking", ink)] if bench.speaking else []
    bands = [
        titled(canvas, width, icon, title, ink, chips=chips),
        words(canvas, width, bench.case, BODY, grows=True),
    ]
    return panel(bands, ink, edge=5 if bench.speaking else 1.5)


def _score(canvas: Canvas, box: Box, team: DebaterView) -> None:
    canvas.panel(box, "raised")
    if box.h >= 120:
        name, total = box.centred(box.w - 20, 120).cut_top(30)
        canvas.text(
            name,
            canvas.shortened(team.name, SMALL, name.w, bold=True),
            BODY,
            bold=True,
            align="centre",
        )
        canvas.text(total, str(team.points), 72, "indigo", bold=True, align="centre")
        return
    total, name = box.inset(10, 0).cut_right(44, 4)
    canvas.text(name, canvas.shortened(team.name, SMALL, name.w, bold=True), SMALL, bold=True)
    canvas.text(total, str(team.points), 28, "indigo", bold=True, align="right")
