"""A document as pages, and which of them may share a sheet of paper."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from facilitator.reports.document import Document, Part

BLANK_SIDE = "Left blank for printing on both sides"
CARD_MILLIMETRES = (63, 88)
CARDS_EACH_WAY = 3


@dataclass(frozen=True)
class Page:
    part: Part
    place: int  # in the PDF, counting from 0. The PDF also holds blank sides.
    sheet: int  # when printed on both sides
    on_back: bool


Sheet = tuple[Page | None, ...]  # its printed sides, front first, with None for a blank one


@dataclass(frozen=True)
class Printout:
    document: Document
    paper: str
    data: bytes  # the PDF
    pages: tuple[Page, ...]

    @property
    def sheet_count(self) -> int:
        """When printed on both sides."""
        return self.pages[-1].sheet + 1

    @property
    def blank_sides(self) -> int:
        return self.pages[-1].place + 1 - len(self.pages)


def may_share_a_sheet(front: Part, back: Part) -> bool:
    """For two different parts. Whoever holds the sheet must be meant to have both."""
    if front.cut_up or back.cut_up or not front.table:
        return False
    return (front.table, front.secret) == (back.table, back.secret)


def is_two_sided(part: Part) -> bool:
    """Whether one of its pages may go behind another."""
    return part.cards.backs if part.cards else not part.cut_up


def has_card_backs(pages: Sequence[Page]) -> bool:
    return any(page.part.cards and page.on_back for page in pages)


def sheets(pages: Sequence[Page], *, both_sides: bool) -> list[Sheet]:
    """A page that is left out makes no room on its sheet for any other."""
    if not both_sides:
        return [(page,) for page in pages]
    return [(*together, None)[:2] for _, together in groupby(pages, lambda page: page.sheet)]
