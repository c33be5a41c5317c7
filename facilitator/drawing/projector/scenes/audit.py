"""An audit has a page for each phase. Those of the sample audits and the module audit are here."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from facilitator.drawing.boards.audit_parts import INKS, mark_words, stars
from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.projector import brief_choices, price_list
from facilitator.drawing.projector.figures import shortened
from facilitator.drawing.projector.scenes import audit_contests
from facilitator.drawing.projector.scenes.audit_pieces import (
    VERDICT_ICONS,
    Band,
    beside,
    evidence,
    inside,
    panel,
    points,
    stack,
    standing_chips,
    titled,
    verdict_table,
    words,
)
from facilitator.drawing.projector.sizes import BODY, SMALL, STORY
from facilitator.engine.views import TableView
from facilitator.games.incident_zero.audit.view import (
    CrossView,
    DebateView,
    DomainView,
    ModuleView,
    RatingView,
    SamplesView,
    SubjectView,
)

DRAWS_CHOICES = True
ENLARGEMENTS = (1.5, 1.35, 1.2, 1.1, 1)
NARROWEST = 820  # a page is never enlarged to less than this width
MOST_RATINGS, MOST_FIXES = 12, 8  # users can add any number
PROFILE = (("office-building", "accent"), ("cloud", "teal"), ("shield", "pink"))


def least_height(canvas: Canvas, width: float, view: TableView) -> float:
    return _page(canvas, width, view).height


def draw(canvas: Canvas, area: Box, view: TableView) -> None:
    """As large as the height allows."""
    scales = (scale for scale in ENLARGEMENTS if area.w / scale >= NARROWEST)
    fitting = (s for s in scales if least_height(canvas, area.w / s, view) * s <= area.h)
    with canvas.scaled(area, area.w / next(fitting, 1), 1) as inner:
        _page(canvas, inner.w, view).draw(canvas, inner)


def shared_height(canvas: Canvas, width: float, view: TableView) -> float:
    shared = _for_every_team(view)
    return least_height(canvas, width, shared) if shared else 0


def draw_shared(canvas: Canvas, area: Box, view: TableView) -> None:
    if shared := _for_every_team(view):
        _page(canvas, area.w, shared).draw(canvas, area)


def _for_every_team(view: TableView) -> TableView | None:
    """The evidence and the verdicts, without one team's marks. Later pages are a team's own."""

    def unmarked(subject: SubjectView) -> SubjectView:
        domains = (replace(d, mark=None, finding="", one_team=False) for d in subject.domains)
        return replace(subject, domains=tuple(domains))

    match board := view.board:
        case SamplesView() if board.phase != "compare":
            board = replace(board, subjects=tuple(map(unmarked, board.subjects)), points="")
        case ModuleView() if board.current is not None:
            board = replace(board, subject=unmarked(board.subject))
        case _:
            return None
    return replace(view, board=board)


def _page(canvas: Canvas, width: float, view: TableView) -> Band:
    match board := view.board:
        case SamplesView():
            bands = _samples(canvas, width, board)
        case CrossView():
            bands = audit_contests.cross(canvas, width, board)
        case DebateView():
            bands = audit_contests.debate(canvas, width, board, over=view.status.finished)
        case _:
            assert isinstance(board, ModuleView)
            bands = _module(canvas, width, board, view)
    for choice in (each for each in view.choices if each.listings):
        bands.append(
            Band(price_list.height(canvas, width, choice), partial(price_list.draw, choice=choice))
        )
    height = brief_choices.height(canvas, width, view.choices)
    return stack([*bands, Band(height, partial(brief_choices.draw, choices=view.choices))])


def _heading(canvas: Canvas, width: float, title: str, *chips: str) -> Band:
    shown = [(chip, "indigo") for chip in chips if chip]
    return titled(canvas, width, "domain", title, chips=shown, size=28)


def _score(subject: SubjectView) -> str:
    return f"{subject.passed} of {len(subject.domains)}: {subject.tier}" if subject.tier else ""


def _samples(canvas: Canvas, width: float, view: SamplesView) -> list[Band]:
    if view.phase == "compare":
        rows = [
            (
                each.title,
                f"{_score(each)}. {'1 point' if each.earned else 'No point'}.",
                each.domains,
            )
            for each in view.subjects
        ]
        return [verdict_table(canvas, width, rows)]
    subject = view.subjects[view.current]
    stage = _score(subject) or f"Client {view.current + 1} of {len(view.subjects)}"
    heading = _heading(canvas, width, subject.title, stage, view.points)
    if view.phase in ("briefing", "facts"):
        return [heading, *_profile(canvas, width, subject)]
    return [
        heading,
        *_in_threes([_sample(canvas, inside(width, 3)[0], d) for d in subject.domains]),
    ]


def _in_threes(cells: Sequence[Band]) -> list[Band]:
    return [beside(cells[first : first + 3]) for first in range(0, len(cells), 3)]


def _profile(canvas: Canvas, width: float, subject: SubjectView) -> list[Band]:
    about = words(canvas, width, subject.about, STORY)
    if not subject.profile:
        cell = inside(width, 3)[0]
        asked = [
            panel(
                [
                    titled(canvas, cell, d.icon, d.short, "indigo"),
                    words(canvas, cell, d.question, grows=True),
                ],
                "indigo",
            )
            for d in subject.domains
        ]
        return [about, *_in_threes(asked)]
    shares = [200 + sum(map(len, said)) for _, said in subject.profile]
    columns = [
        panel(
            [
                titled(canvas, cell, icon, title, ink, size=BODY),
                *points(canvas, cell, said or ("Nothing",), ink),
            ],
            ink,
        )
        for cell, (title, said), (icon, ink) in zip(
            inside(width, shares), subject.profile, PROFILE, strict=True
        )
    ]
    return [about, beside(columns, shares)]


def _sample(canvas: Canvas, width: float, domain: DomainView) -> Band:
    """The standard over the evidence, and later the verdict over the team's mark."""
    ink = INKS.get(domain.verdict, "")
    head = titled(
        canvas,
        width,
        domain.icon,
        domain.short,
        ink or "indigo",
        chips=standing_chips(domain),
        size=22,
    )
    standard = f"To pass: {domain.standard}" if domain.standard else domain.reason
    if not domain.verdict:
        return panel(
            [
                head,
                words(canvas, width, standard, ink="indigo"),
                *evidence(canvas, width, domain.evidence),
            ]
        )
    why = words(canvas, width, domain.reason if domain.verdict == "FAIL" else standard, grows=True)
    return panel([head, why, _mark(canvas, width, domain)], ink)


