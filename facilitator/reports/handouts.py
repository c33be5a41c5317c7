"""Everything printed before or during a game. Pages for players are built from public data only."""

from collections.abc import Sequence
from dataclasses import replace

from facilitator.decks.kinds import kinds as card_kinds
from facilitator.decks.own import Deck
from facilitator.drawing.card_backs import back_of
from facilitator.engine.cards import Face
from facilitator.engine.classroom import Classroom
from facilitator.engine.pages import Audience, Section
from facilitator.engine.record import OUTCOME_WORDS
from facilitator.engine.ruleset import AnyRuleset
from facilitator.engine.table import Table
from facilitator.reports.document import Cards, Document, Part, Tracks
from facilitator.reports.results import day_of, ranked_trackers
from facilitator.reports.turn_boxes import turn_boxes, with_values

ROWS_ON_A_SIDE = 34
NAME_BOXES = Section(
    "", columns=("Team or table", "Players", "Date"), widths=(3, 6, 2), blank_rows=1
)


def sample_table(ruleset: AnyRuleset, *, full: bool = False) -> Table:
    """A first game, from which blank pages take their shape. `full` fills every seat."""
    choices = dict(ruleset.first_game())
    table = Classroom("sample").add_tables(ruleset, choices)[0]
    seats = ruleset.side_range(table.options)[1]
    if full and seats > len(table.options.sides):
        choices["sides"] = [f"{ruleset.side_word} {seat}" for seat in range(1, seats + 1)]
        return Classroom("sample").add_tables(ruleset, choices)[0]
    return table


def blank_sheets(ruleset: AnyRuleset) -> Document:
    parts = tracker_sheet(sample_table(ruleset, full=True), filled=False)
    return Document(f"{ruleset.about.title} tracker sheet", tuple(parts))


