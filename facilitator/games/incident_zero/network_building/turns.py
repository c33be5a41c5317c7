"""A turn's cards: revealing them, answering the event and testing the requirement."""

from facilitator.engine.cards import find_card
from facilitator.engine.errors import Refusal, require
from facilitator.engine.moves import NextTurn
from facilitator.engine.pages import Moment, Tone
from facilitator.engine.step import Step
from facilitator.engine.turns import open_turn, require_started
from facilitator.games.incident_zero.core import pay
from facilitator.games.incident_zero.network_building.building import copies, named, place_of
from facilitator.games.incident_zero.network_building.cards import (
    Event,
    Requirement,
    change_words,
    fact_words,
    sentence,
)
from facilitator.games.incident_zero.network_building.moves import Judge, Pay, Recall, Reveal
from facilitator.games.incident_zero.network_building.network import FACTS
from facilitator.games.incident_zero.network_building.setup import Setup
from facilitator.games.incident_zero.network_building.state import (
    Draw,
    State,
    ThisTurn,
    Verdict,
    open_event,
    require_open_turn,
    requirement,
)


def undrawn(setup: Setup, state: State) -> tuple[list[str], list[str]]:
    """The requirements and events that this turn may draw: in order, if the app deals."""
    requirements = {draw.requirement for draw in state.draws}
    events = {draw.event for draw in state.draws}
    event_deck = (setup.event_order or setup.events) if state.turn >= setup.first_event else ()
    return (
        [c for c in setup.requirement_order or setup.requirements if c not in requirements],
        [c for c in event_deck if c not in events],
    )


def next_turn(setup: Setup, state: State, move: NextTurn, step: Step) -> State:
    require(not state.now.reveal_due, "Reveal this turn's cards first.")
    last = state.turn >= state.limit
    if state.turn and not state.now.settled:
        warnings = _regrets(setup, state)
        if last:
            warnings.append("Ending the last turn ends the game.")
        step.warn(" ".join(warnings))
        state = _settle(setup, state, step)
    if last:
        step.name("End the last turn")
        return state.but(stopped="turns")
    return _begin(setup, state, step)


def reveal(setup: Setup, state: State, move: Reveal, step: Step) -> State:
    require(not setup.dealt, "The app deals the cards in this game.")
    require_started(state.turn)
    require(state.now.reveal_due, "This turn's cards are revealed already.")
    typed = _shared_draw(state, step) if move.shared else move
    requirements, events = undrawn(setup, state)
    require(typed.requirement or not requirements, "Say which requirement was drawn.")
    require(typed.event or not events, "Say which event was drawn.")
    require(events or not typed.event, "No event is drawn on this turn.")
    asked = happened = None
    if typed.requirement:
        kind = "requirement in this game called"
        asked = find_card(setup.requirements.values(), typed.requirement, kind).id
        require(asked in requirements, f"{setup.requirements[asked].title} has been drawn already.")
    if typed.event:
        happened = find_card(setup.events.values(), typed.event, "event in this game called").id
        require(happened in events, f"{setup.events[happened].title} has been drawn already.")
    step.name("Reveal the cards")
    return _turn_up(setup, state.noting(reveal_due=False), asked, happened, step)


def pay_for_event(setup: Setup, state: State, move: Pay, step: Step) -> State:
    require_open_turn(state)
    event = open_event(setup, state)
    if event is None or event.effect not in ("repair", "recall") or state.now.paid:
        raise Refusal("No event is waiting to be paid for.")
    undecided = event.effect == "recall" and state.now.recalled is None
    harmful = undecided or outlook(setup, state, event).tone == "bad"
    require(harmful, "As things stand the event does no harm, so there is nothing to pay.")
    budget = pay(state.budget, event.amount, "The repair")
    step.name("Pay for the repair", cost=event.amount)
    step.announce(f"The team pays {event.amount} for {event.title}. Budget {budget}.")
    return state.but(budget=budget).noting(paid=True)


def recall(setup: Setup, state: State, move: Recall, step: Step) -> State:
    require_open_turn(state)
    require(state.now.recallable and not state.now.paid, "No recall is waiting for a server.")
    place = place_of(state, move.server)
    require(
        place in state.now.recallable,
        "Name a server that was on the premises when the recall came.",
    )
    step.name("Name the recalled server")
    step.announce(f"{named(state, place)} is the one recalled.")
    return state.noting(recalled=place)


