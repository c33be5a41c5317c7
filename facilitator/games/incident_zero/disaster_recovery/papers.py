"""The briefing, the cards for lookup, and the printed pages."""

from collections.abc import Sequence
from dataclasses import replace

from facilitator.engine.cards import Face
from facilitator.engine.pages import Audience, Section, Slide
from facilitator.engine.words import count
from facilitator.games.incident_zero.cards import STEPS
from facilitator.games.incident_zero.disaster_recovery import phrases, view
from facilitator.games.incident_zero.disaster_recovery.cards import (
    FULL,
    METERS,
    Action,
    EffectCard,
    Event,
    Scenario,
)
from facilitator.games.incident_zero.disaster_recovery.findings import communication_log
from facilitator.games.incident_zero.disaster_recovery.setup import Band, RecoveryContent, Setup
from facilitator.games.incident_zero.disaster_recovery.state import State

UPKEEP = Section(
    "Each turn",
    checklist=(
        "Finish the action in flight, if it is due.",
        "Turn up this turn's events, then test the triggered ones in number order.",
        "Publish the data if that is due; charge for silence and late notices.",
        "One action. Any trust at 0, at any moment, is a collapse.",
    ),
)


def briefing(slides: Sequence[Slide], setup: Setup) -> list[Slide]:
    numbers = setup.numbers
    facts = {
        **numbers.model_dump(),
        "budget": setup.start["budget"],
        "turns": numbers.turns,
        "hours": numbers.hours[-1],
    }
    told = [s.but(points=tuple(point.format(**facts) for point in s.points)) for s in slides]
    if setup.ransom:
        due = f"Decide on the ransom by turn {setup.ransom.last_turn}. Silence is a refusal."
        told[-1] = told[-1].but(points=(*told[-1].points, due))
    if rules := phrases.special_rules(setup):
        told.append(Slide(title="In this crisis", points=tuple(rules)))
    if setup.chain:
        links = tuple(f"{STEPS[threat.step]}: {threat.title}" for threat in setup.chain)
        told.append(Slide(title="How they got in", points=links))
    if setup.retold:
        told.append(Slide(title="The breach", points=setup.retold))
    return [*told, Slide(title=setup.scenario.title, points=setup.story)]


def faces(content: RecoveryContent) -> list[Face]:
    actions = {card.id: card for card in (*content.actions, content.holding_statement)}
    ransom = content.ransom
    terms = " ".join(
        f"{choice.title()} ({each.cost}): {phrases.ransom_words(ransom, choice)}"
        for choice, each in ransom.terms.items()
    )
    decision = Face(
        ransom.id,
        ransom.title,
        "Crisis action",
        (f"By turn {ransom.last_turn}", "Uses no action"),
        text=f"{ransom.text} {terms}",
        notes=(("Teaching point", ransom.lesson),),
    )
    return [
        *(_action_face(card) for card in actions.values()),
        decision,
        *(_event_face(actions, event) for event in content.events),
        *(
            Face(each.id, each.title, "Stakeholder", (f"Starts at {each.start}",), text=each.text)
            for each in content.stakeholders
        ),
        *(_scenario_face(content, actions, each) for each in content.scenarios if each.rating),
    ]


def _lesson(card: EffectCard) -> tuple[tuple[str, str], ...]:
    return (("Teaching point", card.lesson),) if card.lesson else ()


def _action_face(card: Action) -> Face:
    tags = (card.track.title(), count(card.duration, "turn"))
    text = f"{card.text} {phrases.sentence(phrases.action_words(card))}.".strip()
    cost = str(card.cost)
    return Face(card.id, card.title, "Crisis action", tags, cost, text, _lesson(card), card.origin)


def _event_face(actions: dict[str, Action], event: Event) -> Face:
    tags = (
        f"Turn {event.turn}" if event.turn else "Triggered" if event.cases else "Not scheduled",
        *(["Public companies"] if event.public_only else []),
        *(["Not in a small breach"] if event.skips_small else []),
    )
    trigger = f"{phrases.when_words(actions, event)}:" if event.cases and not event.turn else ""
    text = " ".join(filter(None, (event.text, trigger, phrases.effect_words(actions, event))))
    return Face(event.id, event.title, "Crisis event", tags, "", text, _lesson(event), event.origin)


def _scenario_face(content: RecoveryContent, actions: dict[str, Action], card: Scenario) -> Face:
    rules = [f"Budget {card.budget_change:+}."] if card.budget_change else []
    rules += [f"{trust.title()} trust starts at {value}." for trust, value in card.trust.items()]
    rules += [phrases.drag_words(content.numbers, drag) for drag in card.drags]
    if "pay" not in card.ransom_choices:
        rules.append("The ransom cannot be paid.")
    breach = f"A second breach comes on turn {content.numbers.forced_breach_turn}."
    if card.forces_second_breach:
        rules.append(breach)
    notes = [(f"Turn {e.turn}", phrases.effect_words(actions, e)) for e in card.events]
    notes += [(f"Turn {turn}", f"{event} comes early too.") for event, turn in card.repeats.items()]
    tags = (
        card.rating,
        *(["Ransom"] if card.ransom else []),
        *(["Public company"] if card.public else []),
    )
    text = " ".join((card.text, *rules, *card.notes))
    return Face(
        card.id, card.title, "Crisis scenario", tags, "", text, (*notes, ("Ask", card.lesson))
    )


def sheet(setup: Setup, state: State | None) -> list[Section]:
    flight = "In flight: ______________________, finishing on turn ____."
    if state and state.in_flight:
        title = setup.actions[state.in_flight.card].title
        flight = f"In flight: {title}, finishing on turn {state.in_flight.due}."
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
        deadlines = "\n".join(text for by, text in due if by == turn)
        events = ", ".join(event.name for event in seen if event.turn == turn)
        when = f"{turn}, {phrases.clock(setup.numbers, turn)}"
        rows.append((when, events, deadlines or "-", "" if deadlines else "-"))
    return Section(
        "The clock",
        (pending,),
        columns=("Turn", "Scheduled event", "Deadline", "Met?"),
        rows=tuple(rows),
        widths=(1.5, 3, 7, 0.9),
    )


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
        f"One action a turn; one long action in flight at a time. Justify a card to roll a d20: "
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
        blows.insert(len(setup.triggers), ("Publication", "The ransom is not paid", leak))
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
