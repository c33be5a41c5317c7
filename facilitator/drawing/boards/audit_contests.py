"""The cross-audit's networks and the debate's floor."""

from facilitator.drawing.boards.audit_parts import heading, verdict_cell
from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.hotspots import Choose, LookUp
from facilitator.engine.words import count
from facilitator.games.incident_zero.audit.view import (
    Bench,
    CrossView,
    DebaterView,
    DebateView,
    DrawnCard,
    NetworkView,
)

PART_INKS = {"architecture": "pink", "server": "accent", "device": "teal"}


def draw_cross(canvas: Canvas, area: Box, view: CrossView) -> None:
    building = view.phase in ("briefing", "build")
    if not building and len(view.networks) == 1 and view.networks[0].parts:
        _alone(canvas, area, view.networks[0])
        return
    shares = (1, 5) if building else (1.15, 2.5, 3)
    head, area = area.cut_top(18, 3)
    labels = head.inset(7, 0).columns(shares, 7)
    canvas.caption(labels[0], "Team")
    canvas.caption(labels[1], "Architecture, servers and devices")
    if not building:
        domains = view.networks[0].subject.domains
        for box, domain in zip(labels[2].columns(len(domains), 3), domains, strict=True):
            canvas.text(box, domain.short, 13, "muted", bold=True, align="centre")
    size = (22, 19, 16, 15)[len(view.networks) - 1]
    for row, network in zip(area.rows(len(view.networks), 5), view.networks, strict=True):
        canvas.panel(row)
        name, cards, *marks = row.inset(7, 5).columns(shares, 7)
        _team(canvas, name, network, size)
        if not network.parts:
            words = view.to_draw if building else "No draw was recorded"
            canvas.text(cards, words, size, "muted", align="centre")
            canvas.hotspot(cards, Choose("build", {"by": network.builder}))
        elif building:
            _parts(canvas, cards, network, size)
        else:
            _inventory(canvas, cards, network, size)
        for box in marks:
            _marks(canvas, box, network, size)


def _alone(canvas: Canvas, area: Box, network: NetworkView) -> None:
    chips = [network.working, count(network.points, "point")] if network.working else []
    cards, marks = heading(canvas, area, network.subject.title, *chips).rows(2, 10)
    _parts(canvas, cards, network, 19)
    canvas.hotspot(marks, Choose("mark-all", {"by": network.auditor}))
    domains = network.subject.domains
    for box, domain in zip(marks.columns(len(domains), 6), domains, strict=True):
        name, cell = box.cut_top(24, 3)
        canvas.text(name, domain.short, 18, bold=True, align="centre")
        verdict_cell(canvas, cell, domain, 24)


def _team(canvas: Canvas, box: Box, network: NetworkView, size: float) -> None:
    if not network.working:
        canvas.text(box, network.builder, size + 4, bold=True)
        return
    name, total, working = box.centred(box.w, min(box.h, size * 5)).rows((1.1, 1.1, 1))
    canvas.text(name, network.builder, size + 2, bold=True)
    canvas.text(total, count(network.points, "point"), size + 2, "accent", bold=True)
    canvas.text(working, network.working, size - 3, "muted")


def _parts(canvas: Canvas, area: Box, network: NetworkView, size: float) -> None:
    servers = [part for part in network.parts if part.kind == "server"]
    others = [part for part in network.parts if part.kind != "server"]
    declined = {part.id for part in network.parts if part.declined}
    for row, parts in zip(area.rows(2, 4), (others, servers), strict=True):
        widths = [10 + len(part.title) for part in parts]
        for box, part in zip(row.columns(widths, 4), parts, strict=True):
            _part(canvas, box, part, size)
            if part.optional:
                fields = {"by": network.builder, "cards": sorted(declined ^ {part.id})}
                canvas.hotspot(box, Choose("decline", fields))


