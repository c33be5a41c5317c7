"""Revealing an attack, and whatever else an inject or a consultant can do."""

from typing import Literal

from facilitator.engine.errors import require
from facilitator.engine.pages import Moment
from facilitator.engine.step import Step
from facilitator.games.backdoors_breaches.cards import SLOT_ICONS, SLOT_INKS, Attack
from facilitator.games.backdoors_breaches_classic.cards import Effect, EffectKind
from facilitator.games.backdoors_breaches_classic.setup import Setup
from facilitator.games.backdoors_breaches_classic.state import Boost, Find, State, hidden

BOOSTS: dict[EffectKind | None, Literal["logs", "rolls", "dice"]] = {
    "bonus to logs": "logs",
    "bonus to rolls": "rolls",
    "best of several dice": "dice",
}


def revealed(card: Attack) -> Moment:
    icon, ink = SLOT_ICONS[card.slot - 1], SLOT_INKS[card.slot - 1]
    title = f"Revealed: {card.title}"
    return Moment(kind="card", title=title, text=card.text, icon=icon, ink=ink, story=True)


def slips(setup: Setup) -> list[Moment]:
    return [revealed(card) for card in setup.attacks]


def reveal(state: State, cards: list[Attack], by: str, step: Step) -> State:
    for card in cards:
        step.announce(
            f"Revealed: {card.title}.",
            "good",
            turning_point=f"{card.title} revealed",
            moment=revealed(card),
        )
    if not cards:
        step.announce("That reveals nothing new.")
    finds = (Find(slot=card.slot, turn=state.turn, by=by) for card in cards)
    return state.but(finds=(*state.finds, *finds))


def check(setup: Setup, effect: Effect) -> None:
    """Refuses what `run` could not do, so that no die is rolled for it."""
    require(effect.effect, "Say what the card does.")
    if effect.effect == "reveal all that a Detection finds":
        require(effect.detection, "Say which Detection it uses.")
    if effect.detection:
        setup.detection(effect.detection)


def playable(setup: Setup, effect: Effect) -> bool:
    """False of a card whose effect the Captain must supply."""
    if effect.detection:
        return bool(effect.effect and setup.knows(effect.detection))
    return effect.effect not in (None, "reveal all that a Detection finds")


def run(setup: Setup, state: State, effect: Effect, by: str, step: Step) -> State:
    if kind := BOOSTS.get(effect.effect):
        until = state.next_roll + effect.turns - 1 if effect.turns else None
        boost = Boost(kind=kind, amount=effect.amount, until=until)
        return state.but(boosts=(*state.boosts, boost))
    left = hidden(setup, state)
    match effect.effect:
        case "reveal one attack":
            return reveal(state, [card for card in left if card.slot == effect.slot], by, step)
        case "reveal all that a Detection finds":
            wanted = setup.detection(effect.detection).id
            return reveal(state, [card for card in left if wanted in card.detections], by, step)
        case "more turns":
            return state.but(limit=state.limit + effect.amount)
        case "lose an Established Detection":
            return _change_established(setup, state, effect, step, gain=False)
        case "gain an Established Detection":
            return _change_established(setup, state, effect, step, gain=True)
        case "penetration test":
            return state.but(only_a_test=True)
        case "cancel an inject":
            return state.but(cancels_inject=True)
    return state


def _change_established(
    setup: Setup, state: State, effect: Effect, step: Step, *, gain: bool
) -> State:
    pool = [each for each in setup.detections if (each in state.established) != gain]
    if effect.detection:
        pool = [each for each in pool if each == setup.detection(effect.detection).id]
    if not pool:
        step.announce("No Detection changes.")
        return state
    card = setup.detections[step.shuffle("established", pool)[0]]
    if gain:
        step.announce(f"{card.name} is now Established.", "good")
        return state.but(established=(*state.established, card.id))
    step.announce(f"{card.name} is no longer Established.", "bad")
    return state.but(established=tuple(each for each in state.established if each != card.id))
