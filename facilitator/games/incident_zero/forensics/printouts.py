"""The tracker sheet, the one-page references and any pages for a student referee."""

from dataclasses import replace

from facilitator.engine.cards import with_names
from facilitator.engine.pages import Audience, Section
from facilitator.engine.rolls import REASONING_BONUS, TOOL_BONUS
from facilitator.engine.words import count, listed
from facilitator.games.incident_zero.forensics import evidence, guide, modifiers, play, view
from facilitator.games.incident_zero.forensics.cards import Investigation, impact_words
from facilitator.games.incident_zero.forensics.moves import FEWEST_ANALYZED, MOST_ANALYZED
from facilitator.games.incident_zero.forensics.setup import Setup
from facilitator.games.incident_zero.forensics.state import State

EVIDENCE_ROWS = 10


def _upkeep() -> Section:
    return Section(
        "Each turn",
        checklist=(
            "Is a job due? Roll it now. That is not your action.",
            "One action: pay first, then roll. Say how you preserve what you find.",
            "Move the meters, keeping each within 0 to 100.",
        ),
    )


def _victories(setup: Setup) -> str:
    """With the ids by which the meters are marked."""
    return " ".join(f"{each.title} ({each.id}): {each.needs}." for each in setup.victories)


def _named(setup: Setup, text: str) -> str:
    cards = (*setup.investigations.values(), *setup.evidence.values())
    return with_names(text, {card.id: card.title for card in cards})


def sheet(setup: Setup, state: State | None) -> list[Section]:
    shown = view.exhibits(setup, state) if state else ()
    rows = tuple(
        (
            f"{each.id} {each.title}",
            "Yes" if each.standing == "documented" else each.standing.capitalize(),
            "Yes" if each.analyzed else "",
            "Yes" if state and each.id in state.held and state.held[each.id].lead_spent else "",
        )
        for each in shown
    )
    jobs = [
        (_named(setup, each.card), str(each.turn), each.verdict.capitalize())
        for each in (state.results if state else ())
    ]
    jobs += [(_named(setup, state.job.card), str(state.job.due), "")] if state and state.job else []
    return [
        replace(_upkeep(), heading="To win, and each turn", paragraphs=(_victories(setup),)),
        Section(
            "Investigations",
            columns=("Card", "Rolled on turn", "Result"),
            rows=tuple(jobs),
            widths=(3, 1, 2),
            blank_rows=max(1, 7 - len(jobs)),
        ),
        Section(
            "Evidence",
            columns=("Card", "Documented?", "Analyzed?", "Lead followed?"),
            rows=rows,
            widths=(3, 1, 1, 1),
            blank_rows=max(1, EVIDENCE_ROWS - len(rows)),
        ),
    ]


def _actions(setup: Setup) -> Section:
    n = setup.numbers
    analyze = (
        f"{FEWEST_ANALYZED} to {MOST_ANALYZED} fresh cards: +5 or +10 on two meters, not Custody."
    )
    lead = f"A new card, or else Attribution +{n.lead_attribution}. Partial: with a red herring."
    mend = f"A broken card counts in full, and Custody +{n.redocument_custody}."
    rows = (
        ("Analyze", str(n.analyze_cost), str(n.analyze_dc), analyze),
        ("Follow Lead", str(n.lead_cost), str(n.lead_dc), lead),
        ("Interpret", "0", str(n.interpret_dc), "An incomplete card is found. A miss loses it."),
        ("Re-document", str(n.redocument_cost), "-", mend),
    )
    columns = ("Action", "Cost", "DC", "On a success")
    return Section("Or another action, or pass", columns=columns, rows=rows, widths=(2, 1, 1, 9))


def reference(setup: Setup, audience: Audience) -> list[Section]:
    n = setup.numbers
    cards = tuple(
        (f"{card.id} {card.title}", str(card.cost), str(card.dc), str(card.turns), _remarks(card))
        for card in setup.investigations.values()
    )
    rules = (
        "Each turn, roll any job that is due, then take one action. A 1-turn investigation is "
        "rolled at once. One longer job runs at a time, counting the turn that it starts in.",
        f"Roll a d20 and add skill, {REASONING_BONUS} for reasoning and {TOOL_BONUS} for a real "
        f"tool. Haste is {n.haste} and an unsound method {n.unsound}. An investigation or lead "
        f"that misses by {n.partial_band} or less is a partial success. Each card whose "
        f"preservation is stated gives Custody +{n.documented_custody}, or "
        f"+{n.exemplary_custody} if exemplary.",
        _victories(setup),
    )
    running = (
        "Never fudge a roll, and never hint at what is still in the pool. Break a card's custody "
        "only for plainly improper collection: then just its Attack Chain impact counts."
    )
    return [
        Section("How to play", rules + ((running,) if audience is Audience.FACILITATOR else ())),
        Section(
            "Investigate",
            columns=("Card", "Cost", "DC", "Turns", "Note"),
            rows=cards,
            widths=(6, 1, 1, 1.2, 3),
        ),
        _actions(setup),
    ]


def referee_pages(setup: Setup) -> list[Section]:
    fresh = play.opening(setup)
    methods = tuple(
        (
            f"{card.id} {card.title}",
            str(card.dc - sum(each.value for each in modifiers.obstacles(setup, card, []))),
            _named(setup, "\n".join(evidence.yields(setup, fresh, card))) or "None",
            impact_words(card.fallback),
            card.partial_words(),
            card.bonus_words(setup.credentials, setup.named),
        )
        for card in setup.investigations.values()
    )
    pool = tuple(
        (
            f"{card.id} {card.title}",
            f"{impact_words(card.impact)}. {card.rating.title()}, {card.category}.",
            _named(setup, "\n".join(evidence.lead_targets(setup, fresh, card.id))) or "None",
            card.text or "-",
        )
        for card in setup.evidence.values()
        if card.id in setup.case.pool
    )
    team = listed(
        f"{seat} {modifiers.skill(setup, each):+}" for seat, each in setup.investigators.items()
    )
    facts = f"{count(setup.turns, 'turn')}, Budget {setup.budget}. Skill: {team}."
    notes = (_named(setup, note) for note in guide.case_notes(setup))
    triggers = " ".join(f"{each.id} {each.title}: {each.trigger}." for each in setup.findings)
    return [
        Section(
            "Secret case",
            (f"Read aloud: {' '.join(setup.story)}", facts, *notes),
        ),
        Section(
            "What each investigation finds",
            ("The DC includes this case's obstacles. Give the first card not yet found.",),
            columns=("Card", "DC", "Finds", "With none left", "Partial", "Bonuses"),
            rows=methods,
            widths=(2.2, 0.6, 4.6, 1.9, 2, 2.6),
        ),
        Section(
            "The evidence pool",
            columns=("Card", "Impact", "Leads to", "Read aloud"),
            rows=pool,
            widths=(2.2, 2.4, 2.8, 4.2),
        ),
        Section("Findings, shown at the end", (triggers,)),
    ]


def _remarks(card: Investigation) -> str:
    remarks = []
    if card.rush_cost:
        remarks.append(f"Rush: {card.rush_cost}, 1 turn")
    if card.needs_cards:
        remarks.append(f"Needs {count(card.needs_cards, 'card')}")
    if card.finds > 1:
        remarks.append(f"Finds {card.finds} cards")
    return "; ".join(remarks) or "-"
