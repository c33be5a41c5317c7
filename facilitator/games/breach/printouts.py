"""The tracker sheet and the one-page references."""

from facilitator.engine.pages import Audience, Section
from facilitator.engine.words import listed
from facilitator.games.breach.cards import LANES, ROLES, SEATS
from facilitator.games.breach.setup import Setup
from facilitator.games.breach.state import State


def _turn_steps(setup: Setup) -> tuple[str, ...]:
    return (
        f"Both draw {setup.numbers.draw} and take this turn's Energy. None is saved.",
        "Off-surface plays, if any: the Defender's, then the Attacker's.",
        "Both put a stack face down. The Defender turns theirs up first. Check each one's cost.",
        "Resolve new cards from lane 1 to lane 3, the Defender's first in each lane.",
        "Count each lane's Power, and hand the Lane Assignment cards back.",
    )


def _energy_table(setup: Setup) -> Section:
    return Section(
        "Energy for each side",
        columns=("Turn", *(str(turn) for turn in range(1, setup.turns + 1))),
        rows=(("Energy", *map(str, setup.numbers.energy)),),
    )


def sheet(setup: Setup, state: State | None) -> list[Section]:
    lanes = tuple(
        (f"{lane}. {name}", f"{effect.title}. {effect.words}" if state and effect else "")
        for (lane, name), effect in zip(LANES.items(), setup.lane_effects, strict=True)
    )
    personas = []
    for seat in SEATS:
        persona, used = setup.personas[seat], state and state.players[seat].persona_turn
        words = f"{persona.title}. {persona.words}" if state and persona else ""
        if used:
            words += f" Used on turn {used}."
        personas.append((f"{ROLES[seat].title()}'s Persona", words.strip()))
    return [
        Section("Every turn", checklist=_turn_steps(setup)),
        _energy_table(setup),
        Section(
            "Lane effects and Personas",
            columns=("Where", "What it does"),
            rows=(*lanes, *personas),
            widths=(1, 3),
        ),
    ]


def reference(setup: Setup, audience: Audience) -> list[Section]:
    numbers, house = setup.numbers, setup.house
    level = "the Defender wins" if house.defender_wins_draws else "it is a draw"
    goal = (
        f"After turn {setup.turns}, lead in {numbers.lanes_to_win} of the lanes: "
        f"{listed(LANES.values())}. A level lane is nobody's. If neither side has enough lanes, "
        f"total Power decides, and if that is level too, {level}."
    )
    off_surface = (
        f"Once a turn, pay {numbers.off_surface_cost} Energy to put any card face down in a lane "
        f"that is not its own. It is worth {numbers.off_surface_power} Power and does nothing else."
    )
    starts = "the moment it is turned up" if house.persist_from_reveal else "the card's step"
    terms = (
        ("Reveal", "Happens once, at the card's step."),
        ("Persist", f"Holds from {starts} until it leaves the table."),
        ("Destroy", "The card is out of the game."),
        ("Hijack", "The card crosses to your side of its lane, and works for you."),
        ("Off-surface", off_surface),
        ("Persona", "A free ability, once a game, at any time but in the middle of an effect."),
    )
    steps = tuple(f"{place}. {text}" for place, text in enumerate(_turn_steps(setup), 1))
    sections = [
        Section("Winning", (goal,)),
        _energy_table(setup),
        Section("A turn", steps),
        Section("Words on the cards", columns=("Word", "Meaning"), rows=terms, widths=(1, 5)),
    ]
    if audience is not Audience.FACILITATOR:
        return sections
    early = "still fires its Reveal" if house.destroyed_reveal_fires else "loses its effect"
    calls = (
        f"Each side starts with {numbers.hand} cards, and may swap the whole hand once.",
        "A stack that costs too much loses its last cards, back to the hand, until it fits.",
        f"A card destroyed before its step {early}. One hijacked or moved resolves next.",
        "A card's controller picks its target, within its lane. Effects are compulsory.",
        f"A face-down card {'cannot' if house.no_face_down_hijack else 'can'} be hijacked. "
        f"A card's Power {'cannot' if house.floor_power else 'can'} fall below 0.",
    )
    return [*sections, Section("Calls you may have to make", calls)]