def tracker_sheet(table: Table, *, filled: bool = True) -> list[Part]:
    trackers = table.trackers()
    sides = list(table.status.outcomes)
    first = table.ruleset.sheet(
        table.setup, table.state if filled and table.entry.refereed else None
    )
    if len(sides) == 1:
        tracks = [t for t in trackers if t.shown or t.kind == "meter"]
    else:
        tracks = [each for each in trackers if each.kind == "turns"][:1]
    # The upkeep checklist belongs beside the boxes that it is ticked against.
    upkeep = [section for section in first if section.checklist]
    rest = [section for section in first if not section.checklist]
    if filled:
        rest = [with_values(section, table) for section in rest]
    who = f"{table.seating.name} · {table.status.when()}" if filled else ""
    boxes = [turn_boxes(table, filled=filled)] if table.ruleset.boxes_by_turn else []
    blocks: tuple[Section | Tracks, ...] = (
        *([] if filled else [NAME_BOXES]),
        Tracks(tuple(tracks), filled, table.ruleset.spent_trackers),
        *upkeep,
        *boxes,
    )
    height = len(tracks) + sum(map(_height, (*upkeep, *boxes, *rest)))
    if height <= ROWS_ON_A_SIDE or not (boxes and rest):
        return [_part(table, "tracker sheet", who, (*blocks, *rest), filled=filled)]
    if (spare := ROWS_ON_A_SIDE * 2 // 3 - sum(map(_height, rest)) - 1) > 3:
        rest.append(
            Section("Notes", columns=("What happened, and what you make of it",), blank_rows=spare)
        )
    return [
        _part(table, "tracker sheet", who, blocks, filled=filled),
        _part(table, "tracker sheet, side 2", who, tuple(rest), filled=filled),
    ]


def screen(table: Table) -> Part:
    sections = table.ruleset.reference(table.setup, Audience.FACILITATOR)
    return _part(table, "facilitator screen", _house(table), tuple(sections), secret=True)


def player_reference(table: Table) -> Part:
    sections = table.ruleset.reference(table.setup, Audience.PLAYERS)
    return _part(table, "player reference", _house(table), tuple(sections))


def referee_pack(table: Table) -> list[Part]:
    name = table.seating.name
    log = Section(
        "",
        columns=(
            "Turn",
            "Who and what",
            "Cost",
            "Roll + modifiers",
            "Needs",
            "Result",
            "Tracker after",
        ),
        widths=(1, 5, 1, 2.6, 1.2, 3, 2.2),
        blank_rows=24,
    )
    parts = [screen(table), _part(table, "turn log", name, (log,)), results_slip(table)]
    if secrets := tuple(table.ruleset.referee_pages(table.setup)):
        part = _part(table, "referee's secrets", name, secrets, secret=True)
        parts.append(replace(part, one_page=False, table="", cut_up=True))
    return parts


def results_slip(table: Table) -> Part:
    """Its columns are those of the app's totals grid, in the same order."""
    columns = (table.ruleset.side_word, "Turn", *ranked_trackers([table]).values(), "Result")
    rows = tuple((side, *[""] * (len(columns) - 1)) for side in table.status.outcomes)
    results = ", ".join(word.lower() for word in OUTCOME_WORDS.values())
    slips = tuple(
        Section(when, (f"Result: {results}.",), columns=columns, rows=rows)
        for when in ("When the facilitator asks", "When asked again", "At the end")
    )
    notes = Section(
        "For the debrief",
        columns=("Turning points, and rulings that you had to make",),
        blank_rows=6,
    )
    return _part(table, "results slip", table.seating.name, (*slips, notes))


def report(classroom: Classroom, table: Table) -> list[Part]:
    """The game's own report, where it has one."""
    if not table.entry.refereed:
        return []
    details = classroom.details
    sections = tuple(table.ruleset.report(table.setup, table.state))
    subtitle = " · ".join(
        filter(None, (table.seating.name, details.facilitator, day_of(classroom)))
    )
    part = _part(table, "report", subtitle, sections, filled=True)
    return [replace(part, one_page=False, table="")] if sections else []


def printable(ruleset: AnyRuleset) -> list[Face]:
    """Not a publisher's card of which the app knows only the name."""
    return [face for face in ruleset.faces() if face.text or face.origin != "publisher"]


def own_cards(deck: Deck, *, backs: bool) -> Part:
    faces, games = tuple(deck.faces()), (card_kinds()[card.kind].game for card in deck.cards)
    block = Cards(faces, deck.title, backs, tuple(map(back_of, faces, games)))
    return Part(deck.title, "", "From your own deck.", (block,))


def cards(ruleset: AnyRuleset, *, backs: bool, kinds: Sequence[str] | None = None) -> list[Part]:
    about = ruleset.about
    faces = tuple(f for f in printable(ruleset) if kinds is None or f.kind in kinds)
    block = Cards(faces, about.game, backs)
    return [Part(f"{about.title}: cards", "", about.credit, (block,))] if faces else []


def everything(classroom: Classroom) -> Document:
    """Players' pages come first, so that the pile can be split at the first secret one."""
    parts = []
    for table in classroom.tables:
        parts += [*tracker_sheet(table), player_reference(table)]
    for tables in classroom.contests():
        on_paper = [table for table in tables if table.seating.on_paper]
        # With no student referee, one pack lets the teacher carry on if the laptop dies.
        parts += [part for table in on_paper or tables[:1] for part in referee_pack(table)]
    # A report holds the verdicts so far, which another team may not have reached.
    parts += [part for table in classroom.tables for part in report(classroom, table)]
    return Document(f"{classroom.title}: everything to print", tuple(parts))


def _height(section: Section) -> int:
    """Roughly, in rows of a table."""
    return 2 + len(section.rows) + section.blank_rows + len(section.checklist) // 2


def _house(table: Table) -> str:
    in_force = table.options.house.in_force()
    return f"House rules: {'; '.join(in_force)}" if in_force else ""


def _part(
    table: Table,
    what: str,
    subtitle: str,
    blocks: tuple[Section | Tracks, ...],
    *,
    secret: bool = False,
    filled: bool = False,
) -> Part:
    about = table.ruleset.about
    return Part(
        f"{about.title}: {what}",
        subtitle,
        about.credit,
        blocks,
        one_page=True,
        secret=secret,
        filled=filled,
        table=table.seating.id,
        icon=about.icon,
        ink=about.ink,
    )
