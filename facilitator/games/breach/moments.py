"""What the projector shows large."""

from collections.abc import Sequence

from facilitator.engine.pages import Moment
from facilitator.engine.words import listed
from facilitator.games.breach.cards import (
    LANE_ICONS,
    LANE_INK,
    LANES,
    PERSONA_ICON,
    ROLE_ICONS,
    ROLE_INKS,
    ROLES,
    PlayCard,
)
from facilitator.games.breach.state import Piece


def _card(seat: int, title: str, text: str, icon: str) -> Moment:
    return Moment(kind="card", title=title, text=text, icon=icon, ink=ROLE_INKS[ROLES[seat]])


def played(side: str, piece: Piece, words: str = "") -> Moment:
    title = f"{side} plays {piece.title or 'a card'}{' face down' if piece.face_down else ''}"
    text = f"{piece.power} Power in {LANES[piece.lane]}. {words}".strip()
    return _card(piece.seat, title, text, "eye-off" if piece.face_down else LANE_ICONS[piece.lane])


def revealed(side: str, seat: int, cards: Sequence[PlayCard]) -> Moment:
    if len(cards) == 1:
        (card,) = cards
        text = f"{card.power} Power in {LANES[card.lane]}. {card.words}".strip()
        return _card(seat, f"{side} reveals {card.title}", text, LANE_ICONS[card.lane])
    titles = listed(card.title for card in cards)
    return _card(seat, f"{side} reveals {len(cards)} cards", f"{titles}.", ROLE_ICONS[ROLES[seat]])


def persona(seat: int, title: str, words: str) -> Moment:
    return _card(seat, title, words, PERSONA_ICON)


def lane_effect(lane: int, name: str) -> Moment:
    text = f"The lane effect in {LANES[lane]}."
    return Moment(kind="card", title=name, text=text, icon=LANE_ICONS[lane], ink=LANE_INK)


def destroyed(said: str, piece: Piece) -> Moment:
    text = f"It was the {ROLES[piece.seat].title()}'s, in {LANES[piece.lane]}."
    return Moment(kind="headline", title=said.removesuffix("."), text=text, icon="bomb")


def hijacked(said: str) -> Moment:
    return Moment(kind="headline", title=said.removesuffix("."), icon="hook")
