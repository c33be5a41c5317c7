"""The pentester's tactics above, the defenses layered by vector, and the score below."""

from math import ceil

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.hotspots import Choose, Correct, LookUp
from facilitator.engine.offers import FLIP
from facilitator.games.incident_zero.hardening.view import (
    HandCard,
    HardeningView,
    Lane,
    Layer,
    Slot,
    StrikeView,
)

STANDINGS = {
    "waiting": ("To come", "muted"),
    "due": ("Due now", "warn"),
    "active": ("Under way", "warn"),
    "defended": ("Defended", "good"),
    "failed": ("Got through", "bad"),
    "unplayed": ("Unsettled", "muted"),
}
GOALS = {"score": "points", "defenses": "defenses", "defended": "defended"}
THINNEST_LAYER = 30


def draw(canvas: Canvas, area: Box, view: HardeningView) -> None:
    unit = area.h / 340
    score, rest = area.cut_bottom(44 * unit**0.7, 6)
    _score(canvas, score, view)
    if view.strike:
        top, rest = rest.cut_top(88 * unit, 6)
        _strike(canvas, top, view.strike)
    elif view.slots:
        top, rest = rest.cut_top(52 * unit, 6)
        for box, slot in zip(top.columns(len(view.slots), 5), view.slots, strict=True):
            _slot(canvas, box, slot)
    if view.setbacks and not view.strike:
        line, rest = rest.cut_top(26 if len(view.setbacks) > 3 else 20, 5)
        canvas.chip(line, "In force: " + " · ".join(view.setbacks), "bad", 13)
    if view.hand and not view.strike:
        hand, rest = rest.cut_bottom(46 * unit**0.7, 6)
        _hand(canvas, hand, view.hand)
    _lanes(canvas, rest, view)


def _slot(canvas: Canvas, box: Box, slot: Slot) -> None:
    word, ink = STANDINGS[slot.standing]
    face_down = slot.standing in ("waiting", "due", "unplayed")
    if ink == "muted":
        canvas.panel(box, "panel", "edge", dashed=True)
    else:
        canvas.toned(box, ink, dashed=face_down)
    if slot.id:
        canvas.hotspot(box, LookUp(slot.id))
    if box.w < 100:
        brief = word if box.w > 66 else {"defended": "✓", "failed": "✗"}.get(slot.standing, "")
        lines = "\n".join(filter(None, (slot.name.partition(" ")[0] or "?", brief)))
        canvas.text(box.inset(2), lines, 13, ink, bold=True, align="centre")
        return
    if not slot.id:
        words = "Strikes this turn" if slot.standing == "due" else "Secret tactic"
        canvas.text(box.inset(6, 2), words, 18, ink, bold=True, align="centre")
        return
    head, body = box.inset(7, 3).cut_top(16)
    when = f"Turn {slot.turn}"
    standing = when if slot.standing == "waiting" else slot.progress or word
    facts = [slot.id, *([when] if box.w > 215 and standing != when else []), standing]
    canvas.text(head, " · ".join(facts), 13, ink, bold=True)
    secret = slot.standing in ("waiting", "due")
    canvas.text(body, _within(slot.name, body), 15, "secret" if secret else "text", bold=True)


def _strike(canvas: Canvas, box: Box, strike: StrikeView) -> None:
    ink = "bad" if strike.fatal else "warn"
    canvas.toned(box, ink)
    canvas.hotspot(box, LookUp(strike.id))
    target, words = box.inset(10, 4).cut_right(74, 8)
    emblem, words = words.cut_left(44, 10)
    canvas.icon(emblem, strike.icon, ink)
    label, figure = target.cut_top(target.h * 0.32)
    canvas.text(label, "DC" if strike.dc else "No roll", 16, ink, bold=True, align="centre")
    canvas.text(figure, str(strike.dc or "✗"), 46, ink, bold=True, align="centre")
    title, middle, stakes = words.rows((3, 4, 2.4))
    canvas.text(title, f"{strike.id} {strike.title}", 20, bold=True)
    if strike.stage:
        canvas.text(middle, strike.stage, 19, "accent", bold=True)
    else:
        canvas.text(middle, _within(strike.text, middle), 15)
    canvas.text(stakes, strike.stakes, 15, ink, bold=True)


