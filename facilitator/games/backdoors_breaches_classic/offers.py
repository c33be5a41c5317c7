"""The buttons on offer."""

from collections.abc import Iterable
from typing import Any

from facilitator.engine.offers import Ask, Listing, Offer, Option, justification_asks
from facilitator.engine.pages import Audience
from facilitator.games.backdoors_breaches.cards import DETECTION_ICON, LONGEST_LABEL, SLOTS
from facilitator.games.backdoors_breaches_classic import effects, play
from facilitator.games.backdoors_breaches_classic.cards import (
    Consultant,
    Effect,
    EffectCard,
    Inject,
)
from facilitator.games.backdoors_breaches_classic.setup import Setup
from facilitator.games.backdoors_breaches_classic.state import State, ready


def offers(setup: Setup, state: State, audience: Audience) -> list[Offer]:
    if not state.turn:
        return []
    buttons = [_inject(setup, state) if state.inject_due else _investigate(setup, state)]
    if setup.has_consultants and not state.consulted:
        buttons.append(_consult(setup))
    if state.only_a_test:
        buttons.append(Offer({"do": "stand-down"}, "End the test", "E", players_choose=False))
    return buttons


def _investigate(setup: Setup, state: State) -> Offer:
    cards = (setup.detections[each] for each in ready(setup, state))
    options = tuple(
        Option(card.id, card.name, play.check_for(setup, state, card).outlook()) for card in cards
    )
    rulings = (
        Option({}, "What the app's lists say"),
        *(Option({"slot": n}, name) for n, name in enumerate(SLOTS, 1) if not state.find(n)),
        Option({"slot": 0}, "Nothing"),
    )
    asks = [
        Ask("detection", "Detection", "pick", options=options),
        Ask(
            "",
            "A success reveals",
            "pick",
            {},
            rulings,
            help="Choose between two matches, or follow the card on the table.",
            section="more" if setup.lists_known else "main",
            judged=True,
        ),
    ]
    if setup.house.justification:
        asks += justification_asks("They say why it would show something.", "They name a tool.")
    return Offer(
        {"do": "investigate"},
        "Investigate",
        "I",
        asks=tuple(asks),
        effect=f"Pick a ready Detection. Roll {setup.numbers.target}+ to reveal an attack it sees.",
        icon=DETECTION_ICON,
    )


def _inject(setup: Setup, state: State) -> Offer:
    asks: tuple[Ask, ...] = ()
    known = setup.dealt and effects.playable(setup, setup.injects[state.inject])
    if not (known or state.cancels_inject):
        own = () if setup.dealt else _own(setup, setup.injects.values())
        options = (*_palette(setup, setup.inject_palette), *own)
        asks = (Ask("", "The card says", "pick", options[0].value, options, judged=True),)
    return Offer(
        {"do": "inject"},
        "Play the inject",
        "P",
        asks=asks,
        effect="A twist, for better or worse. It uses no turn.",
        icon=Inject.icon,
    )


def _consult(setup: Setup) -> Offer:
    cards = setup.consultants.values()
    options = _cards((card for card in cards if effects.playable(setup, card)), dealt=True)
    from_cards = setup.dealt and len(options) == len(cards) > 0
    if not from_cards:
        named = options if setup.dealt else _own(setup, cards)
        options = (*named, *_palette(setup, setup.consultant_palette))
    return Offer(
        {"do": "consult"},
        "Call a consultant",
        "C",
        asks=(Ask("", "Consultant", "pick", options=options),),
        effect=f"Roll {setup.numbers.target}+ for help, once a game. It uses no turn.",
        icon=Consultant.icon,
    )


def _own(setup: Setup, cards: Iterable[EffectCard]) -> tuple[Option, ...]:
    return _cards(c for c in cards if c.origin == "user" and effects.playable(setup, c))


def _cards(cards: Iterable[EffectCard], *, dealt: bool = False) -> tuple[Option, ...]:
    return tuple(
        Option(
            {"card": card.id},
            card.title,
            card.rule,
            Listing(card.title, effect=card.rule, icon=card.icon) if dealt else None,
        )
        for card in cards
    )


def _palette(setup: Setup, palette: Iterable[Effect]) -> tuple[Option, ...]:
    spelt = (each for effect in palette for each in _spelt_out(setup, effect))
    return tuple(Option(_does(each), each.rule.removesuffix(".")) for each in spelt)


def _does(effect: Effect) -> dict[str, Any]:
    return {"does": effect.model_dump(exclude_defaults=True)}


def _spelt_out(setup: Setup, effect: Effect) -> list[Effect]:
    if effect.effect == "reveal one attack":
        return [effect.but(slot=slot) for slot in range(1, len(SLOTS) + 1)]
    if effect.effect == "reveal all that a Detection finds":
        names = (card.name for card in setup.detections.values())
        return [effect.but(detection=name) for name in names if len(name) <= LONGEST_LABEL]
    return [effect]
