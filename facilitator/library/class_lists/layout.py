"""Which row of a class list is its header, and what each column is for."""

import re
from collections.abc import Sequence

from facilitator.decks.cells import HEADER_WITHIN, Row
from facilitator.library.class_lists.contents import (
    FIGURES,
    RESHAPED_NUMBER,
    content_of,
    email_in,
    identifier_in,
    likeness_to_names,
    main_content,
    name_in,
)
from facilitator.library.class_lists.headings import (
    NAMES,
    Role,
    exact_meaning,
    is_family_part,
    is_surely_heading,
    may_mean_given_name,
    meaning_of,
)

Cells = Sequence[str]
SAMPLE = 40  # rows by which a column is judged
STAFF_TABLE = re.compile(r"(host|panell?ist)s? details", re.IGNORECASE)  # in a webinar's report


def cell_at(cells: Cells, place: int) -> str:
    return cells[place] if place < len(cells) else ""


def known_headings(cells: Cells) -> int:
    """0 for a row that could be a student's."""
    if any(map(email_in, cells)):
        return 0
    known = [cell for cell in cells if cell and meaning_of(cell)]
    exact = sum(bool(exact_meaning(cell)) for cell in known)
    # `Last, Mark` is a person, though each word is a heading.
    enough = exact > 2 or _heads_both_parts(known) or (exact == 2 and _filled(cells) > 2)
    return len(known) if enough or any(map(is_surely_heading, known)) else 0


def find_header(rows: Sequence[Row]) -> int | None:
    """A file may have a title, or a summary with a header of its own, above the students."""
    table = [cells for _, cells in rows[: 2 * (HEADER_WITHIN + SAMPLE)]]
    first = _first_header(table)
    if first is None or first + 1 == len(rows):
        return first
    # A merged `Student` may have `Last` and `First` under it.
    if _heads_both_parts(table[first + 1]) and not _heads_both_parts(table[first]):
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
    known = [known_headings(row) for row in rows[:HEADER_WITHIN]]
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


def guess_roles(header: Cells, body: Sequence[Cells]) -> list[Role]:
    """A heading is believed only if the cells under it agree."""
    width = max(map(len, [header, *body]))
    sample = [row for row in body if _filled(row) > 1][:SAMPLE]
    if 2 * len(sample) < len(body[:SAMPLE]):
        sample = list(body[:SAMPLE])
    columns = [[cell_at(row, place) for row in sample] for place in range(width)]
    headings = [cell_at(header, place) for place in range(width)]
    meanings = [meaning_of(heading) for heading in headings]
    contents = [main_content(column) for column in columns]
    roles: list[Role] = [""] * width
    for place, role in _name_columns(headings, columns).items():
        roles[place] = role

    def give(role: Role, places: list[int]) -> None:
        free = [place for place in places if not roles[place] and contents[place] != "empty"]
        if free and role not in roles:
            roles[min(free, key=lambda place: not exact_meaning(headings[place]))] = role

    def headed(*wanted: str) -> list[int]:
        return [place for place in range(width) if meanings[place] in wanted]

    give("email", [place for place in headed("email") if contents[place] == "email"])
    give("username", headed("username"))
    if "time" in meanings:  # a form numbers its responses, and calls that an ID
        for place in headed("id"):
            if all(re.fullmatch(r"([1-9]\d{0,2})?", cell) for cell in columns[place]):
                meanings[place] = "other"
    give("id", [place for place in headed("id") if contents[place] not in ("email", "date")])
    give("sis_id" if "id" in roles else "id", headed("sis_id"))
    give("section", headed("section"))
    unclaimed = headed("", "id", *NAMES)
    give("email", [place for place in unclaimed if contents[place] == "email"])
    give("id", [p for p in unclaimed if _holds_ids(columns[p], bool(meanings[p]))])
    return roles


def _below(rows: Sequence[Cells], at: int) -> Sequence[Cells]:
    return rows[at + 1 : at + 1 + SAMPLE]


def _filled(row: Cells) -> int:
    return sum(map(bool, row))


def _all_words(row: Cells) -> bool:
    return not any(content_of(cell) in FIGURES for cell in row)


