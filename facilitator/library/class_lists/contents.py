"""What a cell holds, judged by its look."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import Literal

Content = Literal["empty", "email", "date", "number", "code", "name", "text"]
FIGURES: tuple[Content, ...] = ("email", "date", "number", "code")  # never headings, nor names

LONGEST_NAME = 80
LONGEST_CELL = 300  # no more of one is looked at
EMAIL = re.compile(r"[\w.!#$%&*+/=?^~'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,6}")
_MONTH = (
    r"(?:jan|feb|f[eé]v|m[aä]r|apr|avr|abr|ma[iy]|ju[nil]|aug|ao[uû]|ago|sep|o[ck]t|nov|d[eéi][cz]"
    r"|ene)[^\W\d]{0,7}\.?"
)
TIME = re.compile(r"\d{1,2}:\d\d(?::\d\d)?(?:\s?[ap]\.?m\b\.?)?", re.IGNORECASE)
DATE = re.compile(
    r"\d{1,4}[-/.年] ?\d{1,2}[-/.月] ?\d{1,4}日?"
    r"|(?:\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? )?"
    rf"(?:\b\d{{1,2}}(?:st|nd|rd|th|\.)?[- ]{_MONTH}[-, ]+\d{{2,4}}"
    rf"|\b{_MONTH} (?:\d{{1,2}}(?:st|nd|rd|th)?,? )?\d{{4}}\b)"
    rf"|^\d{{1,2}}[- ]{_MONTH}$|{TIME.pattern}",
    re.IGNORECASE,
)
NUMBER_IN_TEXT = re.compile(r"(?<![\w#-])#?[\w-]*\d{4}[\w-]*|\+?\d[\d ()-]{6,}\d")
# A short id counts only beside two other words, so that `Student 101` stays a name.
SHORT_NUMBER = re.compile(
    r"^(?P<before>[A-Za-z]{1,2}\d{2,3}) (?=\S+ \S)"
    r"|^(?P<name>\S+ \D+) (?P<after>[A-Za-z]{0,2}\d{3})$"
)
RESHAPED_NUMBER = re.compile(r"\d[.,]\d+[Ee]\+\d+|\d{1,3}(?:\.\d{3}){2,}")
LIST_MARK = re.compile(r"^(?:\d{1,3}\s?[.):-]\s*|\d{1,3}\s+|[-–•*·▪◦]\s+|[•·▪◦])")
_DEVICE = r"i?phone|ipad|android|galaxy|pixel|samsung|macbook|chromebook|laptop|tablet"
TAG = re.compile(  # what a system shows after a name
    r"\((?:guest|external|unverified|me|gast|invité|invitado|(?:s?he|they) ?/[a-z/ ]{2,20}"
    rf"|[^()]{{0,40}}\b(?:{_DEVICE})\b[^()]{{0,40}}(?:\(\d+\))?)\)",
    re.IGNORECASE,
)
NO_VALUE = {"N/A", "n/a", "#N/A", "NULL", "null", "None", "none", "NaN", "nan", "-"}
CATEGORIES = re.compile(
    r"yes|no|true|false|present|absent|late|(fe)?male|student|[男女남여]"
    r"|(team|group|table) \w+|\w+ team"
)


def name_in(cell: str) -> str:
    """The cell without its emails, numbers and dates. Empty if no name is left."""
    text = tidy(cell[:LONGEST_CELL]).replace("mailto:", "")
    if text in NO_VALUE or DATE.match(text) or text.startswith(("```", "{")):
        return ""
    for pattern in (EMAIL, DATE, NUMBER_IN_TEXT, TAG):
        text = pattern.sub(" ", text)
    text = re.sub(r"(?<!\S)\S*(?:@|://)\S*|[<(\[][\s,;]*[>)\]]", " ", text)
    text = " ".join(LIST_MARK.sub("", text.strip()).split()).strip(" ,;:|–")
    text = text.removesuffix(" -").replace(" ,", ",")
    text = SHORT_NUMBER.sub(r"\g<name>", text)
    if text[:1] == text[-1:] and text[:1] in ("'", '"'):
        text = text[1:-1].strip()
    words = [word for word in text.split() if not _is_code(word)]
    return text if any(char.isalpha() for word in words for char in word) else ""


def email_in(cell: str) -> str:
    found = EMAIL.search(cell[:LONGEST_CELL])
    return found[0].lstrip("'#") if found else ""


def number_in(cell: str) -> str:
    """The student number in a line such as `Bea Nolan 20260114`."""
    found = NUMBER_IN_TEXT.search(DATE.sub(" ", EMAIL.sub(" ", cell[:LONGEST_CELL])))
    if found:
        return "" if " " in found[0] else identifier_in(found[0])
    short = SHORT_NUMBER.match(tidy(cell[:LONGEST_CELL]))
    return (short["before"] or short["after"]) if short else ""


def identifier_in(cell: str) -> str:
    """Without what a spreadsheet adds to a number, or is given to keep its zeros."""
    text = unicodedata.normalize("NFKC", tidy(cell[:LONGEST_CELL]))
    if text in NO_VALUE or re.fullmatch(r"#[A-Z/0]+[!?]", text):
        return ""
    if re.fullmatch(r"\d{1,3}(?:[, ]\d{3})+", text):
        return re.sub("[, ]", "", text)
    return re.sub(r"^=\"(.*)\"$|^[#']|(?<=\d)\.00?$", lambda found: found[1] or "", text)


def tidy(cell: str) -> str:
    """On one line, and without the unseen characters that would turn text round on screen."""
    seen = re.sub("[\x00-\x1f\x7f-\x9f]", " ", cell)
    return " ".join(re.sub("[\u200e\u200f\u202a-\u202e\u2066-\u2069]", "", seen).split())


def content_of(cell: str) -> Content:
    if len(cell) > 2 * LONGEST_NAME:
        return "text"
    if not cell or cell in NO_VALUE:
        return "empty"
    if RESHAPED_NUMBER.fullmatch(cell):
        return "number"
    if name := name_in(cell):
        return "name" if len(name) <= LONGEST_NAME and len(name.split()) <= 8 else "text"
    if EMAIL.search(cell):
        return "email"
    if DATE.search(cell):
        return "date"
    if not any(map(str.isalnum, cell)):
        return "empty"
    return "code" if any(map(str.isalpha, cell)) else "number"


def main_content(cells: Sequence[str]) -> Content:
    """What most of a column's filled cells hold."""
    found = Counter(content_of(cell) for cell in cells if cell)
    del found["empty"]
    return found.most_common(1)[0][0] if found else "empty"


def likeness_to_names(cells: Sequence[str]) -> float:
    """From 0 to 1. People's names are mostly different, and have capitals where a script does."""
    names = {name_in(cell) for cell in cells if content_of(cell) == "name"}
    return sum(map(_likeness, names)) / len(cells) if cells else 0


def is_wide_script(text: str) -> bool:
    """Chinese, Japanese and Korean, in which one character can be a name."""
    return any(unicodedata.east_asian_width(char) == "W" for char in text)


def _likeness(name: str) -> float:
    if CATEGORIES.fullmatch(name.casefold()) or (len(name) == 1 and not is_wide_script(name)):
        return 0.1
    words = name.split()
    if any(map(str.isdigit, name)) or name.endswith(("?", "!")):
        return 0.4
    if name.islower():
        return 0.55 if 1 < len(words) < 4 else 0.3  # one such word is likely a username
    return 0.4 if 2 * sum(map(str.islower, words)) > len(words) else 1


def _is_code(word: str) -> bool:
    """S22 and 1G2 are codes, but Student1 is a name."""
    return any(map(str.isdigit, word)) and not re.fullmatch(r"[A-Z][^\W\d]{2,}\d{1,3}", word)
