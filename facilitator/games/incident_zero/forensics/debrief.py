"""What the debrief says of one case."""

from collections.abc import Sequence

from facilitator.engine.pages import Audience, Beat, Findings, Prompts, Section
from facilitator.engine.record import Entry
from facilitator.engine.words import count, listed
from facilitator.games.incident_zero.cards import STEPS
from facilitator.games.incident_zero.chain_beats import chain_beats
from facilitator.games.incident_zero.forensics import verdict, view
from facilitator.games.incident_zero.forensics.cards import METERS
from facilitator.games.incident_zero.forensics.setup import Setup
from facilitator.games.incident_zero.forensics.state import State


def findings(setup: Setup, state: State, record: Sequence[Entry], audience: Audience) -> Findings:
    told = bool(verdict.why_over(setup, state)) or audience is Audience.FACILITATOR
    sections = [_standing(setup, state), *_evidence(setup, state)]
    if told or setup.chain_known:
        chain = tuple(
            (f"{threat.id} {threat.title}", STEPS[threat.step], threat.text or "-")
            for threat in setup.case.chain
        )
        sections.append(
            Section(
                "What really happened",
                (setup.case.profile,) if told else (),
                columns=("Link", "Step", "Why it works"),
                rows=chain,
                widths=(2.4, 1.6, 6),
            )
        )
    if told and state.findings:
        sections.append(_findings(setup, state))
    links = chain_beats(setup.case.chain) if told or setup.chain_known else ()
    beats = (*links, *_finds(setup, state))
    return Findings(tuple(sections), _prompts(setup, state), tuple(METERS), beats=beats)


def _finds(setup: Setup, state: State) -> list[Beat]:
    return [
        Beat(
            held.turn,
            "False evidence" if held.exposed else "Evidence",
            setup.evidence[card].title,
            icon="fingerprint",
            fared=f"Found on turn {held.turn}" + (", custody broken" if held.broken else ""),
            tone="warn" if held.broken else "good",
        )
        for card, held in state.held.items()
    ]


def _standing(setup: Setup, state: State) -> Section:
    rows = tuple(
        (each.title, each.needs, view.gaps(each, state) or "Met") for each in setup.victories
    )
    marks = listed(map(str, setup.numbers.point_marks))
    points = f"Points: {verdict.team_points(setup, state)}. A meter scores one at each of {marks}."
    columns = ("Victory", "Needs", "To go")
    return Section("The case", (points,), columns=columns, rows=rows, widths=(2, 4, 4))


def _evidence(setup: Setup, state: State) -> list[Section]:
    rows = []
    for each in view.exhibits(setup, state):
        held = state.held.get(each.id)
        found = "-"
        if held:
            how = _title(setup, held.source) if held.source else "interpreted"
            found = f"Turn {held.turn}, {how}"
        standing = each.standing.capitalize() + (", analyzed" if each.analyzed else "")
        rows.append(
            (f"{each.id} {each.title}", found, standing, setup.evidence[each.id].text or "-")
        )
    trails = listed(
        f"{_title(setup, each.card)} on turn {each.turn}" for each in state.red_herrings
    )
    if not (rows or trails):
        return []
    return [
        Section(
            "The evidence",
            (f"Red herrings: {trails}.",) if trails else (),
            columns=("Card", "Found", "State", "What it shows") if rows else (),
            rows=tuple(rows),
            widths=(2.4, 2, 1.7, 4.2),
        )
    ]


def _title(setup: Setup, card: str) -> str:
    """A trail, true or false, can start at an investigation or at a piece of evidence."""
    return (setup.investigations.get(card) or setup.evidence[card]).title


def _findings(setup: Setup, state: State) -> Section:
    rows = tuple(
        (f"{each.id} {verdict.finding_title(setup, state, each)}", each.text, listed(each.feeds))
        for each in verdict.earned(setup, state)
    )
    caveat = (
        "The case is inconclusive, so nothing passes to Hardening or Network Building, and an "
        "Audit receives these marked incomplete."
    )
    return Section(
        "Findings",
        (caveat,) if verdict.ending(setup, state)[0] == "loss" else (),
        columns=("Finding", "What it holds", "Informs"),
        rows=rows,
        widths=(3, 5, 2),
    )


def _prompts(setup: Setup, state: State) -> Prompts:
    happened, why, change = [], [], []
    if state.sound:
        best = max((setup.evidence[c] for c in state.sound), key=lambda c: sum(c.impact.values()))
        happened.append(f"{best.title} was your richest find. What does it prove, and what not?")
    if state.red_herrings:
        trail = state.red_herrings[0]
        title = _title(setup, trail.card)
        happened.append(f"{title} misled you on turn {trail.turn}. What would have shown it?")
    if failed := [each.card for each in state.results if each.verdict == "failure"]:
        title = setup.investigations[failed[0]].title
        why.append(f"{title} came back empty. What makes that happen in a real case?")
    for card, held in state.held.items():
        if held.exposed:
            why.append(f"{setup.evidence[card].title} was planted. Who gains if you believe it?")
    if careless := sum(not held.documented for held in state.held.values()):
        why.append(
            f"{count(careless, 'card')} had no sound custody record. What would a court say?"
        )
    if state.turn:
        weakest = min(METERS, key=lambda meter: state.meters[meter])
        change.append(
            f"{METERS[weakest]} was your weakest meter, at {state.meters[weakest]}, with "
            f"{state.budget} Budget left. What work would have raised it?"
        )
    return Prompts(happened=tuple(happened), why=tuple(why), change=tuple(change))
