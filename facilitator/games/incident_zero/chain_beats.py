"""An attack chain, as the debrief's slides tell it."""

from collections.abc import Sequence

from facilitator.engine.pages import Beat
from facilitator.games.incident_zero.cards import STEP_ICONS, STEPS, Threat


def chain_beats(chain: Sequence[Threat]) -> tuple[Beat, ...]:
    """They come before anything that happened in play."""
    return tuple(
        Beat(0, f"Link {number} · {STEPS[each.step]}", each.title, each.text, STEP_ICONS[each.step])
        for number, each in enumerate(chain, 1)
    )
