"""Wording that the briefing, the debrief and the printed pages share."""

from facilitator.games.backdoors_breaches.setup import Setup


def rest_words(setup: Setup) -> str:
    return "your next turn" if setup.cooldown == 2 else f"your next {setup.cooldown - 1} turns"
