"""The table kit. Its words are in kit.toml."""

from facilitator.engine.kit import Kit, MoveForm, kit_sections
from facilitator.engine.pages import Audience
from facilitator.engine.words import listed
from facilitator.games.incident_zero.defense_menu import dealing, defense_menu, draw_pile
from facilitator.games.incident_zero.hardening import printouts
from facilitator.games.incident_zero.hardening.cards import HardeningContent
from facilitator.games.incident_zero.hardening.setup import Setup
from facilitator.games.incident_zero.hardening.state import State


def kit(content: HardeningContent, setup: Setup, opening: State) -> Kit:
    _, actions, strike, result = printouts.reference(setup, Audience.PLAYERS)
    carried = listed(map(setup.named, setup.carried_defenses))
    gaps = listed(map(setup.named, setup.gap_defenses))
    facts = {
        **setup.numbers.model_dump(),
        "budget": setup.budget,
        "turns": setup.turns,
        "basic": setup.costs["BASIC"],
        "after_basic": max(0, setup.budget - setup.costs["BASIC"]),
        "deal": dealing(opening.hand, setup.numbers.hand, setup.named),
        "carried": f"These are deployed already: {carried}." if carried else "",
        "gaps": f"Add {setup.numbers.gap_bonus} more for any of these: {gaps}." if gaps else "",
    }
    cards = [*setup.deck(), *(setup.defenses[card] for card in setup.carried_defenses)]
    return Kit(
        players=[actions, strike, result, *kit_sections(content.kit, "players", facts)],
        menu=[defense_menu(cards, setup.costs, steps=False)],
        move=MoveForm((*(row[0] for row in actions.rows), "Pass"), ("Why", "Defense or vector")),
        referee=[
            *kit_sections(content.kit, "referee", facts),
            *draw_pile(opening.deck, setup.named),
        ],
    )