def _mark(canvas: Canvas, width: float, domain: DomainView) -> Band:
    if not domain.one_team:
        return words(canvas, width, "")
    said, ink = mark_words(domain)
    icon = "thumb-up" if domain.right else "thumb-down" if domain.verdict else "pencil"
    return titled(canvas, width, icon, said, ink)


def _module(canvas: Canvas, width: float, board: ModuleView, view: TableView) -> list[Band]:
    subject = board.subject
    if board.phase == "briefing":
        return [_heading(canvas, width, subject.title), *_profile(canvas, width, subject)]
    budget = "" if board.budget is None or board.phase == "domain" else f"Budget {board.budget}"
    chips = (board.compliance,) if board.phase == "framework" else (_score(subject), budget)
    tiles = [
        Band(64, partial(_tile, domain=each, current=place == board.current))
        for place, each in enumerate(subject.domains)
    ]
    top = [_heading(canvas, width, subject.title, *chips), beside(tiles)._replace(grows=False)]
    if board.current is not None:
        return [*top, *_domain(canvas, width, subject.domains[board.current])]
    if board.phase == "framework":
        return [*top, *_ratings(canvas, width, board.ratings)]
    if any(choice.listings for choice in view.choices):
        return [top[0], beside(tiles)]
    return [*top, _report(canvas, width, board)]


