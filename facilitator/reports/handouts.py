"""Everything printed before or during a game. Pages for players are built from public data only."""

from collections.abc import Sequence

from facilitator.decks.kinds import kinds as card_kinds
from facilitator.decks.own import Deck
from facilitator.drawing.card_backs import back_of
from facilitator.engine.cards import Face
from facilitator.engine.classroom import Classroom
from facilitator.engine.pages import Audience, Section
from facilitator.engine.record import OUTCOME_WORDS
from facilitator.engine.ruleset import AnyRuleset
from facilitator.engine.table import Table
from facilitator.engine.trackers import Tracker
from facilitator.reports.document import BLANK_TURNS, Cards, Document, Part, Tracks
from facilitator.reports.results import day_of, ranked_trackers

MOST_ROWS, MOST_COLUMNS = 24, 10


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
    who = (
        f"{table.seating.name} · {table.status.when()}"
        if filled
        else ("Team: " if len(sides) == 1 else "Table: ") + "_" * 28
    )
    boxes = [_by_turn(table, trackers, filled)] if table.ruleset.boxes_by_turn else []
    blocks: tuple[Section | Tracks, ...] = (
        Tracks(tuple(tracks), filled, table.ruleset.spent_trackers),
        *upkeep,
        *boxes,
    )
    if len(tracks) + sum(len(each.rows) + each.blank_rows + 2 for each in rest) <= 14 or not boxes:
        return [_part(table, "tracker sheet", who, (*blocks, *rest), filled=filled)]
    parts = [_part(table, "tracker sheet", who, blocks, filled=filled)]
    if rest:
        parts.append(_part(table, "tracker sheet, side 2", who, tuple(rest), filled=filled))
    return parts


def screen(table: Table) -> Part:
    sections = table.ruleset.reference(table.setup, Audience.FACILITATOR)
    return _part(table, "facilitator screen", _house(table), tuple(sections), secret=True)


def player_reference(table: Table) -> Part:
    sections = table.ruleset.reference(table.setup, Audience.PLAYERS)
    return _part(table, "player reference", _house(table), tuple(sections))


def referee_pack(table: Table) -> list[Part]:
    about, name = table.ruleset.about, table.seating.name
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
        blank_rows=28,
    )
    parts = [screen(table), _part(table, "turn log", name, (log,)), results_slip(table)]
    if secrets := tuple(table.ruleset.referee_pages(table.setup)):
        title = f"{about.title}: referee's secrets"
        parts.append(Part(title, name, about.credit, secrets, secret=True, cut_up=True))
    return parts


def results_slip(table: Table) -> Part:
    """Its columns are those of the app's totals grid, in the same order."""
    columns = (table.ruleset.side_word, "Turn", *ranked_trackers([table]).values(), "Result")
    rows = tuple((side, *[""] * (len(columns) - 1)) for side in table.status.outcomes)
    results = ", ".join(word.lower() for word in OUTCOME_WORDS.values())
    slips = tuple(
        Section(when, (f"Result: {results}.",), columns=columns, rows=rows)
        for when in ("When the teacher asks", "When the teacher asks again", "At the end")
    )
    return _part(table, "results slip", table.seating.name, slips)


def report(classroom: Classroom, table: Table) -> list[Part]:
    """The game's own report, where it has one."""
    if not table.entry.refereed:
        return []
    about, details = table.ruleset.about, classroom.details
    sections = tuple(table.ruleset.report(table.setup, table.state))
    subtitle = " · ".join(
        filter(None, (table.seating.name, details.facilitator, day_of(classroom)))
    )
    title = f"{about.title}: report"
    return [Part(title, subtitle, about.credit, sections, filled=True)] if sections else []


def printable(ruleset: AnyRuleset) -> list[Face]:
    """Not a publisher's card of which the app knows only the name."""
    return [face for face in ruleset.faces() if face.text or face.origin != "publisher"]


def own_cards(deck: Deck, *, backs: bool) -> Part:
    faces, games = tuple(deck.faces()), (card_kinds()[card.kind].game for card in deck.cards)
    block = Cards(faces, deck.title, backs, tuple(map(back_of, faces, games)))
    return Part(deck.title, "", "Your own cards, not a publisher's.", (block,))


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
    return Document(f"{classroom.title}: everything to print", tuple(parts))


def _by_turn(table: Table, trackers: Sequence[Tracker], filled: bool) -> Section:
    """Real costs are 6, 8 or 12, so each turn gets a box to write the new value in."""
    followed = [
        each
        for each in trackers
        if each.kind != "turns" and (each.shown or each.ranked or each.kind == "meter")
    ]
    several = len(table.status.outcomes) > 1
    if len(followed) > MOST_COLUMNS and several:
        followed = [each for each in followed if each.ranked]
    followed = followed[: MOST_COLUMNS + 2]
    ends = {entry.status.turn: entry.values for entry in table.record} if filled else {}
    ends[0] = table.entries[0].values
    # A blank sheet must suit any set-up, unless the limit is one that never moves.
    movable = any(each.kind == "turns" and not each.derived for each in trackers)
    limit = None if movable and not filled else table.status.limit
    last = limit or table.status.turn + (MOST_ROWS if several else BLANK_TURNS)
    first = max(1, min(table.status.turn, last + 1 - MOST_ROWS)) if filled else 1
    wide = len(followed) < 7
    rows = tuple(
        (
            str(turn or "Start"),
            *([""] if wide else []),
            *(str(ends.get(turn, {}).get(t.side, {}).get(t.key, "")) for t in followed),
        )
        for turn in (0, *range(first, min(last, first + MOST_ROWS - 1) + 1))
    )
    names = (f"{t.side}: {t.label}" if several else t.label for t in followed)
    columns = ("Turn", *(["Action, cost and roll"] if wide else []), *names)
    widths = (0.85, *([3] if wide else []), *[1.2] * len(followed))
    return Section(
        "At the end of each turn, write the new values", columns=columns, rows=rows, widths=widths
    )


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