def _lanes(canvas: Canvas, area: Box, view: HardeningView) -> None:
    deepest = max(2, int((area.h - 42) // THINNEST_LAYER))
    stacks = [max(1, ceil(_height(lane) / deepest)) for lane in view.lanes]
    depth = max(3, *(ceil(_height(lane) / n) for lane, n in zip(view.lanes, stacks, strict=True)))
    depth = min(depth, deepest)
    boxes = area.columns([0.3 + 0.7 * across for across in stacks], 5)
    for box, lane, across in zip(boxes, view.lanes, stacks, strict=True):
        if lane.attacked:
            canvas.panel(box, "panel", "warn", width=2.5)
        else:
            canvas.panel(box)
        head, body = box.inset(4, 3).cut_top(34, 2)
        name, threat = head.rows((5, 4))
        canvas.text(
            name, lane.name if box.w > 92 else lane.name.split()[0], 15, bold=True, align="centre"
        )
        words = "Under attack" if lane.attacked else lane.threat
        ink = "warn" if lane.attacked else "pink" if lane.threatened else "muted"
        if box.w > 100:
            emblem, threat = threat.cut_left(16)
            canvas.icon(emblem, lane.icon, ink)
        canvas.text(threat, words, 13, ink, bold=lane.attacked, align="centre")
        # A wall is built from the ground up.
        cells = [cell for row in body.rows(depth, 2)[::-1] for cell in row.columns(across, 2)]
        for cell, layer in zip(cells, lane.layers, strict=False):
            _layer(canvas, cell, layer, view)
        for cell, ready in zip(cells[len(lane.layers) :], lane.playbooks, strict=False):
            ink = "accent" if ready else "muted"
            canvas.panel(cell, f"{ink}_wash", ink, radius=5, dashed=not ready)
            words = "Playbook" if ready else "Playbook used"
            words = words if cell.w > 52 else "Plan" if ready else "Used"
            canvas.text(cell.inset(3, 1), words, 14, ink, bold=True, align="centre")
            if ready and lane.attacked:
                # The form asks one of these, by how many playbooks fit.
                fields = {"use_playbook": FLIP, "playbook": lane.vector}
                canvas.hotspot(cell, Choose("defend", fields))
        if not lane.layers:
            _gap(canvas, body, cells[len(lane.playbooks) - 1] if lane.playbooks else None, lane)


def _height(lane: Lane) -> int:
    """In layers. An empty lane keeps one free, to say that it is a gap."""
    return max(1, len(lane.layers)) + len(lane.playbooks)


def _gap(canvas: Canvas, body: Box, above: Box | None, lane: Lane) -> None:
    box = body._replace(h=above.y - body.y - 2) if above else body
    if box.h < 14:
        return
    ink = "bad" if lane.threatened or lane.attacked else "muted"
    canvas.panel(box, None, ink, radius=5, dashed=True)
    canvas.text(box.inset(2), "Gap", 20, ink, bold=True, align="centre")


def _layer(canvas: Canvas, box: Box, layer: Layer, view: HardeningView) -> None:
    best = max((each.odds or 0 for lane in view.lanes for each in lane.layers), default=0)
    ink = "good" if layer.odds == best else "teal"
    canvas.panel(box, f"{ink}_wash", ink, radius=5, width=3 if layer.odds == best else 1)
    if layer.odds is not None:
        facts = f"{layer.bonus:+} · {layer.odds:.0%}" if box.w > 62 else f"{layer.odds:.0%}"
        canvas.hotspot(box, Choose("defend", {"card": layer.id}))
    else:
        marks = [f"{layer.bonus:+}"] if layer.bonus else []
        if layer.tested:
            marks.append("✓")
        facts = " ".join(([layer.id] if box.w > 70 else []) + marks)
        upgrade = Choose("upgrade", {"card": layer.id})
        canvas.hotspot(box, upgrade if view.can_act else LookUp(layer.id))
    name, foot = box.inset(2, 1).centred(box.w - 4, min(box.h - 2, 42)).rows(2)
    canvas.text(
        name,
        layer.name if box.w > 90 else _within(layer.name, name, 8),
        15,
        bold=True,
        align="centre",
    )
    canvas.text(foot, facts, 13 if layer.odds is None else 16, ink, bold=True, align="centre")


def _hand(canvas: Canvas, area: Box, hand: tuple[HandCard, ...]) -> None:
    label, area = area.cut_left(40, 2)
    canvas.text(label, "HAND", 12, "muted", bold=True)
    across = len(hand) if len(hand) < 9 else ceil(len(hand) / 2)
    for box, card in zip(area.grid(len(hand), across, 3), hand, strict=True):
        canvas.panel(box, "raised", "edge", radius=5, dashed=not card.affordable)
        canvas.hotspot(box, Choose("deploy", {"cards": [card.id]}))
        ink, inner = "text" if card.affordable else "muted", box.inset(2, 1)
        if across < len(hand):
            words = f"{_within(card.name, inner.inset(8, 0), 8)} {card.cost}"
            canvas.text(inner, words, 13, ink, bold=True, align="centre")
            continue
        head, name = inner.cut_top(14)
        emblem, head = head.cut_left(16)
        canvas.icon(emblem, card.icon, "accent")
        canvas.text(head, f"{card.id} · {card.cost}", 12, "accent", bold=True, align="centre")
        canvas.text(name, _within(card.name, name), 14, ink, bold=True, align="centre")


def _score(canvas: Canvas, area: Box, view: HardeningView) -> None:
    trackers = {tracker.key: tracker for tracker in view.trackers}
    parts, goals = area.columns((len(view.items), 4.2), 6)
    canvas.panel(parts)
    for box, item in zip(parts.inset(3, 2).columns(len(view.items)), view.items, strict=True):
        label, figure = box.rows((2, 3))
        ink = "bad" if item.points < 0 else "text"
        canvas.text(label.inset(3, 0), item.label, 12.5, "muted", align="centre")
        canvas.text(figure, f"{item.points:+}", 20, ink, bold=True, align="centre")
        canvas.hotspot(box, Correct(trackers[item.key]))
    for box, goal in zip(goals.columns(3, 4), view.conditions, strict=True):
        ink = "good" if goal.met else "muted"
        canvas.panel(box, "good_wash" if goal.met else "panel", ink, dashed=not goal.met)
        label, figure = box.inset(4, 2).rows((2, 3))
        canvas.text(label, f"{goal.need}+ {GOALS[goal.key]}", 12.5, ink, bold=True, align="centre")
        words = f"✓ {goal.have}" if goal.met else f"{goal.need - goal.have} to go"
        if not goal.in_reach:
            words = "Out of reach"
        canvas.text(figure, words, 18, "good" if goal.met else "text", bold=True, align="centre")


def _within(text: str, box: Box, fewest: int = 14) -> str:
    """A user's own card can say more than any size of type would fit."""
    lines = max(1, int(box.h // 11))
    most = max(fewest, int(box.w / 5.6) * lines - 8 * (lines - 1))
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"
