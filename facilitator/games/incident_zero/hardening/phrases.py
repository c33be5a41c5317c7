"""Wording that the briefing, the debrief and the printed pages share."""

from facilitator.engine.pages import Section
from facilitator.engine.words import count, listed
from facilitator.games.incident_zero.cards import VECTORS
from facilitator.games.incident_zero.hardening.cards import THREAT_LEVELS
from facilitator.games.incident_zero.hardening.setup import Setup
from facilitator.games.incident_zero.hardening.state import Attack, State


def attack_words(setup: Setup, attack: Attack) -> str:
    if not attack.result:
        return f"Turn {attack.turn}: " + ("unsettled" if attack.struck else "not played")
    cards = dict.fromkeys(each.card for each in attack.attempts)
    used = listed(f"{card} {setup.short_name(card)}" if card else "no defense" for card in cards)
    if attack.result == "defended":
        return f"Turn {attack.ended}: defended" + (f" with {used}" if used else "")
    return f"Turn {attack.ended}: got through " + (f"against {used}" if used else "with no roll")


def layer_words(setup: Setup, state: State | None) -> Section:
    rows = []
    for vector, name in VECTORS.items():
        if state is None:
            rows.append((name, "", ""))
            continue
        cards = (
            f"{card} {setup.short_name(card)}"
            + (f" ({count(each.upgrades, 'upgrade')})" if each.upgrades else "")
            + (" (tested)" if each.tested else "")
            for card, each in state.deployed.items()
            if vector in setup.defenses[card].vectors
        )
        rows.append((name, THREAT_LEVELS[setup.profile[vector]], ", ".join(cards) or "None"))
    columns = ("Vector", "Threat", "Defenses and upgrades")
    return Section("Layers by vector", columns=columns, rows=tuple(rows), widths=(3, 2, 8))


def deploy_costs(setup: Setup) -> str:
    return listed(map(str, setup.costs.values()), "or")