def _alike(row: Cells, other: Cells) -> bool:
    return len(row) > 2 and [*map(content_of, row)] == [*map(content_of, other)]


def _spans(row: Cells, below: Sequence[Cells]) -> bool:
    """Whether it is about as wide as the table, which a title is not."""
    widths = sorted(map(_filled, below))
    return not widths or 2 * _filled(row) > widths[len(widths) // 2]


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
        if cell and main_content([cell_at(each, place) for each in below[:10]]) in FIGURES
    ]
    words = sum(content in ("name", "text") for content in above)
    return _filled(row) > 1 and words > 0 and (known > 0 or 2 * words > len(above))


def _name_columns(headings: Cells, columns: Sequence[Cells]) -> dict[int, Role]:
    if len(columns) == 1:
        return {0: "name"}
    likeness = [likeness_to_names(column) for column in columns]
    holding = [place for place, column in enumerate(columns) if main_content(column) == "name"]

    def best(role: Role) -> int | None:
        places = [place for place in holding if meaning_of(headings[place]) == role]
        top = max((likeness[place] for place in places), default=0)
        places = [place for place in places if likeness[place] > 0.6 * top]
        return min(places, key=lambda place: not exact_meaning(headings[place]), default=None)

    whole, given, family = map(best, NAMES)
    unheaded = [place for place in holding if not meaning_of(headings[place])]
    top = max((likeness[place] for place in unheaded), default=0)
    likely = [place for place in unheaded if likeness[place] > 0.6 * top]
    parts: dict[int, Role] = {
        place: "family" for place in holding if is_family_part(headings[place])
    }
    if given is not None and family is not None:
        return {**parts, given: "given", family: "family"}
    part = family if given is None else given
    if part is not None:
        # `Name` beside `Vorname` is the family name, and `Nombre` beside `Apellidos` the given one.
        beside = [place for place in likely if abs(place - part) == 1 and likeness[place] > 0.6]
        rest = whole if whole is not None else next(iter(beside), None)
        if rest is not None and _contains(columns[rest], columns[part]):
            return {rest: "name"}
        if whole is None and (rest is None or not _one_word(columns[rest])):
            return {part: "name"}
        assert rest is not None
        if given is None:
            return {**parts, rest: "given", part: "family"}
        return {part: "given", rest: "family"}
    if whole is not None:
        beside_it = whole + 1 in likely and likeness[whole + 1] > 0.6
        if beside_it and may_mean_given_name(headings[whole]) and _one_word(columns[whole]):
            return {whole: "name", whole + 1: "name"}
        return {whole: "name"}
    # Zoom's `User Name` is what a person is called, and a login has no space in it.
    for place in holding:
        if meaning_of(headings[place]) == "username" and not _one_word(columns[place]):
            return {place: "name"}
    if not likely:
        return {}
    first = likely[0]
    if first + 1 in likely and likeness[first + 1] > 0.5 and _one_word(columns[first]):
        return {first: "name", first + 1: "name"}  # in the list's order, whichever that is
    return {next((place for place in likely if not _one_word(columns[place])), first): "name"}


def _one_word(column: Cells) -> bool:
    names = [name for cell in column if (name := name_in(cell))]
    return 2 * sum(" " not in name for name in names) >= len(names)


def _contains(wholes: Cells, parts: Cells) -> bool:
    pairs = [(whole, part) for whole, part in zip(wholes, parts, strict=True) if whole and part]
    return 2 * sum(part.casefold() in whole.casefold() for whole, part in pairs) > len(pairs)


def _holds_ids(column: Cells, headed: bool) -> bool:
    """Marks are short and come twice, and phone numbers have spaces or a plus."""
    ids = [identifier_in(cell) for cell in column if cell]
    if main_content(column) not in ("number", "code") or 2 * len(set(ids)) <= len(ids):
        return False
    shortest = 1 if headed else 4
    plain = [each for each in ids if each.replace("-", "").isalnum() and len(each) >= shortest]
    reshaped = [each for each in ids if RESHAPED_NUMBER.fullmatch(each)]
    return 2 * (len(plain) + len(reshaped)) > len(ids)
