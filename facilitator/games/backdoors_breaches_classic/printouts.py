"""The tracker sheet, the one-page references and the pages for a student Captain."""

from facilitator.engine.pages import Audience, Section
from facilitator.games.backdoors_breaches.cards import SLOT_ICONS, SLOTS
from facilitator.games.backdoors_breaches_classic.guide import cooling_words, detected_by
from facilitator.games.backdoors_breaches_classic.setup import Setup
from facilitator.games.backdoors_breaches_classic.state import State


def _turn(setup: Setup) -> Section:
    numbers = setup.numbers
    steps = (
        f"Pick a ready Detection and roll a d20. Add {numbers.bonus} if it is Established.",
        f"{numbers.target} or more reveals one hidden attack that lists it.",
        cooling_words(setup),
        f"A natural 1, a natural 20 or {numbers.failures} failures in a row draws an inject.",
    )
    return Section("Each turn", checklist=steps)


def sheet(setup: Setup, state: State | None) -> list[Section]:
    found = tuple(card.title if state and state.find(card.slot) else "" for card in setup.attacks)
    cells = [
        (
            card.name + (" (Established)" if state and card.id in state.established else ""),
            str(state.back_on[card.id]) if state and state.cooling(card.id) else "",
        )
        for card in setup.detections.values()
    ]
    cells += [("", "")] * (-len(cells) % 3)
    return [
        _turn(setup),
        Section("Attacks revealed", columns=SLOTS, rows=(found,)),
        Section(
            "Detections",
            () if state else ("Ring the Established ones.",),
            columns=("Detection", "Back on turn") * 3,
            rows=tuple(sum(cells[at : at + 3], ()) for at in range(0, len(cells), 3)),
            widths=(3, 2) * 3,
        ),
    ]


def reference(setup: Setup, audience: Audience) -> list[Section]:
    goal = "Reveal all four attacks before the last turn ends. Questions that clarify are free."
    sections = [Section("To win", (goal,)), _turn(setup)]
    if audience is Audience.FACILITATOR:
        advice = (
            "Where several hidden attacks list the Detection, pick one. The card decides.",
            "On a failure, ask why it might fail for real: money, politics, people or technology.",
            "A success or an inject clears the run of failures. An inject uses no turn.",
            "Afterwards ask whether the attack was plausible, and pick one thing to improve.",
        )
        return [*sections, Section("Running it", advice)]
    rows = tuple((card.name, card.text or "-") for card in setup.detections.values())
    detections = Section("Detections", columns=("Name", "What it is"), rows=rows, widths=(1, 6))
    return [*sections, detections]


def referee_pages(setup: Setup) -> list[Section]:
    return [
        Section(
            f"{SLOTS[card.slot - 1]}: {card.title}",
            (
                f"{detected_by(setup, card)} Hand over slip {card.slot}.",
                f"If they are stuck: “{sign}”",
            ),
            icon=SLOT_ICONS[card.slot - 1],
        )
        for card, sign in zip(setup.attacks, setup.signs, strict=True)
    ]
