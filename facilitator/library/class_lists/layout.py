"""Where a class list's table is, and which row is its header."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from facilitator.decks.cells import HEADER_WITHIN, LONGEST_HEADING, WIDEST, Row
from facilitator.library.class_lists.contents import (
    FIGURES,
    content_of,
    email_in,
    likeness_to_names,
    main_content,
)
from facilitator.library.class_lists.headings import (
    NAMES,
    exact_meaning,
    is_surely_heading,
    meaning_of,
    names_a_field,
)
from facilitator.library.class_lists.people import TEAM_TITLE, are_team_names

Cells = Sequence[str]
MOST_ROWS = 5000  # a meeting's log has several for each student
SAMPLE = 40  # rows by which a column is judged
NUMBERING = re.compile(r" ?#?(\d{1,2})\b")
STAFF_TABLE = re.compile(r"(host|panell?ist)s? details", re.IGNORECASE)  # in a webinar's report


def cell_at(cells: Cells, place: int) -> str:
    return cells[place] if place < len(cells) else ""


def known_headings(cells: Cells) -> int:
    """How many cells are known headings, or 0 if the row could be a student's."""
    if any(map(email_in, cells)):
        return 0
    known = [cell for cell in cells if cell and meaning_of(cell)]
    exact = sum(bool(exact_meaning(cell)) for cell in known)
    # `Last, Mark` is a person, though each word is a heading.
    enough = exact > 2 or _heads_both_parts(known) or (exact == 2 and filled(cells) > 2)
    return len(known) if enough or any(map(is_surely_heading, known)) else 0


def stacked_blocks(rows: Sequence[Row]) -> list[Row]:
    """Lists that stand side by side, such as a column for each team, as one. Empty if none do."""
    if teams := _stacked_teams(rows):
        return teams
    for at, (number, header) in enumerate(rows[:HEADER_WITHIN]):
        blocks = side_by_side(header)
        if blocks and len(blocks) * len(rows) <= MOST_ROWS:
            headings = _cells_at(header, blocks[0])
            if _numbered_blocks(header):
                headings = [NUMBERING.sub("", heading) for heading in headings]
            body = [(n, _cells_at(row, block)) for block in blocks for n, row in rows[at + 1 :]]
            return [(number, headings), *((n, cells) for n, cells in body if any(cells))]
        if known_headings(header) > 1:
            break
    return []


def _stacked_teams(rows: Sequence[Row]) -> list[Row]:
    """Columns that all hold people, under headings that name no field, are teams."""
    top = next((at for at, (_, row) in enumerate(rows[:HEADER_WITHIN]) if filled(row) > 1), None)
    if top is None or len(rows) * max(len(row) for _, row in rows) > MOST_ROWS:
        return []
    (number, header), body = rows[top], rows[top + 1 :]
    headings = [cell for cell in header if cell]
    columns = [
        [(n, row[place]) for n, row in body if cell_at(row, place)]
        for place, heading in enumerate(header)
        if heading
    ]
    members = [member for column in columns for member in column]
    names = [name for _, name in members]
    if side_by_side(header) or len(names) < sum(filled(row) for _, row in body):
        return []
    if not all(columns) or any(map(names_a_field, headings)):
        return []
    # `Ana, Silva` above `Ben, Cho` is no heading, but `Owls, Foxes` above whole names is.
    stand_out = len(body) > 1 and all(
        " " not in heading and 4 * sum(" " in name for _, name in column) >= 3 * len(column)
        for heading, column in zip(headings, columns, strict=True)
    )
    likeness = likeness_to_names(names)
    if not ((stand_out and likeness > 0.8) or (are_team_names(headings) and likeness > 0.5)):
        return []
    return [(number, ["Name"]), *((n, [name]) for n, name in members)]


def side_by_side(header: Cells) -> list[Sequence[int]]:
    """The columns of each list under this row. Empty unless it heads several lists."""
    if numbered := _numbered_blocks(header):
        return numbered
    starts = _block_starts(header)
    return [range(*span) for span in pairwise([*starts, WIDEST])] if len(starts) > 1 else []


def _cells_at(cells: Cells, places: Sequence[int]) -> list[str]:
    return [cells[place] for place in places if place < len(cells)]


def _numbered_blocks(header: Cells) -> list[Sequence[int]]:
    """`Student 1, Email 1, Student 2, Email 2` is two lists. `Surname, Name 1, Name 2` is one."""
    meanings = [meaning_of(NUMBERING.sub("", cell[:LONGEST_HEADING])) for cell in header]
    blocks: dict[str, list[int]] = defaultdict(list)
    for place, cell in enumerate(header):
        number = NUMBERING.search(cell[:LONGEST_HEADING])
        if number and meanings[place] in (*NAMES, "id", "email", "username"):
            blocks[number[1]].append(place)
    shapes = {tuple(meanings[place] for place in block) for block in blocks.values()}
    alike = len(blocks) > 1 and len(shapes) == 1 and not set(*shapes).isdisjoint(NAMES)
    if not alike or any(meaning_of(cell) in NAMES for cell in header):
        return []
    return list(blocks.values())


