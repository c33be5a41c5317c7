"""Slides, printed pages and the debrief."""

from collections.abc import Sequence

from facilitator.engine.pages import Audience, Findings, Prompts, Section, Slide
from facilitator.engine.words import listed
from facilitator.games.breach.cards import LANES, ROLES, SEATS
from facilitator.games.breach.setup import Setup
from facilitator.games.breach.state import Piece, Scores, State, ahead, leader, powers, scores


def briefing(slides: Sequence[Slide], setup: Setup) -> list[Slide]:
    facts = {
        **setup.numbers.model_dump(),
        "energy": listed(map(str, setup.numbers.energy), "then"),
        "turns": setup.turns,
        "lanes": listed(LANES.values()),
    }
    told = [s.but(points=tuple(point.format(**facts) for point in s.points)) for s in slides]
    effects = tuple(
        f"{LANES[each.lane]}: {each.title}. {each.words}".strip()
        for each in setup.lane_effects
        if each
    )
    personas = tuple(
        f"{side}: {each.title}. {each.words}".strip()
        for side, each in zip(setup.sides, setup.personas, strict=True)
        if each
    )
    extras = {"Today's lane effects": effects, "Personas: once a game": personas}
    today = (Slide(title=title, points=points) for title, points in extras.items() if points)
    # The story stays last, where a teacher's own can replace it.
    return [*told[:-1], *today, told[-1]]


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


def findings(setup: Setup, state: State) -> Findings:
    lanes = scores(setup, state)
    # The last row is the table as it stands, so that it agrees with any later correction.
    turns = [*(end.scores for end in state.history[: max(state.turn - 1, 0)]), lanes]
    rows = tuple(
        (str(turn), *(f"{a} to {b}" for a, b in each), _leader(setup, each))
        for turn, each in enumerate(turns, 1)
    )
    sections = (
        [
            Section(
                "The lanes, turn by turn",
                (f"Each score gives {setup.sides[0]}'s Power first.",),
                columns=("Turn", *LANES.values(), "Ahead"),
                rows=rows,
                widths=(1, 2, 2, 2, 2),
            )
        ]
        if state.turn
        else []
    )
    if state.pieces:
        now = powers(setup, state)
        sections += [
            Section(
                "Where the Energy went",
                columns=("Side", "Energy left unspent", "Off-surface plays", "Persona"),
                rows=tuple(_spending(setup, state, seat) for seat in SEATS),
            ),
            Section(
                "The cards played",
                columns=("Turn", "Card", "Ended up", *(["In real life"] if setup.known else [])),
                rows=tuple(_fate(setup, piece, now) for piece in state.pieces),
                widths=(0.7, 2.2, 2.6, *([5] if setup.known else [])),
            ),
        ]
    return Findings(tuple(sections), _prompts(setup, state, turns), ("total",))


def _leader(setup: Setup, lanes: Scores) -> str:
    seat = leader(setup, lanes)[0]
    return "Level" if seat is None else setup.sides[seat]


def _unspent(state: State, seat: int) -> int:
    return sum(end.unspent[seat] for end in state.history)


def _spending(setup: Setup, state: State, seat: int) -> tuple[str, ...]:
    # A hijacked card was paid for by the side that lost it.
    face_down = sum(p.face_down and (p.seat != seat) == p.hijacked for p in state.pieces)
    used = state.players[seat].persona_turn
    persona = f"Used on turn {used}" if used else "Not used" if setup.personas[seat] else "None"
    return (setup.sides[seat], str(_unspent(state, seat)), str(face_down), persona)


def _fate(setup: Setup, piece: Piece, now: dict[int, int]) -> tuple[str, ...]:
    side, card = setup.sides[piece.seat], setup.cards.get(piece.card)
    fate = f"Lost by {side}: destroyed"
    if not piece.destroyed:
        whose = f"Hijacked by {side}" if piece.hijacked else side
        fate = f"{whose}, {LANES[piece.lane]}, Power {now[piece.number]}"
    lesson = [card.lesson if card and card.lesson else "-"] if setup.known else []
    return (str(piece.turn), piece.name, fate, *lesson)


def _prompts(setup: Setup, state: State, turns: Sequence[Scores]) -> Prompts:
    happened, why, change = [], [], []
    gaps = {lane: abs(a - b) for lane, (a, b) in zip(LANES, turns[-1], strict=True)}
    close, wide = min(gaps, key=gaps.__getitem__), max(gaps, key=gaps.__getitem__)
    leaders = [leader(setup, each)[0] for each in turns]
    changes = [turn for turn in range(1, len(turns)) if leaders[turn] != leaders[turn - 1]]
    if changes and leaders[-1] is not None:
        who = setup.sides[leaders[-1]]
        happened.append(f"{who} took the lead on turn {changes[-1] + 1}. What swung it?")
    if (seat := ahead(turns[-1][wide - 1])) is not None and gaps[wide] > 1:
        why.append(
            f"{setup.sides[seat]} led {LANES[wide]} by {gaps[wide]}, where 1 would do. "
            "Where do real teams pile effort on one system while another goes short?"
        )
    if any(gaps.values()) or state.pieces:
        a, b = turns[-1][close - 1]
        change.append(f"{LANES[close]} was the closest lane, at {a} to {b}. What would tip it?")
    if lost := [p for p in state.pieces if p.title and (p.destroyed or p.hijacked)]:
        piece = max(lost, key=lambda each: each.power)
        fate = "destroyed" if piece.destroyed else "hijacked"
        why.append(f"{piece.title} was {fate}. How could that happen in a real AI system?")
    wasteful = max(SEATS, key=lambda each: _unspent(state, each))
    if state.pieces and (unspent := _unspent(state, wasteful)) >= setup.numbers.off_surface_cost:
        change.append(
            f"{setup.sides[wasteful]} left {unspent} Energy unspent. What could it have bought?"
        )
    return Prompts(happened=tuple(happened), why=tuple(why), change=tuple(change))