def _tile(canvas: Canvas, box: Box, domain: DomainView, current: bool) -> None:
    ink = INKS.get(domain.verdict, "indigo" if current else "muted")
    lit = bool(domain.verdict or current)
    canvas.panel(
        box,
        f"{ink}_wash" if lit else None,
        ink if lit else "edge",
        radius=10,
        width=4 if current else 1.5,
        dashed=not lit,
    )
    if box.h >= 100:
        said, emblem = box.inset(4, 8).cut_bottom(54)
    else:
        emblem, said = box.inset(6, 5).cut_left(min(44, box.w - 100), 2)
    canvas.icon(emblem.centred(emblem.w, min(emblem.h, 90)), domain.icon, ink)
    name, standing = said.rows(2)
    canvas.text(name, domain.short, SMALL, bold=True, align="centre")
    canvas.text(
        standing,
        domain.verdict or ("Now" if current else "Later"),
        SMALL,
        ink,
        bold=lit,
        align="centre",
    )


def _domain(canvas: Canvas, width: float, domain: DomainView) -> list[Band]:
    left, right = inside(width, 2)
    facts = panel(
        [
            titled(canvas, left, "magnify", "The evidence", "accent"),
            *evidence(canvas, left, domain.evidence, BODY),
        ]
    )
    ink = INKS.get(domain.verdict, "indigo")
    judged = [
        titled(canvas, right, "ruler", "To pass", ink),
        words(canvas, right, domain.standard or "The facilitator judges it.", BODY, grows=True),
    ]
    if domain.verdict:
        judged.append(titled(canvas, right, VERDICT_ICONS[domain.verdict], domain.reason, ink))
    finding = shortened(canvas, f"Finding: {domain.finding}", width) if domain.finding else ""
    return [
        words(canvas, width, "" if domain.verdict else domain.question, STORY, bold=True),
        beside([facts, panel([*judged, _mark(canvas, right, domain)], ink)]),
        words(canvas, width, finding, ink="teal", bold=True),
    ]


def _ratings(canvas: Canvas, width: float, cards: Sequence[RatingView]) -> list[Band]:
    """A few cards have room for their questions."""
    cell = inside(width, 3)[0]

    def rated(card: RatingView) -> Band:
        ink = "muted" if not card.stars else "good" if card.compliant else "bad"
        title = words(canvas, cell, shortened(canvas, card.title, cell), bold=True, grows=True)
        asked = words(
            canvas, cell, card.text if len(cards) <= 6 and len(card.text) < 130 else "", grows=True
        )
        return panel([title, asked, Band(26, partial(stars, given=card.stars, ink=ink))], ink)

    cells = [rated(card) for card in cards[:MOST_RATINGS]]
    return _in_threes([*cells, *[words(canvas, cell, "")] * (-len(cells) % 3)])


def _report(canvas: Canvas, width: float, view: ModuleView) -> Band:
    left, right = inside(width, (1.3, 1))
    failed = [each for each in view.subject.domains if each.verdict == "FAIL"]
    if view.improvement:
        title, said = "The second audit", [view.improvement]
        said += [shortened(canvas, fix.title, left) for fix in view.fixes if fix.bought][
            :MOST_FIXES
        ]
    elif view.recommendations:
        title = "Recommendations"
        said = [shortened(canvas, text, 1.7 * left) for text in view.recommendations]
    elif failed:
        title, said = "Which three would you fix first?", [each.title for each in failed]
    else:
        title, said = "No gaps", ["Every domain passes. What would you still improve?"]
    advice = [
        titled(canvas, left, "clipboard-text", title, "indigo"),
        *points(canvas, left, said, "indigo"),
    ]
    later = [
        titled(canvas, right, "arrow-right-bold", "In a later incident", "orange"),
        *points(canvas, right, view.carried, "orange"),
    ]
    return beside([panel(advice, "indigo"), panel(later, "orange")], (1.3, 1))