def _block_starts(header: Cells) -> list[int]:
    """Where each team's title is, or each repeat of the same headings."""
    places = [place for place, cell in enumerate(header) if cell]
    headings = [header[place] for place in places]
    if all(map(TEAM_TITLE.fullmatch, headings)):
        return places
    starts = [place for place in places if header[place] == headings[0]]
    block = headings[: len(headings) // len(starts)]
    repeated = headings == block * len(starts)
    return starts if repeated and any(exact_meaning(cell) in NAMES for cell in block) else []


def find_header(rows: Sequence[Row]) -> int | None:
    """A file may have a title, or a summary with a header of its own, above the students."""
    table = [cells for _, cells in rows[: 2 * (HEADER_WITHIN + SAMPLE)]]
    first = _first_header(table)
    if first is None or first + 1 == len(rows):
        return first
    # A merged `Student` may have `Last` and `First` under it, and a survey's `Q1` its question.
    upper, lower = table[first : first + 2]
    if _heads_both_parts(lower) and not _heads_both_parts(upper):
        return first + 1
    if known_headings(lower) > max(2, known_headings(upper)):
        return first + 1
    if first + 3 >= len(rows):
        return first
    # A meeting's summary is a header and one row, and then there is a gap.
    after = first + 2
    apart = rows[after][0] > rows[after - 1][0] + 1
    if apart and table[after] != table[first] and _first_header(table[after:]) == 0:
        return after
    return first


def _first_header(rows: Sequence[Cells]) -> int | None:
    known = [known_headings(_unrepeated(row, rows[:SAMPLE])) for row in rows[:HEADER_WITHIN]]
    staff = {at + 1 for at in range(len(known)) if STAFF_TABLE.match(cell_at(rows[at], 0))}
    naming = [
        at
        for at, headings in enumerate(known)
        if headings and at not in staff and _heads_names(rows[at], _below(rows, at))
    ]
    if several := [at for at in naming if known[at] > 1]:
        return several[0]
    for at, row in enumerate(rows[:HEADER_WITHIN]):
        below = _below(rows, at)
        if not _spans(row, below):
            continue
        if any(map(email_in, row)):
            break
        if (at in naming and _all_words(row)) or _stands_out(row, below, known[at]):
            return at
        if known[at] > 1 and _all_words(row):
            return at
        if not known[at] and not _all_words(row) and below and _alike(row, below[0]):
            break  # the students have begun
    return 0 if naming[:1] == [0] else None


def _below(rows: Sequence[Cells], at: int) -> Sequence[Cells]:
    return rows[at + 1 : at + 1 + SAMPLE]


def _unrepeated(row: Cells, table: Sequence[Cells]) -> Cells:
    """Blanks each cell that runs down its column, as `Student` may: it is no heading."""
    others = [each for each in table if each != row]
    repeats = (sum(cell_at(each, at) == cell for each in others) for at, cell in enumerate(row))
    half = max(1, len(others) / 2)
    return ["" if times >= half else cell for cell, times in zip(row, repeats, strict=True)]


def filled(row: Cells) -> int:
    return sum(map(bool, row))


def _all_words(row: Cells) -> bool:
    return not any(content_of(cell) in FIGURES for cell in row)


def _alike(row: Cells, other: Cells) -> bool:
    return len(row) > 2 and [*map(content_of, row)] == [*map(content_of, other)]


def _spans(row: Cells, below: Sequence[Cells]) -> bool:
    """Whether it is about as wide as the table, which a title is not."""
    widths = sorted(map(filled, below))
    return not widths or 2 * filled(row) > widths[len(widths) // 2]


def _heads_both_parts(row: Cells) -> bool:
    return {"given", "family"} <= set(map(exact_meaning, row)) and not any(map(email_in, row))


def _heads_names(row: Cells, below: Sequence[Cells]) -> bool:
    places = [place for place, cell in enumerate(row) if meaning_of(cell) in NAMES]
    columns = ([cell_at(each, place) for each in below] for place in places)
    return bool(places) and (
        not below or any(main_content(c) in ("name", "empty") for c in columns)
    )


def _stands_out(row: Cells, below: Sequence[Cells], known: int) -> bool:
    """Whether it has words above columns of emails, numbers or dates."""
    above = [
        content_of(cell)
        for place, cell in enumerate(row)
        if content_of(cell) != "empty"
        and main_content([cell_at(each, place) for each in below[:10]]) in FIGURES
    ]
    words = sum(content in ("name", "text") for content in above)
    return filled(row) > 1 and words > 0 and (known > 0 or 2 * words > len(above))
