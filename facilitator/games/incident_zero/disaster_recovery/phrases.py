"""Card effects in words, built from the same data that the rules apply."""

from facilitator.engine.words import listed
from facilitator.games.incident_zero.disaster_recovery.cards import (
    TRUSTS,
    Action,
    Case,
    Changes,
    Drag,
    Event,
    Ransom,
    RansomChoice,
)
from facilitator.games.incident_zero.disaster_recovery.setup import Numbers, Setup

# On the projector their short names would be taken for the trust meters above them.
DEEDS = {
    "ACTION-09": "Tell customers",
    "ACTION-10": "Tell regulators",
    "ACTION-11": "Brief the media",
    "ACTION-12": "Brief the board",
}


def changes_words(changes: Changes) -> str:
    return ", ".join(f"{m.title()} {points:+}" for m, points in changes.items()) or "no change"


def side_effects(changes: Changes) -> str:
    """For the room: whose trust moves, the most first, without the figures."""
    moved = sorted((m for m in TRUSTS if changes.get(m)), key=lambda m: -abs(changes[m]))
    said = [f"{meter.title()} {n:+}" for meter, n in changes.items() if meter not in TRUSTS]
    if gained := [meter for meter in moved if changes[meter] > 0]:
        said.append(f"Reassures {', '.join(gained)}")
    if lost := [meter for meter in moved if changes[meter] < 0]:
        said.append(f"Upsets {', '.join(lost)}")
    return ". ".join(said)


def deed(card: Action) -> str:
    return DEEDS.get(card.id, card.name)


def cause(actions: dict[str, Action], case: Case) -> str:
    """Why a case holds, leaving out when."""
    by = f" by turn {case.by_turn}" if case.by_turn else ""
    parts = [f"{meter.title()} under {limit}" for meter, limit in case.below.items()]
    if case.done:
        parts.append(f"{_title(actions, case.done)} done{by}")
    if case.not_done:
        often = "" if case.times == 1 else " twice" if case.times == 2 else f" {case.times} times"
        parts.append(f"{_title(actions, case.not_done)} not done{often}{by}")
    if case.silent:
        parts.append("nothing said yet" if case.statements_count else "no communication card yet")
    return case.because or " and ".join(parts)


def condition(actions: dict[str, Action], case: Case) -> str:
    when = f"from turn {case.from_turn}" if case.from_turn else ""
    if case.to_turn == case.from_turn:
        when = f"on turn {case.to_turn}"
    elif case.to_turn:
        when = f"on turns {case.from_turn or 1}-{case.to_turn}"
    return ", ".join(filter(None, (cause(actions, case), when)))


def when_words(actions: dict[str, Action], event: Event) -> str:
    if event.turn:
        return f"Turn {event.turn}"
    return sentence("; or ".join(condition(actions, case) for case in event.cases))


def effect_words(actions: dict[str, Action], event: Event) -> str:
    words = changes_words(event.changes)
    if event.turn and event.cases and (event.changes or any(c.changes for c in event.cases)):
        words = "; ".join(
            f"{condition(actions, case) or 'otherwise'}: "
            f"{changes_words(event.changes if case.changes is None else case.changes)}"
            for case in event.cases
        )
    return f"{sentence(words)}. {aftermath(event)}".strip()


def aftermath(event: Event) -> str:
    said = [f"Reputation {event.reputation:+}."] if event.reputation else []
    if event.last_turn:
        said.append(f"The game now runs to turn {event.last_turn}.")
    return " ".join(said)


def action_words(card: Action, changes: Changes | None = None) -> str:
    """With the printed changes, unless a scenario has made others of them."""
    words = changes_words(card.changes if changes is None else changes)
    if card.reputation:
        words += f", Reputation {card.reputation:+}"
    return words + (f", {card.duration} turns later" if card.duration > 1 else "")


def ransom_words(ransom: Ransom, choice: RansomChoice) -> str:
    terms = ransom.terms[choice]
    result = (
        f"The data is published on turn {terms.published_on}."
        if terms.published_on
        else f"Nothing is published. On a d20 roll of {ransom.keys_target}+ the keys work: "
        f"Remediation +{ransom.keys_advance}."
    )
    return f"Reputation {terms.reputation:+}. {result}"


def ransom_effect(ransom: Ransom, choice: RansomChoice) -> str:
    """Short enough for the projector."""
    terms = ransom.terms[choice]
    if terms.published_on:
        return f"Reputation {terms.reputation:+}. The data leaks on turn {terms.published_on}."
    return (
        f"Reputation {terms.reputation:+}. No leak. Roll {ransom.keys_target}+: "
        f"Remediation +{ransom.keys_advance}."
    )


def drag_words(numbers: Numbers, drag: Drag) -> str:
    how = "are halved" if drag.kind == "halved" else f"are {numbers.cut} smaller"
    if drag.kind == "cut":
        how += f" (never under {numbers.least_advance})"
    if drag.until_decided:
        how += " until the ransom is decided"
    if drag.until_reached:
        how += f" until it first reaches {drag.until_reached}"
    return f"{drag.track.title()} advances {how}."


def special_rules(setup: Setup) -> list[str]:
    """What players are told of this scenario and its variants."""
    scenario, numbers = setup.scenario, setup.numbers
    rules = [drag_words(numbers, d) for d in scenario.drags if setup.ransom or not d.until_decided]
    if setup.ransom and len(scenario.ransom_choices) < len(setup.ransom.terms):
        rules.append(f"You can only {listed(scenario.ransom_choices, 'or')} over the ransom.")
    if setup.forced_breach:
        rules.append(f"A second breach will come to light on turn {numbers.forced_breach_turn}.")
    return rules + list(scenario.notes)


def clock(numbers: Numbers, turn: int) -> str:
    return f"hour {numbers.hours[turn - 1]}" if turn <= numbers.turns else "overtime"


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def _title(actions: dict[str, Action], card: str) -> str:
    return actions[card].title if card in actions else card
