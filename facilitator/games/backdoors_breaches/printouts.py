"""The tracker sheet and the one-page references."""

from facilitator.engine.pages import Audience, Section
from facilitator.games.backdoors_breaches import chains
from facilitator.games.backdoors_breaches.cards import SLOTS
from facilitator.games.backdoors_breaches.phrases import rest_words
from facilitator.games.backdoors_breaches.setup import Setup
from facilitator.games.backdoors_breaches.state import State, Tool


def sheet(setup: Setup, state: State | None) -> list[Section]:
    seats = range(len(setup.sides))
    pairs = [(owner, target) for owner in seats for target in seats if owner != target]
    chain_rows = tuple(
        (
            f"{setup.sides[owner]} on {setup.sides[target]}",
            *(
                chains.title(card, slot) if card else ""
                for slot, card in enumerate(
                    state.chain(owner, target) if state else [None] * len(SLOTS)
                )
            ),
        )
        for owner, target in pairs
    )
    size = setup.numbers.toolbox
    tool_rows = []
    for seat, side in enumerate(setup.sides):
        player = state.players[seat] if state and seat in state.survivors else None
        tools = [_tool_words(tool) for tool in player.toolbox] if player else []
        traps = str(len(player.traps)) if player else ""
        tool_rows.append((side, *[*tools, *[""] * size][:size], traps))
    upkeep = (
        "Give each Detection on cooldown a quarter turn. Upright means ready.",
        f"Draw {setup.numbers.draw} PREP, keep 1, and take 1 off your deck's count.",
        "Buy one Detection, or none. Then attack, steal or defend.",
        "As a round opens: is everyone on 1 PREP card? Then it is the last.",
    )
    tool_heads = ("Player", *["Detection and cooldown"] * size, "Traps set")
    return [
        Section("Every turn", checklist=upkeep),
        Section("Kill chains", columns=("Chain", *SLOTS), rows=chain_rows),
        Section(
            "Toolboxes",
            (f"Cooldown: a deployed Detection sits out {rest_words(setup)}.",),
            columns=tool_heads,
            rows=tuple(tool_rows),
        ),
    ]


def _tool_words(tool: Tool) -> str:
    return f"{tool.name}: cooldown {tool.cooldown}" if tool.cooldown else f"{tool.name}: ready"


def reference(setup: Setup, audience: Audience) -> list[Section]:
    n, house = setup.numbers, setup.house
    phases = (
        ("Upkeep", "Each Detection on cooldown makes a quarter turn. Upright means ready."),
        (
            "Preparation",
            f"Draw {n.draw} PREP, keep 1, and put the rest underneath. Meet its To Roll number to "
            f"use it; it burns either way. A trap needs no roll: pay {n.trap_cost} RP and set it.",
        ),
        (
            "Purchase",
            f"You may buy one Detection. A Toolbox holds {n.toolbox}, with no refund for a card "
            "that makes way. You must keep 1 RP.",
        ),
        (
            "Attack",
            f"Name an opponent. Each {n.target}+ fills the lowest gap in your chain on them. Roll "
            "until you miss.",
        ),
        (
            "or Steal",
            f"With all {len(SLOTS)} cards in a chain, roll once and take 1 RP a point over "
            f"{n.steal_over}, with no modifiers. A chain that you have just built pays "
            f"{'from your next turn' if house.steal_next_turn else 'at once'}.",
        ),
        (
            "or Defend",
            f"{n.target}+ removes an ATK aimed at you, and its copies aimed at you. A Detection "
            f"that it lists adds {n.detection_bonus}, and lets you try that chain's other cards "
            f"that list it. A deployed Detection sits out {rest_words(setup)}.",
        ),
    )
    scope = "in this chain" if house.one_chain_criticals else "in every chain"
    fine = f"lose {n.fumble} RP"
    criticals = (
        ("20", "Your chain is complete. Steal now.", f"Their ATKs {scope} go. Your turn ends."),
        (
            "1",
            f"Your ATKs {scope} go. With none, {fine}.",
            f"Their chain on you is complete. If it already was, {fine}.",
        ),
    )
    end = (
        "You are out at 0 RP, or when you must draw from an empty deck. The last player left wins. "
        "If a round opens with everyone on 1 PREP card, most RP wins at the end of it."
    )
    sections = [
        Section("A turn", columns=("Phase", "What you do"), rows=phases, widths=(1, 6)),
        Section("Criticals", (), (), ("Face", "Attacking", "Defending"), criticals, (1, 3, 3)),
        Section("Winning", (end,)),
    ]
    if setup.known:
        prices = ", ".join(f"{c.name} {setup.price(c)}" for c in setup.detections.values())
        sections.append(Section("Market, at practice costs in RP", (f"{prices}.",)))
    if audience is Audience.FACILITATOR:
        calls = (
            "A card's own text beats any rule here. Only the face of the die makes a critical.",
            "A hole in a chain leaves the later cards in place. A steal takes no more than the "
            "victim has. A Detection is declared before the roll, and cools even if unlisted.",
        )
        sections.append(Section("Close calls", calls))
    return sections
