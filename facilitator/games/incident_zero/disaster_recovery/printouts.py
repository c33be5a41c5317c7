"""The tracker sheet, the one-page references and any pages for a student referee."""

from dataclasses import replace

from facilitator.engine.pages import Audience, Section
from facilitator.games.incident_zero.disaster_recovery import phrases, view
from facilitator.games.incident_zero.disaster_recovery.cards import (
    FULL,
    METERS,
)
from facilitator.games.incident_zero.disaster_recovery.debrief import communication_log
from facilitator.games.incident_zero.disaster_recovery.setup import Band, Setup
from facilitator.games.incident_zero.disaster_recovery.state import State

MET = {"met": "Yes", "missed": "No", "open": ""}
UPKEEP = Section(
    "Each turn",
    checklist=(
        "Finish the action under way, if it is due.",
        "Turn up this turn's events, then test the triggered ones in number order.",
        "Publish the data if that is due; charge for silence and late notices.",
        "One action. Any trust at 0, at any moment, is a collapse.",
    ),
)


def sheet(setup: Setup, state: State | None) -> list[Section]:
    flight = "Under way: ______________________, finishing on turn ____."
    if state and state.in_flight:
        title = setup.actions[state.in_flight.card].title
        flight = f"Under way: {title}, finishing on turn {state.in_flight.due}."
    ransom = view.ransom_standing(setup, state) if state and state.ransom else ""
    ransom = f"Ransom: {ransom.lower() or 'pay / negotiate / refuse, on turn ____'}."
    return [
        replace(UPKEEP, paragraphs=("Executives and Employees are one meter.",)),
        _clock(setup, state, f"{flight} {ransom}".strip() if setup.ransom or not state else flight),
        *_overtime(setup, state),
        communication_log(setup, state, to_fill=True),
    ]


def _clock(setup: Setup, state: State | None, pending: str) -> Section:
    due = [(deadline.turn, deadline.text) for deadline in setup.deadlines]
    if setup.ransom:
        due.append((setup.ransom.last_turn, "Decide on the ransom, if there is one."))
    seen = [event for event in setup.schedule if state and event.turn and event.turn <= state.turn]
    rows = []
    for turn in range(1, setup.numbers.turns + 1):
        events = ", ".join(event.name for event in seen if event.turn == turn)
        when = f"{turn}, {phrases.clock(setup.numbers, turn)}"
        deadlines = "\n".join(text for by, text in due if by == turn)
        met = _met(setup, state, turn) if deadlines else "-"
        rows.append((when, events, deadlines or "-", met, _finished(setup, state, turn)))
    return Section(
        "The clock",
        (pending,),
        columns=("Turn", "Scheduled event", "Deadline", "Met?", "Action finished"),
        rows=tuple(rows),
        widths=(1.6, 2, 5.6, 2.8, 3),
    )


def _met(setup: Setup, state: State | None, turn: int) -> str:
    """A deadline that is still open is left to the pencil."""
    due = view.due_on(setup, state, turn) if state else ()
    if len(due) == 1:
        return MET[due[0].standing]
    return "\n".join(f"{each.name}: {MET[each.standing]}" for each in due)


def _finished(setup: Setup, state: State | None, turn: int) -> str:
    plays = state.done if state else ()
    return "\n".join(setup.actions[play.card].title for play in plays if play.due == turn)


def _overtime(setup: Setup, state: State | None) -> list[Section]:
    """Boxes for the turns that a second breach adds, until the sheet's own grid has them."""
    limit = state.limit if state else setup.numbers.turns
    longest = max((event.last_turn or 0 for event in setup.triggers), default=0)
    rows = tuple((str(turn), *[""] * len(METERS)) for turn in range(limit + 1, longest + 1))
    columns = ("Turn", *(meter.title() for meter in METERS))
    widths = tuple(len(column) + 3 for column in columns)
    heading = "Overtime, after a second breach"
    return [Section(heading, columns=columns, rows=rows, widths=widths)] if rows else []


def reference(setup: Setup, audience: Audience) -> list[Section]:
    numbers = setup.numbers
    actions = [(c.title, str(c.cost), phrases.action_words(c)) for c in setup.actions.values()]
    notes = [
        f"One action a turn; one long action under way at a time. Justify a card to roll a d20: "
        f"{numbers.target}+ adds {numbers.justified_advance} to its track.",
        *phrases.special_rules(setup),
    ]
    blows = [
        (e.title, phrases.when_words(setup.actions, e), phrases.effect_words(setup.actions, e))
        for e in (*setup.triggers, *setup.decays)
    ]
    if ransom := setup.ransom:
        actions += [
            (
                f"Ransom, by turn {ransom.last_turn}: {choice}",
                str(ransom.terms[choice].cost),
                phrases.ransom_words(ransom, choice),
            )
            for choice in setup.scenario.ransom_choices
        ]
        leak = f"{phrases.changes_words(ransom.publication)}."
        blows.insert(
            len(setup.triggers), ("Publication", "Not paid: on the turn given above", leak)
        )
    return [
        *([UPKEEP] if audience is Audience.FACILITATOR else []),
        Section(
            "Actions",
            (" ".join(notes),),
            columns=("Action", "Cost", "Effect"),
            rows=tuple(actions),
            widths=(5, 0.7, 8),
        ),
        Section(
            "Triggered events come once; late and missing notices cost every turn",
            columns=("What", "When", "Effect"),
            rows=tuple(blows),
            widths=(3, 5.5, 5.2),
        ),
        Section("Reputation", (_scoring(setup),)),
    ]


def _scoring(setup: Setup) -> str:
    numbers = setup.numbers
    grades = ", ".join(f"{each.least}+ {each.name}" for each in numbers.grades)
    return (
        f"Start from {setup.base}. Each track: {_bands(numbers.track_bands)}. Mean trust: "
        f"{_bands(numbers.trust_bands)}. Customers told openly by turn {numbers.notice_turn}: "
        f"{numbers.prompt_notice:+}; never told: {numbers.no_notice}. Regulators not told by turn "
        f"{numbers.filing_turn}: {numbers.no_filing}, in place of a fine's Reputation. Add the "
        f"Reputation shown above (from actions, {numbers.most_from_actions:+} at most). {grades}. "
        "Any trust at 0 is a collapse, with no score."
    )


def _bands(bands: tuple[Band, ...]) -> str:
    tops = (FULL, *(band.least - 1 for band in bands))
    return ", ".join(
        f"{band.least}-{top} scores {f'{band.points:+}' if band.points else 0}"
        for band, top in zip(bands, tops, strict=False)
    )


def referee_pages(setup: Setup) -> list[Section]:
    rows = tuple(
        (
            str(event.turn),
            event.title,
            event.text or "-",
            phrases.effect_words(setup.actions, event),
        )
        for event in setup.schedule
    )
    return [
        Section(
            "Face-down events",
            (f"Read aloud: {' '.join(setup.story)}", f"Budget {setup.start['budget']}."),
            columns=("Turn", "Event", "Read aloud", "Effect"),
            rows=rows,
            widths=(0.8, 2.5, 5, 4),
        )
    ]
