"""This turn's cards, the network as built, its gaps and its score."""

from collections import Counter

from facilitator.drawing.boards.network_building_map import draw_network
from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.hotspots import Correct, LookUp
from facilitator.drawing.trackers import draw_tracker
from facilitator.engine.words import count, times
from facilitator.games.incident_zero.network_building.network import Gap, Severity
from facilitator.games.incident_zero.network_building.scoring import Scored
from facilitator.games.incident_zero.network_building.view import CardView, NetworkView

SEVERITY_INKS: dict[Severity, str] = {
    "CRITICAL": "bad",
    "HIGH": "warn",
    "MEDIUM": "accent",
    "LOW": "muted",
}
GAP_ROW = 20


def draw(canvas: Canvas, area: Box, view: NetworkView) -> None:
    # No tracker column is drawn beside this board, so it has the room for a finer grid.
    with canvas.scaled(area, 900, 400) as whole:
        side, main = whole.cut_right(whole.w * 0.265, 8)
        cards, main = main.cut_top(max(84, main.h * 0.2), 6)
        requirement, event = cards.columns(2, 6)
        _card(canvas, requirement, "Requirement", view.requirement)
        _card(canvas, event, "Event", view.event)
        foot, main = main.cut_bottom(max(3 * GAP_ROW + 4, main.h * 0.21), 6)
        draw_network(canvas, main, view.network, view.offline)
        _gaps(canvas, foot, view.gaps)
        _score(canvas, side, view)


def _card(canvas: Canvas, box: Box, kind: str, card: CardView) -> None:
    ink = "muted" if card.tone == "plain" else card.tone
    if not card.id:
        canvas.panel(box, None, dashed=True)
        canvas.text(canvas.caption(box.inset(10, 6), kind), card.text, 17, "muted")
        return
    canvas.toned(box, ink)
    head, body = box.inset(10, 5).cut_top(19, 1)
    chip, head = head.cut_right(22 + 7.4 * len(card.standing), 4)
    canvas.text(head, f"{kind.upper()} · {card.id}", 11.5, ink, bold=True)
    canvas.chip(chip, card.standing, ink, 13, solid=True)
    title, rule = body.cut_top(body.h * 0.39)
    emblem, title = title.cut_left(min(title.h, 24), 5)
    canvas.icon(emblem, card.icon, ink)
    canvas.text(title, card.title, 20, bold=True)
    canvas.text(rule, card.text, 17, top=True)
    canvas.hotspot(box, LookUp(card.id))


def _gaps(canvas: Canvas, area: Box, gaps: tuple[Gap, ...] | None) -> None:
    """A row for each of the two worst severities present, and one for all the rest."""
    if gaps is None:
        canvas.text(
            area,
            "Where would you attack it? The gaps are listed at the end.",
            17,
            "muted",
            align="centre",
        )
        return
    if not gaps:
        canvas.chip(area, "No gaps", "good", 18)
        return
    present = list(dict.fromkeys(gap.severity for gap in gaps))
    groups = [[severity] for severity in present[:2]] + ([present[2:]] if len(present) > 2 else [])
    for row, group in zip(area.rows(len(groups), 2), groups, strict=True):
        titles = [gap.title for gap in gaps if gap.severity in group]
        name = group[0].lower() if len(group) == 1 else "lesser"
        chip, rest = row.cut_left(124, 8)
        label = count(len(titles), f"{name} gap")
        canvas.chip(chip, label, SEVERITY_INKS[group[0]], 13, solid=group[0] == "CRITICAL")
        canvas.text(rest, _as_many_as_fit(titles, rest), 15)


def _as_many_as_fit(titles: list[str], box: Box) -> str:
    titles = [times(title, copies) for title, copies in Counter(titles).items()]
    letters = box.w / 6.1 * (1.8 if box.h >= 30 else 1)
    for shown in range(len(titles), 0, -1):
        text = " · ".join(titles[:shown])
        if shown < len(titles):
            text += f" · {len(titles) - shown} more"
        if len(text) <= letters:
            break
    return text


def _score(canvas: Canvas, area: Box, view: NetworkView) -> None:
    top, area = area.cut_top(44, 6)
    for box, key in zip(top.columns((1.15, 1), 6), ("budget", "turns"), strict=True):
        tracker = view.trackers[key]
        if key == "budget":
            draw_tracker(canvas, box, tracker)
        else:
            canvas.panel(box)
            words = f"Turn {tracker.now} of {tracker.value}"
            canvas.text(box.inset(6), words, 16, bold=True, align="centre")
            canvas.hotspot(box, Correct(tracker))
    canvas.panel(area)
    score = view.score
    head, body = area.inset(10, 5).cut_top(34, 2)
    figure, name = head.cut_right(92 if view.tier else 70, 4)
    canvas.text(name, view.tier or "Score", 18, "accent", bold=True)
    total = f"{score.design}/{score.most}" if view.tier else str(score.total)
    canvas.text(figure, total, 28, bold=True, align="right")
    if not view.tier:
        working, body = body.cut_top(18, 3)
        canvas.text(working, score.working, 14, "muted", align="right")
    foot, body = body.cut_bottom(22, 3)
    shares = [2.2 + len(each.working) // 28 for each in score.parts]
    for box, scored in zip(body.rows(shares, 3), score.parts, strict=True):
        _scored(canvas, box, scored)
    points, misses = foot.columns((3, 2), 4)
    ink = "bad" if score.card_points < 0 else "good" if score.card_points else "muted"
    canvas.chip(points, f"Card points {score.card_points:+}", ink, 14)
    canvas.hotspot(points, Correct(view.trackers["card_points"]))
    missed = view.trackers["missed"]
    canvas.chip(misses, f"{missed.value} missed", "bad" if missed.value else "muted", 14)
    canvas.hotspot(misses, Correct(missed))


def _scored(canvas: Canvas, box: Box, scored: Scored) -> None:
    head, items = box.cut_top(19, 1)
    name, head = head.cut_left(96, 2)
    figure, bar = head.cut_right(54, 2)
    canvas.text(name, scored.title, 15, bold=True)
    canvas.bar(bar.inset(0, 6), scored.points / scored.most)
    ink = "bad" if scored.points < 0 else "text"
    canvas.text(figure, f"{scored.points}/{scored.most}", 15, ink, bold=True, align="right")
    # A line may break between items, never inside one.
    lines = (f"{label} {points:+}".replace(" ", "\u00a0") for label, points in scored.items)
    canvas.text(items, ", ".join(lines) or "Nothing yet", 15, "muted", top=True)