def judge(setup: Setup, state: State, move: Judge, step: Step) -> State:
    require_open_turn(state)
    card = requirement(setup, state)
    require(card and card.judged, "The app tests this turn's requirement itself.")
    step.name("Judge the requirement")
    step.announce(f"The facilitator judges the requirement {'met' if move.met else 'not met'}.")
    return state.noting(judged_met=move.met)


def note_rivals(state: State, step: Step) -> State:
    """Only a move can see the other teams, and the offers need to know that there are some."""
    return state.noting(racing=True) if step.rivals() else state


def offline(state: State) -> int | None:
    """The server that a recall takes out. If nobody names one, it is the oldest."""
    now, network = state.now, state.network
    if now.paid or not now.recallable:
        return None
    place = now.recallable[0] if now.recalled is None else now.recalled
    twinned = all(len(network.hosts(service)) > 1 for service in network.servers[place].services)
    return None if twinned else place


def is_met(state: State, card: Requirement) -> bool:
    """As the network stands."""
    if card.judged:
        return state.now.judged_met
    network, out = state.network, offline(state)
    if out is not None:
        network = network.but(servers=network.servers[:out] + network.servers[out + 1 :])
    facts = network.facts()
    if card.or_else in facts:
        return True
    return (
        bool(card.needs or card.any_of or card.acquired)
        and facts.issuperset(card.needs)
        and not (card.any_of and facts.isdisjoint(card.any_of))
        and sum(place != out for place in state.now.acquired_on) >= card.acquired
    )


def outlook(setup: Setup, state: State, event: Event) -> Verdict:
    """What the event would do if it were settled now."""
    if state.now.paid:
        return Verdict(note=f"Repaired for {event.amount} Budget.", tone="good")
    match event.effect:
        case "limit" | "discount":
            return Verdict(note=event.rule)
        case "recall":
            if (out := offline(state)) is None:
                return Verdict(note="No service depends on the recalled server.", tone="good")
            return Verdict(note=f"{named(state, out)} is offline for the test.", tone="bad")
        case "expand":
            if copies(state.network, event.service) > state.now.copies_at_reveal:
                return Verdict(note="The team has made room.", tone="good")
            return _verdict("no room made", event.points, event.budget, "bad")
    facts = state.network.facts()
    if event.effect == "test" and event.void_without and event.void_without not in facts:
        return _void(event)
    if ready := [fact for fact in event.any_of if fact in facts]:
        points = event.ready_points + (event.bonus if event.bonus_with in facts else 0)
        return _verdict(f"ready, with {FACTS[ready[0]]}", points, event.ready_budget, "good")
    if event.effect == "repair":
        return _verdict("not repaired", event.points, event.budget, "bad")
    net = event.points + event.budget
    tone: Tone = "bad" if net < 0 else "good" if net else "plain"
    if not event.any_of:
        return Verdict(note=event.rule, tone=tone, points=event.points, budget=event.budget)
    return _verdict(f"without {fact_words(event.any_of, 'or')}", event.points, event.budget, tone)


def _verdict(why: str, points: int, budget: int, tone: Tone) -> Verdict:
    note = sentence(f"{why}: {change_words(points, budget)}")
    return Verdict(note=note, tone=tone, points=points, budget=budget)


def _void(event: Event) -> Verdict:
    lacking = FACTS[event.void_without] if event.void_without else "an on-premises server"
    return Verdict(note=f"No effect on a team without {lacking}.")


def _shared_draw(state: State, step: Step) -> Draw:
    for rival in step.rivals():
        if rival and len(rival.draws) >= state.turn:
            draw: Draw = rival.draws[state.turn - 1]
            if draw.requirement or draw.event:
                return draw
    raise Refusal("No other team has revealed this turn's cards yet.")


def _begin(setup: Setup, state: State, step: Step) -> State:
    legacy = sum(server.role == "legacy" for server in state.network.servers)
    debt = min(state.budget, legacy * setup.numbers.tech_debt if setup.tech_debt else 0)
    state = open_turn(state, step, cost=debt).but(
        budget=state.budget - debt,
        draws=(*state.draws, Draw()),
        now=ThisTurn(old_servers=len(state.network.servers)),
    )
    if debt:
        step.announce(f"Tech Debt takes {debt}. Budget {state.budget}.", "warn")
    requirements, events = undrawn(setup, state)
    if not setup.dealt and (requirements or events):
        cards = "a requirement and an event" if events else "a requirement"
        step.announce(f"Turn {state.turn}. Draw {cards}.")
        return state.noting(reveal_due=True)
    return _turn_up(setup, state, next(iter(requirements), None), next(iter(events), None), step)


