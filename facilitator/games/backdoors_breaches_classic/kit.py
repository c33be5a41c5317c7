"""The pages from which beginners play, and a student Captain referees."""

from collections.abc import Iterable

from facilitator.engine.cards import Card
from facilitator.engine.kit import Kit, MoveForm, kit_sections
from facilitator.engine.pages import Section
from facilitator.games.backdoors_breaches.cards import DETECTION_ICON
from facilitator.games.backdoors_breaches_classic.cards import Consultant, Inject
from facilitator.games.backdoors_breaches_classic.guide import cooling_words
from facilitator.games.backdoors_breaches_classic.setup import ClassicContent, Setup
from facilitator.games.backdoors_breaches_classic.state import State


def kit(content: ClassicContent, setup: Setup, opening: State) -> Kit:
    facts = {
        **setup.numbers.model_dump(),
        "turns": setup.turns,
        "cooling": cooling_words(setup),
        "back": setup.cooldown + 2,
        "face": setup.numbers.target - setup.numbers.bonus,
        "example": setup.names(setup.established[:1]),
        "established": setup.names(setup.established),
        "story": " ".join(setup.story),
        "has_consultants": setup.has_consultants,
        "justification": setup.house.justification,
    }
    menu, referee = [_detections(setup)], kit_sections(content.kit, "referee", facts)
    if setup.dealt:
        referee.append(_injects(setup))
    if setup.dealt and setup.consultants:
        cards = tuple(f"{card.title}: {card.words}" for card in setup.consultants.values())
        menu.append(
            Section(
                _heading("Consultants", setup.consultants.values()), cards, icon=Consultant.icon
            )
        )
    move = MoveForm(("Investigate",), ("Detection, and what we are looking for",))
    return Kit(kit_sections(content.kit, "players", facts), menu, move, referee)


def _heading(kind: str, cards: Iterable[Card]) -> str:
    practice = any(card.origin == "practice" for card in cards)
    return f"{kind}: practice cards, not the publisher's" if practice else kind


def _detections(setup: Setup) -> Section:
    rows = tuple(
        (
            card.name,
            f"+{setup.numbers.bonus}" if card.id in setup.established else "-",
            card.text or "-",
            "",
        )
        for card in setup.detections.values()
    )
    columns = ("Detection", "Bonus", "What it is", "Back on turn")
    return Section(
        "Detections", columns=columns, rows=rows, widths=(2, 1, 8, 2), icon=DETECTION_ICON
    )


def _injects(setup: Setup) -> Section:
    """In place of a deck to draw from."""
    cards = list(setup.injects.values())[:20]
    return Section(
        _heading("Injects", cards),
        ("Roll a d20, and roll again for a number that is missing or already used.",),
        columns=("Roll", "Inject", "What happens"),
        rows=tuple((str(n), card.title, card.words or "-") for n, card in enumerate(cards, 1)),
        widths=(1, 3.4, 11),
        icon=Inject.icon,
    )
