"""What the debrief says of one game."""

from collections.abc import Sequence

from facilitator.engine.pages import Audience, Beat, Findings, Prompts, Section, Stop, Timeline
from facilitator.engine.record import Entry
from facilitator.engine.words import count, listed
from facilitator.games.incident_zero.cards import STEPS
from facilitator.games.incident_zero.chain_beats import chain_beats
from facilitator.games.incident_zero.disaster_recovery import phrases, score
from facilitator.games.incident_zero.disaster_recovery.cards import TRACKS, TRUSTS
from facilitator.games.incident_zero.disaster_recovery.setup import Setup
from facilitator.games.incident_zero.disaster_recovery.state import State

LOG_ROWS = 6
RANSOM_DECISIONS = {"pay": "Paid the ransom", "negotiate": "Negotiated", "refuse": "Did not pay"}


def findings(setup: Setup, state: State, record: Sequence[Entry], audience: Audience) -> Findings:
    blows = tuple(
        (str(each.turn), each.cause, phrases.changes_words(each.moved))
        for each in state.ledger
        if each.source == "event" and each.moved
    )
    events = Section(
        "Events and deadlines", columns=("Turn", "Cause", "Change"), rows=blows, widths=(1, 7, 5)
    )
    links = tuple((f"{t.id} {t.title}", STEPS[t.step], t.text or "-") for t in setup.chain)
    chain = Section(
        "The attack behind the crisis",
        columns=("Link", "Step", "Why it works"),
        rows=links,
        widths=(3, 2, 7),
    )
    sections: tuple[Section, ...] = (_reputation(setup, state), communication_log(setup, state))
    if blows:
        sections += (events,)
    if links:
        sections += (chain,)
    beats = (*chain_beats(setup.chain), *_beats(state))
    return Findings(sections, _prompts(setup, state), TRUSTS, _timeline(setup, state), beats)


def _beats(state: State) -> list[Beat]:
    """One for each event, with all that it did to the team."""
    events = [each for each in state.ledger if each.source == "event" and each.moved]
    beats = []
    for cause in dict.fromkeys(each.cause for each in events):
        blows = [each for each in events if each.cause == cause]
        totals = {
            name: sum(by for each in blows for meter, by in each.moved.items() if meter in meters)
            for name, meters in (("trust", TRUSTS), ("progress", TRACKS), ("Budget", ("budget",)))
        }
        effect = ", ".join(f"{name} {total:+}" for name, total in totals.items() if total)
        turn = blows[0].turn
        when = f"Turn {turn}" if len(blows) == 1 else f"From turn {turn}"
        beats.append(
            Beat(
                turn,
                "",
                cause,
                icon="newspaper-variant-outline",
                fared=f"{when}: {effect}" if effect else when,
                tone="bad" if sum(totals.values()) < 0 else "good",
                otherwise="Not affected",
            )
        )
    return beats


def _timeline(setup: Setup, state: State) -> Timeline | None:
    plays = (*state.done, *([state.in_flight] if state.in_flight else []))
    done = [(play.turn, setup.actions[play.card].title) for play in plays]
    if state.ransom:
        done.append((state.ransom_turn, RANSOM_DECISIONS[state.ransom]))
    events = [each for each in state.ledger if each.source == "event" and each.moved]
    stops = tuple(
        Stop(
            phrases.clock(setup.numbers, turn).capitalize(),
            tuple(title for when, title in done if when == turn),
            tuple(each.cause for each in events if each.turn == turn),
        )
        for turn in range(1, state.turn + 1)
    )
    return Timeline("The crisis, hour by hour", stops) if stops else None


def _spent(setup: Setup, state: State) -> str:
    spent = -sum(each.moved.get("budget", 0) for each in state.ledger if each.source == "team")
    return f"{spent} Budget, or about ${spent * setup.numbers.dollars:,}"


def _reputation(setup: Setup, state: State) -> Section:
    spent = f"The team spent {_spent(setup, state)}."
    if state.lost_trust:
        return Section("Reputation", (f"A company that collapses has no score. {spent}",))
    total = score.reputation(setup, state)
    so_far = "" if state.stopped else " if the game ended now"
    rows = [(item.label, str(item.points)) for item in score.itemised(setup, state)]
    return Section(
        "Reputation",
        (f"{total} of 100{so_far}: {score.grade(setup, total)}. {spent}",),
        columns=("Item", "Points"),
        rows=(*rows, ("Total, kept within 0-100", str(total))),
        widths=(5, 1),
    )


def communication_log(setup: Setup, state: State | None, *, to_fill: bool = False) -> Section:
    rows = []
    for play in state.done if state else ():
        card = setup.actions[play.card]
        if card.track == "communication":
            told = listed(trust.title() for trust in TRUSTS if getattr(card, trust) > 0)
            how = card.title + (" (evasive)" if play.evasive else "")
            said = play.statement or ("" if to_fill else "-")
            rows.append((str(play.due), told or "Everyone", how, said))
    heading = "Stakeholder communication log"
    if not rows and not to_fill:
        return Section(heading, ("The team has said nothing to anyone.",))
    return Section(
        heading,
        columns=("Turn", "To whom", "How", "What was said"),
        rows=tuple(rows),
        widths=(0.8, 2.6, 3.6, 6),
        blank_rows=max(1, LOG_ROWS - len(rows)) if to_fill else 0,
    )


def _prompts(setup: Setup, state: State) -> Prompts:
    numbers, meters = setup.numbers, state.meters
    lowest = min(TRUSTS, key=lambda trust: meters[trust])
    weakest = min(TRACKS, key=lambda track: meters[track])
    happened = [f"{lowest.title()} trusted you least, at {meters[lowest]}. What did they need?"]
    notices = (("customers", numbers.customer_notice), ("regulators", numbers.regulator_notice))
    for who, card in notices:
        if told := state.completed(card):
            when = phrases.clock(numbers, told[0].due)
            happened.append(f"You told {who} on turn {told[0].due} ({when}). Why then?")
        elif score.finished(state):
            happened.append(f"You never told the {who}. How else would they have found out?")
    why = _ransom_prompt(setup, state)
    why += [
        f"{event.title} hit on turn {state.fired[event.id]}. Which earlier choice led there?"
        for event in setup.triggers
        if event.id in state.fired
    ][:2]
    if (statements := len(state.completed(setup.holding_statement))) > 2:
        why.append(f"You gave {count(statements, 'Holding Statement')}. When do they wear thin?")
    change = [
        f"{weakest.title()} reached only {meters[weakest]}. What would you give up to raise it?",
        f"The response cost {_spent(setup, state)}. What prevention would that have bought?",
    ]
    if state.reviewed:
        change.insert(0, "Your review: replay the attack link by link. Where would you break it?")
    if setup.scenario.lesson:
        why.append(setup.scenario.lesson)
    return Prompts(happened=tuple(happened), why=tuple(why), change=tuple(change))


def _ransom_prompt(setup: Setup, state: State) -> list[str]:
    if not setup.ransom or not state.ransom:
        return []
    if state.ransom == "pay":
        keys = "worked" if state.keys_worked else "failed"
        return [f"You paid, and the keys {keys}. Who got the money, and was paying them legal?"]
    if state.ransom == "negotiate":
        return ["Negotiating bought you two turns. What did you do with them?"]
    if state.ransom_turn > setup.ransom.last_turn:
        return ["The ransom deadline passed with no decision. Whose call should it have been?"]
    return ["You refused to pay. How would you explain that to someone whose data was leaked?"]