def _turn_up(
    setup: Setup, state: State, asked: str | None, happened: str | None, step: Step
) -> State:
    state = state.with_draw(requirement=asked, event=happened)
    card, event = requirement(setup, state), open_event(setup, state)
    demand = f"{card.title}. {card.test}" if card else "The business asks for nothing more."
    moment = _turned_up(card) if card else None
    step.announce(f"Turn {state.turn}: {demand}", moment=moment)
    if event is None:
        return state
    if event.effect == "test" and not (setup.house.late_events and event.any_of):
        return _resolve(setup, state, event, outlook(setup, state, event), step)
    network = state.network
    on_premises = tuple(at for at, s in enumerate(network.servers) if s.location == "on-prem")
    absent = event.void_without and not network.has(event.void_without)
    if (event.is_choice and absent) or (event.effect == "recall" and not on_premises):
        return _resolve(setup, state, event, _void(event), step)
    step.announce(f"{event.title}. {event.rule}", "warn", moment=_headline(event, event.rule))
    if event.effect == "recall":
        only = on_premises[0] if len(on_premises) == 1 else None
        return state.noting(recallable=on_premises, recalled=only)
    return state.noting(copies_at_reveal=copies(network, event.service))


def _turned_up(card: Requirement) -> Moment:
    text = f"This turn's requirement. {card.test} {card.stake}."
    return Moment(kind="card", title=card.title, text=text, icon=card.icon, ink=card.ink)


def _headline(event: Event, effect: str) -> Moment:
    return Moment(kind="headline", title=event.title, text=effect, icon=event.icon)


def _resolve(setup: Setup, state: State, event: Event, verdict: Verdict, step: Step) -> State:
    if event.effect not in ("limit", "discount"):
        notable = event.title if verdict.points else ""
        # One that waited for the end of the turn had its headline as it arrived.
        moment = None if state.now.settled else _headline(event, verdict.note)
        step.announce(
            f"{event.title}. {verdict.note}", verdict.tone, turning_point=notable, moment=moment
        )
    if setup.disaster and event.disaster and not state.network.hosts("backup"):
        step.announce("Disaster: the next purchase must be a backup server.", "bad")
        state = state.but(struck_by_disaster=True)
    return state.with_draw(verdict=verdict).but(
        budget=max(0, state.budget + verdict.budget), card_points=state.card_points + verdict.points
    )


def _regrets(setup: Setup, state: State) -> list[str]:
    """Warnings are public, so they name no card."""
    card, event = requirement(setup, state), open_event(setup, state)
    regrets = []
    if card and card.penalty and not is_met(state, card):
        regrets.append(f"The requirement is not met: -{card.penalty}, and a miss is final.")
    if event and event.effect == "recall":
        if state.now.recallable and state.now.recalled is None and not state.now.paid:
            regrets.append("Nobody has named a server, so the oldest one is recalled.")
    elif event and (verdict := outlook(setup, state, event)).tone == "bad":
        regrets.append(f"The event is unanswered: {change_words(verdict.points, verdict.budget)}.")
    return regrets


def _settle(setup: Setup, state: State, step: Step) -> State:
    if event := open_event(setup, state):
        verdict = outlook(setup, state, event)
        state = _resolve(setup, state.noting(settled=True), event, verdict, step)
    if card := requirement(setup, state):
        met = is_met(state, card)
        points = card.reward if met else -card.penalty
        # Passing up a pure bonus is not a miss.
        missed = not met and card.penalty > 0
        step.announce(
            f"{card.title}: {result_words(card, met)}.",
            "good" if met else "bad" if missed else "plain",
            turning_point=f"Missed {card.title}" if missed else "",
            moment=Moment(kind="deadline", title=f"Missed: {card.title}, -{card.penalty}")
            if missed
            else None,
        )
        state = state.with_draw(met=met).but(
            card_points=state.card_points + points, missed=state.missed + missed
        )
    return state.noting(settled=True)


def result_words(card: Requirement, met: bool) -> str:
    if met:
        return "met" + (f", +{card.reward}" if card.reward else "")
    return f"missed, -{card.penalty}" if card.penalty else "passed up"
