"""A class list's text as rows of cells: a table, a name a line, or an email's address line."""

import re
from itertools import islice

from facilitator.decks.cells import HEADER_WITHIN, WIDEST, Row, require_closed_quotes, split_text
from facilitator.engine.errors import require
from facilitator.library.class_lists.contents import EMAIL, content_of, likeness_to_names
from facilitator.library.class_lists.headings import exact_meaning
from facilitator.library.class_lists.layout import MOST_ROWS, SAMPLE, known_headings, side_by_side
from facilitator.library.class_lists.people import are_team_names
from facilitator.library.students import MOST_STUDENTS, TOO_MANY_STUDENTS

MOST_LETTERS = 2_000_000
TOO_LONG = f"It is too long for a class list. {TOO_MANY_STUDENTS}"
WHOLE_LINES = "\x1f"  # a delimiter that no list holds
LIKELIEST_FIRST = "\t;|,"  # names hold commas far more often than tabs
OTHER_FORMATS = re.compile(r'\s*(<[!?]|<html|<table|%PDF|BEGIN:V|\{|\[\s*[\[{"])', re.IGNORECASE)
GAP = re.compile(" {2,}")
ADDRESS = re.compile(rf"<(?:mailto:)?{EMAIL.pattern}>")


def split_list(text: str) -> list[Row]:
    require(len(text) <= MOST_LETTERS, TOO_LONG)
    require(
        not OTHER_FORMATS.match(text),
        "It is not a table or a list of names. Save it as CSV or XLSX, or paste the names.",
    )
    text = re.sub("[\u2028\u2029\x0b\x0c\x85]", "\n", text).replace("\x1a", "")
    text = re.sub(r"\A\"?sep=.\"?(?=[\r\n])", "", text)  # Excel's hint
    text = _unwrapped(_with_tabs_for_gaps(text))
    rows = _addresses(text)
    if not rows:
        delimiter = _delimiter(text)
        rows = _first_rows(text, delimiter, MOST_ROWS + 1)
        require_closed_quotes(text, rows)
        if delimiter == ",":
            rows = _with_commas_in_names(text, rows)
    if len(rows) == 1 and _is_row_of_people(rows[0][1]):
        _, cells = next(split_text(text, _delimiter(text)))  # all of it, however wide
        *names, last = filter(None, cells)
        names += re.split(r"(?:^| )(?:and|&) ", last)
        rows = [(number, [name]) for number, name in enumerate(filter(None, names), 1)]
    require(len(rows) <= MOST_ROWS, TOO_LONG)
    return rows


def _first_rows(text: str, delimiter: str, most: int) -> list[Row]:
    return [(number, cells[:WIDEST]) for number, cells in islice(split_text(text, delimiter), most)]


def _with_tabs_for_gaps(text: str) -> str:
    """A printed report lines its columns up with spaces."""
    tops = [
        line for line in text.splitlines()[:HEADER_WITHIN] if not set(line) & set(LIKELIEST_FIRST)
    ]
    lined_up = "\t" not in text and any(known_headings(GAP.split(line)) > 1 for line in tops)
    return GAP.sub("\t", re.sub("(?m)^ +", "", text)) if lined_up else text


def _unwrapped(text: str) -> str:
    """Puts `Ana Silva, Ben Cho, …` back on one line. Any other text is returned as it is."""
    if text.count(",") > MOST_STUDENTS or re.search(r'[\t;|"]|,\S', text):
        return text  # too long for a group, or not typed by a person
    lines = [line.strip() for line in text.splitlines() if line.strip(" ,")]
    if not 1 < len(lines) <= MOST_STUDENTS or not all("," in line for line in lines[:-1]):
        return text
    rows = [line.rstrip(",").split(", ") for line in lines]
    if known_headings(rows[0]) or side_by_side(rows[0]) or are_team_names(rows[0]):
        return text
    names = list(rows[0])
    for line_above, (first, *rest) in zip(lines, rows[1:], strict=False):
        if line_above.endswith(",") or (" " in names[-1] and " " in first):
            names += [first, *rest]
        else:  # the line was broken inside a name
            names[-1:] = [f"{names[-1]} {first}", *rest]
    runs_on = all(line.endswith(",") for line in lines[:-1]) and not lines[-1].endswith(",")
    whole_names = all(" " in name for name in names)
    # Two cells on a line may be `Silva, Ana`, so that takes both clues.
    in_pairs = max(map(len, rows)) < 3
    wrapped = (runs_on and whole_names) if in_pairs else (runs_on or whole_names)
    # A table would repeat its teams or teachers, and so be less like names.
    if wrapped and _is_row_of_people(names) and likeness_to_names(names) > 0.8:
        return ", ".join(names)
    return text


