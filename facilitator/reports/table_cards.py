"""Seats' links on paper. Whoever reads one can take that seat, so every page is secret."""

from collections.abc import Sequence

from facilitator.drawing.table_card import TableCard
from facilitator.drawing.teams import TeamLook
from facilitator.reports.document import Document, Part

FOR_PLAYERS = "Whoever has this link can play your seat. Keep it from the others."
FOR_A_REFEREE = "This link shows the table's secrets. Keep it from the players."
Link = tuple[str, TeamLook, str]  # a seat's name, its look and its link


def table_cards(title: str, seats: Sequence[Link], referees: Sequence[Link] = ()) -> Document:
    """The referees' come on pages of their own."""
    piles = (("Table cards", seats, FOR_PLAYERS), ("Referees' cards", referees, FOR_A_REFEREE))
    parts = (
        Part(
            heading,
            f"{title} · Cut them apart, and hand each one to its owner alone.",
            "",
            tuple(TableCard(*link, warning) for link in links),
            secret=True,
            cut_up=True,
            icon="qrcode",
        )
        for heading, links, warning in piles
        if links
    )
    return Document(f"Table cards for {title}", tuple(parts))
