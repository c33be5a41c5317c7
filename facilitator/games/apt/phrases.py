"""Wording that the briefing, the debrief and the printed pages share."""

from facilitator.games.apt.setup import Setup

MOST_LISTED = 12


def scoring_words(setup: Setup) -> str:
    if setup.house.score_at_once:
        return "A full set scores the moment you have it."
    return "A set scores only when you lay, so stolen projects must survive a round."


def mitigators(setup: Setup, vuln: str) -> str:
    cards = setup.deck.controls.values()
    return ", ".join(card.title for card in cards if vuln in card.mitigates) or "-"