def _addresses(text: str) -> list[Row]:
    """`Dara Finn <dfinn@uni.example>; Eli Stone <…>`. Empty for anything else."""
    several = any(line.count("@") > 1 for line in text.splitlines())
    if not (several and ADDRESS.search(text)) or "\t" in text.strip():
        return []
    one_line = len(text.strip().splitlines()) == 1
    # A long address line may be folded anywhere.
    text = re.sub(r"^(?:to|cc|bcc):", "", " ".join(text.split()), flags=re.IGNORECASE)
    people: list[list[str]] = []
    start = 0
    for found in islice(re.finditer(rf"{ADDRESS.pattern}|{EMAIL.pattern}", text), MOST_ROWS + 1):
        if text[found.end() : found.end() + 3].lstrip("\"' ").startswith("<"):
            continue  # an address that stands in for its own name
        *unaddressed, name = _names_between(text[start : found.start()]) or [""]
        people += [*([each] for each in unaddressed), [name, found[0].strip("<>")]]
        start = found.end()
    people += [[each] for each in _names_between(text[start:].rstrip("."))]
    is_table = not one_line and any(len(each) == 1 for each in people)
    return [] if is_table else list(enumerate(people, 1))


def _names_between(text: str) -> list[str]:
    return [name for part in text.split(";") if (name := part.strip(" ,\"'"))]


def _delimiter(text: str) -> str:
    """The one that gives a header, or else the likeliest of those that most lines have."""
    headings = {
        each: max((known_headings(c) for _, c in _first_rows(text, each, HEADER_WITHIN)), default=0)
        for each in LIKELIEST_FIRST
        if each in text
    }
    if headings and max(headings.values()) > 1:
        return max(headings, key=headings.__getitem__)
    lines = re.sub(r'"[^"]*"', "x", text).splitlines()
    lines = list(islice(filter(None, (line.strip(" \t,;") for line in lines)), SAMPLE))
    having = {each: sum(each in line for line in lines) for each in LIKELIEST_FIRST}
    most = max(having.values())
    if not most:
        return next(iter(headings), WHOLE_LINES)
    return next(each for each in LIKELIEST_FIRST if 2 * having[each] > most)


def _with_commas_in_names(text: str, rows: list[Row]) -> list[Row]:
    """`Abara, Ned` is one cell, though nobody put it in quotation marks."""
    if rows and (side_by_side(rows[0][1]) or are_team_names(rows[0][1])):
        return rows
    headers = [cells for _, cells in rows[:HEADER_WITHIN] if known_headings(cells) > 1]
    if not headers:
        lines = _first_rows(text, WHOLE_LINES, MOST_ROWS + 1)
        # A program leaves no space after a comma, and a table has more in it than words.
        typed = not any(re.search(r",[^\s,]", cells[0]) for _, cells in lines)
        with_commas = [cells for _, cells in rows[:SAMPLE] if len(cells) > 1]
        mostly_names = 2 * sum(map(_may_be_one_name, with_commas)) > len(with_commas)
        one_each = len(rows) > 1 or not (rows and _is_row_of_people(rows[0][1]))
        return lines if typed and one_each and mostly_names else rows
    meanings = [exact_meaning(cell) for cell in headers[0]]
    if "name" not in meanings or len(meanings) == WIDEST:
        return rows
    at = meanings.index("name")
    return [
        (number, [*cells[:at], ", ".join(cells[at : at + 2]), *cells[at + 2 :]])
        if len(cells) == len(meanings) + 1 and f"{cells[at]}, {cells[at + 1]}" in text
        else (number, cells)
        for number, cells in rows
    ]


def _may_be_one_name(cells: list[str]) -> bool:
    """`Silva, Ana, Jr.` may be, but not `Ana Silva, Blue Team, Jo Reed`."""
    if len(cells) > 2 and " " in cells[0]:
        return False
    return all(content_of(cell) == "name" for cell in cells)


def _is_row_of_people(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    several = len(filled) > 2 or (len(filled) == 2 and all(" " in cell for cell in filled))
    return several and all(content_of(c) == "name" for c in filled) and not known_headings(cells)
