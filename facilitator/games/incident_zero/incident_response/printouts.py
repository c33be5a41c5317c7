"""The tracker sheet, the one-page references and any pages for a student referee."""

from facilitator.engine.pages import Audience, Section
from facilitator.engine.rolls import REASONING_BONUS, TOOL_BONUS
from facilitator.engine.words import listed
from facilitator.games.incident_zero.cards import CLUE_GRADES
from facilitator.games.incident_zero.core import EXPERT_RUBRIC, REASONING_RUBRIC, TOOL_RUBRIC
from facilitator.games.incident_zero.incident_response import play
from facilitator.games.incident_zero.incident_response.phrases import (
    charge_words,
    deploy_costs,
    threat_words,
)
from facilitator.games.incident_zero.incident_response.setup import Setup
from facilitator.games.incident_zero.incident_response.state import State


def sheet(setup: Setup, state: State | None) -> list[Section]:
    found = setup.chain[: state.revealed] if state else ()
    rows = [
        (
            str(place + 1),
            "-",
            f"{threat.id} {threat.title}",
            "No" if place in state.uncontained else "Yes",
        )
        for place, threat in enumerate(found)
        if state
    ]
    links = len(setup.chain) if state else 6
    so_far = {state.revealed: str(state.successes)} if state and state.successes else {}
    rows += [(str(place + 1), so_far.get(place, ""), "", "") for place in range(len(found), links)]
    held = {"On the table": state.table, "In hand": state.hand} if state else {}
    notes = [f"{where}: {_defenses(setup, cards)}." for where, cards in held.items() if cards]
    if state and state.fast_track:
        notes.append("Fast-Track is ready.")
    return [
        Section(
            "Each turn",
            checklist=(
                charge_words(setup),
                f"Budget below {setup.numbers.investigate}? The game is lost.",
                "One action: pay first, then roll. Then draw 1 defense.",
            ),
        ),
        Section(
            "The chain",
            tuple(notes),
            columns=("Link", "Successes", "Threat revealed", "Contained?"),
            rows=tuple(rows),
            widths=(1, 2, 7, 2),
        ),
        Section("Score, if you keep one", columns=tuple(map(str, range(100, -1, -5)))),
    ]


def _defenses(setup: Setup, cards: tuple[str, ...]) -> str:
    return listed(f"{card} {setup.defenses[card].title}" for card in cards)


def reference(setup: Setup, audience: Audience) -> list[Section]:
    numbers = setup.numbers
    actions = [
        (
            "Investigate",
            str(numbers.investigate),
            "A clue; the second success on a link reveals it.",
        ),
        (
            "Deploy a defense",
            deploy_costs(setup),
            "A full match reveals the link. Any other card stays on the table. A miss discards it.",
        ),
        ("Emergency Response", str(numbers.emergency_response), "No roll: contain one threat."),
    ]
    if setup.extended:
        actions.append(("Advanced Investigate", str(numbers.advanced_investigate), "A reveal."))
    modifiers = (
        (f"+{REASONING_BONUS}", EXPERT_RUBRIC if setup.expert else REASONING_RUBRIC),
        (f"+{TOOL_BONUS}", TOOL_RUBRIC),
        (f"+{numbers.table_bonus}", "A defense on the table shares the hidden link's vector."),
    )
    rewards = listed(play.reward_words(setup).values(), "or")
    sections = [
        sheet(setup, None)[0],
        Section(
            "Actions",
            columns=("Action", "Cost", "On a success"),
            rows=tuple(actions),
            widths=(3, 2, 8),
        ),
        Section(
            f"Roll a d20: {numbers.target} or more succeeds",
            columns=("Add", "When"),
            rows=modifiers,
            widths=(1, 12),
        ),
        Section(
            "A reveal",
            (
                "The link before it is contained, and the new one is uncontained. The team picks "
                f"one reward: {rewards} (the next Investigate needs {numbers.fast_track_target}).",
                "Reveal every link within the turn limit to win, even with no Budget left.",
            ),
        ),
    ]
    if audience is Audience.FACILITATOR:
        advice = (
            "Every action targets the earliest hidden link, whatever the team says it is after.",
            "Never fudge a roll. If they are stuck, give a sharper clue; if it is too easy, ask "
            "more of their reasoning.",
        )
        sections.append(Section("Running it", advice))
    return sections


def referee_pages(setup: Setup) -> list[Section]:
    chain = tuple(
        (
            f"{place}. {threat.id} {threat.title}",
            threat_words(threat),
            "\n".join(
                f"{card.id} {card.title}"
                for card in setup.defenses.values()
                if play.full_match(setup, card, threat, threat.step)
            )
            or "None",
            threat.text or "-",
        )
        for place, threat in enumerate(setup.chain, 1)
    )
    slips = tuple(
        (f"Link {place}, {grade.lower()}", clue)
        for place, threat in enumerate(setup.chain, 1)
        for grade, clue in zip(CLUE_GRADES, threat.clues, strict=False)
    )
    return [
        Section(
            "Secret scenario",
            (
                f"Read aloud: {' '.join(setup.story)}",
                f"{setup.turns} turns, Budget {setup.budget}.",
            ),
            columns=("Link", "Step, vector and technique", "Revealed by", "Why it works"),
            rows=chain,
            widths=(2, 2.2, 3.4, 3.4),
        ),
        Section(
            "Clue slips",
            ("Cut these apart, and hand one over when the team earns it.",),
            columns=("Slip", "Clue"),
            rows=slips,
            widths=(1, 5),
        ),
    ]
