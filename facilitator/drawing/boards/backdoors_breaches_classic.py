"""The four attacks, and the Detections with their cooldowns."""

from math import ceil

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.hotspots import Choose, LookUp
from facilitator.engine.words import count
from facilitator.games.backdoors_breaches.cards import SLOT_ICONS, SLOT_INKS, SLOTS
from facilitator.games.backdoors_breaches_classic.view import AttackView, ClassicView, DetectionView


def draw(canvas: Canvas, area: Box, view: ClassicView) -> None:
    attacks, detections = area.rows((1, 1.1), 10)
    for box, attack in zip(attacks.columns(len(SLOTS), 8), view.attacks, strict=True):
        _attack(canvas, box, attack, view.finished)
    head, detections = detections.cut_top(16, 4)
    caption, in_force = head.cut_left(100)
    canvas.caption(caption, "Detections")
    canvas.text(in_force, " · ".join(view.in_force), 12, "good", bold=True, align="right")
    cards = view.detections
    across = max(4, ceil(len(cards) / 4)) if len(cards) > 15 else ceil(len(cards) / 3)
    for box, card in zip(detections.grid(len(cards), across, 5), cards, strict=True):
        _detection(canvas, box, card)


def standing(attack: AttackView, finished: bool) -> str:
    if attack.found_on is None:
        return "Missed" if finished else "Hidden"
    return f"Found on turn {attack.found_on}"


def look(card: DetectionView) -> tuple[str, str]:
    """Its icon and ink."""
    if card.cooling:
        return "timer-sand", "muted"
    return ("star", "good") if card.established else ("radar", "accent")


def _attack(canvas: Canvas, box: Box, attack: AttackView, finished: bool) -> None:
    place, found = attack.slot - 1, attack.found_on is not None
    ink = SLOT_INKS[place]
    if found:
        canvas.toned(box, ink)
    else:
        canvas.panel(box, "panel", ink, dashed=True)
    head, body = box.inset(9, 7).cut_top(18, 2)
    emblem, head = head.cut_left(18, 5)
    canvas.icon(emblem, SLOT_ICONS[place], ink)
    canvas.text(head, SLOTS[place], 12, ink, bold=True)
    foot, body = body.cut_bottom(20, 4)
    canvas.chip(foot, standing(attack, finished), "good" if found else "muted", 12, solid=found)
    if not attack.title:
        canvas.icon(body.inset(8), "check" if found else "help", ink)
        return
    lists, title = body.cut_bottom(body.h * 0.42)
    canvas.text(title, attack.title, 17, "text" if found else "secret", bold=True)
    canvas.text(lists, attack.detected_by or "See the card for its Detections", 12, "muted")
    canvas.hotspot(box, LookUp(attack.id))


def _detection(canvas: Canvas, box: Box, card: DetectionView) -> None:
    icon, ink = look(card)
    if card.cooling:
        canvas.panel(box, None, "edge", dashed=True, radius=6)
    else:
        canvas.panel(box, "good_wash" if card.established else "raised", ink, radius=6)
    emblem, words = box.inset(6, 2).cut_left(18, 5)
    canvas.icon(emblem, icon, ink)
    name, state = words.centred(words.w, min(words.h, 38)).rows((4, 3))
    canvas.text(name, canvas.shortened(card.name, 11, name.w, bold=True), 15, bold=True)
    told = "Established" if card.established else "Ready"
    told += f" +{card.bonus}" if card.bonus else ""
    canvas.text(state, f"Out for {count(card.cooling, 'turn')}" if card.cooling else told, 12, ink)
    if not card.cooling:
        canvas.hotspot(box, Choose("investigate", {"detection": card.id}))