def _part(canvas: Canvas, box: Box, part: DrawnCard, size: float) -> None:
    if part.declined:
        canvas.panel(box, None, "edge", radius=6, dashed=True)
    else:
        canvas.toned(box, PART_INKS[part.kind], radius=6)
    words = f"{part.title} (declined)" if part.declined else part.title
    ink = "muted" if part.declined else "text"
    canvas.text(box.inset(4, 1), words, size, ink, bold=not part.declined, align="centre")


def _inventory(canvas: Canvas, area: Box, network: NetworkView, size: float) -> None:
    rows = area.centred(area.w, min(area.h, size * 8)).rows((1, 2, 1 if area.h < 80 else 2))
    for box, (kind, ink) in zip(rows, PART_INKS.items(), strict=True):
        titles = [part.title for part in network.parts if part.kind == kind and not part.declined]
        words = ", ".join(titles) or "No devices"
        canvas.text(box, words, size, "text" if kind == "server" else ink, bold=kind != "server")


def _marks(canvas: Canvas, area: Box, network: NetworkView, size: float) -> None:
    foot, cells = area.centred(area.w, min(area.h, 130)).cut_bottom(size + 2, 2)
    canvas.text(foot, f"Audited by {network.auditor}", size - 1, "muted", align="centre")
    domains = network.subject.domains
    for box, domain in zip(cells.columns(len(domains), 3), domains, strict=True):
        verdict_cell(canvas, box, domain, 15)
    canvas.hotspot(area, Choose("mark-all", {"by": network.auditor}))


def draw_debate(canvas: Canvas, area: Box, view: DebateView) -> None:
    steps, area = area.cut_top(36, 6)
    scores, area = area.cut_bottom(46, 6)
    case, benches = area.rows((1, 1.1), 6)
    widths = [8 + len(label) for label, _ in view.steps]
    for place, box in enumerate(steps.columns(widths, 4)):
        label, minutes = view.steps[place]
        now = place == view.step
        canvas.panel(box, "accent" if now else "panel", "line", radius=6)
        words, time = box.inset(3, 2).rows((1.2, 1))
        canvas.text(words, label, 14, "on_accent" if now else "text", bold=now, align="centre")
        canvas.text(time, f"{minutes} min", 12, "on_accent" if now else "muted", align="centre")
    canvas.panel(case)
    head, facts = case.inset(12, 6).cut_top(26, 2)
    title, aside = head.columns((3, 2), 8)
    canvas.text(title, view.heading, 20, bold=True)
    canvas.text(aside, view.aside, 16, "warn", bold=True, align="right")
    canvas.text(facts, view.facts, 18)
    canvas.hotspot(case, LookUp(view.card))
    for box, bench, ink in zip(benches.columns(2, 8), view.benches, ("teal", "pink"), strict=True):
        _bench(canvas, box, bench, ink)
    for box, team in zip(scores.columns(len(view.teams), 6), view.teams, strict=True):
        _score(canvas, box, team)


def _bench(canvas: Canvas, box: Box, bench: Bench, ink: str) -> None:
    canvas.panel(box, f"{ink}_wash", ink, width=4 if bench.speaking else 1.5)
    head, case = box.inset(12, 7).cut_top(24, 2)
    if bench.speaking:
        chip, head = head.cut_right(84, 4)
        canvas.chip(chip, "Speaking", ink, 14, solid=True)
    canvas.text(head, f"{bench.role}: {bench.teams}", 17, ink, bold=True)
    canvas.text(case, bench.case, 18)


def _score(canvas: Canvas, box: Box, team: DebaterView) -> None:
    canvas.panel(box, "raised")
    total, words = box.inset(10, 3).cut_right(44, 4)
    name, rounds = words.rows((1.2, 1))
    canvas.text(name, team.name, 17, bold=True)
    won = " + ".join(str(points) for points in team.rounds if points is not None)
    canvas.text(rounds, won or "No points yet", 14, "muted")
    canvas.text(total, str(team.points), 28, "accent", bold=True, align="right")
