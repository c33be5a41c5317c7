"""What each column of a class list is for, judged by its heading and by what it holds."""

import re
from collections.abc import Sequence

from facilitator.library.class_lists.contents import (
    RESHAPED_NUMBER,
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
    may_mean_given_name,
    meaning_of,
)
from facilitator.library.class_lists.layout import SAMPLE, Cells, cell_at, filled

LIKELY = 0.6  # the least `likeness_to_names` that counts


def guess_roles(header: Cells, body: Sequence[Cells]) -> list[Role]:
    """A heading is believed only if the cells under it agree."""
    width = max(map(len, [header, *body]))
    sample = [row for row in body if filled(row) > 1][:SAMPLE]
    if 2 * len(sample) < len(body[:SAMPLE]):
        sample = list(body[:SAMPLE])
    columns = [[cell_at(row, place) for row in sample] for place in range(width)]
    headings = [cell_at(header, place) for place in range(width)]
    meanings = [meaning_of(heading) for heading in headings]
    contents = [main_content(column) for column in columns]
    roles: list[Role] = [""] * width
    for place, role in _name_columns(headings, columns).items():
        roles[place] = role

    def assign(role: Role, places: list[int]) -> None:
        free = [place for place in places if not roles[place] and contents[place] != "empty"]
        if free and role not in roles:
            roles[min(free, key=lambda place: not exact_meaning(headings[place]))] = role

    def headed(*wanted: str) -> list[int]:
        return [place for place in range(width) if meanings[place] in wanted]

    assign("email", [place for place in headed("email") if contents[place] == "email"])
    assign("username", headed("username"))
    if "time" in meanings:  # a form numbers its responses, and calls that an ID
        for place in headed("id"):
            if all(re.fullmatch(r"([1-9]\d{0,2})?", cell) for cell in columns[place]):
                meanings[place] = "other"
    assign("id", [place for place in headed("id") if contents[place] not in ("email", "date")])
    assign("sis_id" if "id" in roles else "id", headed("sis_id"))
    assign("section", headed("section"))
    unclaimed = headed("", "id", *NAMES)
    assign("email", [place for place in unclaimed if contents[place] == "email"])
    assign("id", [p for p in unclaimed if _holds_ids(columns[p], bool(meanings[p]))])
    return roles


def _name_columns(headings: Cells, columns: Sequence[Cells]) -> dict[int, Role]:
    """The columns that hold a name or a part of one, by their place."""
    if len(columns) == 1:
        return {0: "name"}
    likeness = [likeness_to_names(column) for column in columns]
    holding = [place for place, column in enumerate(columns) if main_content(column) == "name"]

    def likely_under(meaning: Role) -> list[int]:
        places = [place for place in holding if meaning_of(headings[place]) == meaning]
        top = max((likeness[place] for place in places), default=0)
        places = [place for place in places if likeness[place] > LIKELY * top]
        return sorted(places, key=lambda place: not exact_meaning(headings[place]))

    whole, given, family = (next(iter(likely_under(role)), None) for role in NAMES)
    unheaded = likely_under("")
    convincing = [place for place in unheaded if likeness[place] > LIKELY]
    family_parts: dict[int, Role] = {
        place: "family" for place in holding if is_family_part(headings[place])
    }
    if given is not None and family is not None:
        return {**family_parts, given: "given", family: "family"}
    if (part := family if given is None else given) is not None:
        # `Name` beside `Vorname` is the family name, and `Nombre` beside `Apellidos` the given one.
        beside = (place for place in convincing if abs(place - part) == 1)
        rest = next(beside, None) if whole is None else whole
        if rest is not None and _contains(columns[rest], columns[part]):
            return {rest: "name"}
        if rest is None or (whole is None and not _one_word(columns[rest])):
            return {part: "name"}
        if given is None:
            return {**family_parts, rest: "given", part: "family"}
        return {part: "given", rest: "family"}
    if whole is not None:
        only_given = may_mean_given_name(headings[whole]) and _one_word(columns[whole])
        if only_given and whole + 1 in convincing:
            return {whole: "name", whole + 1: "name"}
        return {whole: "name"}
    # Zoom's `User Name` is what a person is called, and a login has no space in it.
    for place in likely_under("username"):
        if not _one_word(columns[place]):
            return {place: "name"}
    return _unheaded_names(unheaded, columns)


def _unheaded_names(likely: list[int], columns: Sequence[Cells]) -> dict[int, Role]:
    if not likely:
        return {}
    first, second = likely[0], likely[0] + 1
    if second in likely and likeness_to_names(columns[second]) > 0.5 and _one_word(columns[first]):
        return {first: "name", second: "name"}  # in the list's order, whichever that is
    wholes = [place for place in likely if not _one_word(columns[place])] or [first]
    return {max(wholes, key=lambda place: _echoed_in_emails(columns[place], columns)): "name"}


def _one_word(column: Cells) -> bool:
    names = [name for cell in column if (name := name_in(cell))]
    return 2 * sum(" " not in name for name in names) >= len(names)


def _contains(wholes: Cells, parts: Cells) -> bool:
    pairs = [(whole, part) for whole, part in zip(wholes, parts, strict=True) if whole and part]
    return 2 * sum(part.casefold() in whole.casefold() for whole, part in pairs) > len(pairs)


def _echoed_in_emails(column: Cells, columns: Sequence[Cells]) -> bool:
    """Whether most rows have an address with a word of the name in it."""
    logins = [
        " ".join(email_in(c).partition("@")[0] for c in row) for row in zip(*columns, strict=True)
    ]
    echoes = (
        any(word in login.casefold() for word in re.findall(r"\w{3,}", name_in(cell).casefold()))
        for cell, login in zip(column, logins, strict=True)
    )
    return 2 * sum(echoes) > len(column)


def _holds_ids(column: Cells, headed: bool) -> bool:
    """Marks are short and come twice, and phone numbers have spaces or a plus."""
    ids = [identifier_in(cell) for cell in column if cell]
    if main_content(column) not in ("number", "code") or 2 * len(set(ids)) <= len(ids):
        return False
    shortest = 1 if headed else 4
    plain = [each for each in ids if each.replace("-", "").isalnum() and len(each) >= shortest]
    reshaped = [each for each in ids if RESHAPED_NUMBER.fullmatch(each)]
    return 2 * (len(plain) + len(reshaped)) > len(ids)
