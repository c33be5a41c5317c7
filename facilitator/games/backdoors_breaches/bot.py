"""How the bot plays. It looks at no card that the player could not see."""

from math import inf, sqrt

from facilitator.engine.moves import Move, NextTurn
from facilitator.games.backdoors_breaches.cards import EffectKind, Prep
from facilitator.games.backdoors_breaches.moves import Aim, AttackRoll, Buy, Defend, PlayPrep, Steal
from facilitator.games.backdoors_breaches.preparation import market
from facilitator.games.backdoors_breaches.setup import Setup
from facilitator.games.backdoors_breaches.state import State, drawn, length

WORDS = (
    "Each player picks the PREP card worth most on average, steals when able, defends against a "
    "complete chain after buying a Detection that it lists, and otherwise extends their longest "
    "chain."
)
# Rough worth in RP, for each point of an effect's amount.
WORTH: dict[EffectKind, float] = {
    "gain": 1, "pay": -1, "fine": 1, "take": 2, "plant": 1.6, "extra-action": 3.5, "lose-turn": 3,
    "burn": 2, "recover": 2, "attack-bonus": 0.5, "attack-penalty": 0.4, "prep-bonus": 0.2,
}  # fmt: skip
UNDER_ATTACK: dict[EffectKind, float] = {"evict": 2.2, "defense-bonus": 0.5, "discount": 0.7}
TRAP_WORTH, RESERVE = 1.2, 4


def policy(setup: Setup, state: State, bonus: bool) -> Move:
    if state.owed:
        return Aim(target=setup.sides[_rival(state, state.owed.kind)])
    if state.idle:
        return NextTurn()
    if state.prep_due:
        pressed = len(state.aimed_at(state.seat)) > 2
        best = max(drawn(setup, state), key=lambda card: _worth(setup, state, card, pressed))
        return PlayPrep(name=best)
    seat, run = state.seat, state.run
    if run and run.kind != "defend":
        move = Steal if run.kind == "steal" else AttackRoll
        return move(target=setup.sides[run.opponent])
    if run and (again := _defense(setup, state, run.opponent, run.detection)).detection:
        return again
    if not state.phase.actions:
        return NextTurn()
    others = state.opponents(seat)
    target = _rival(state, "plant")
    if all(state.chain(seat, target)):
        return Steal(target=setup.sides[target])
    threat = next((other for other in others if all(state.chain(other, seat))), None)
    if threat is None:
        return AttackRoll(target=setup.sides[target])
    defense = _defense(setup, state, threat)
    return defense if defense.detection else _purchase(setup, state, threat) or defense


def _worth(setup: Setup, state: State, card_id: str, pressed: bool) -> float:
    card = setup.prep_card(card_id)
    if not isinstance(card, Prep):
        spare = state.player.rp - setup.numbers.trap_cost
        return TRAP_WORTH if spare > RESERVE else 0 if spare > 0 else -inf
    each = WORTH.get(card.effect, UNDER_ATTACK.get(card.effect, 0.2) if pressed else 0)
    return each * card.amount * sqrt(card.turns) * (21 - card.to_roll) / 20


def _rival(state: State, kind: EffectKind) -> int:
    seat, seats = state.seat, len(state.players)
    if len(others := state.opponents(seat)) == 1:
        return others[0]
    # Clockwise, so that ties do not all fall on the first seat.
    others.sort(key=lambda other: (other - seat) % seats)
    if kind == "plant":
        return max(others, key=lambda o: (length(state.chain(seat, o)), state.players[o].rp))
    return max(others, key=lambda o: (length(state.chain(o, seat)), state.players[o].rp))


def _defense(setup: Setup, state: State, owner: int, only: str = "") -> Defend:
    cards = [(slot, card) for slot, card in enumerate(state.chain(owner, state.seat), 1) if card]
    tools = (t for t in state.player.toolbox if state.usable(t) and only in ("", t.name))
    matches = [([slot for slot, card in cards if t.key in card.lists], t.name) for t in tools]
    slots, name = max(matches, key=lambda match: len(match[0]), default=([], ""))
    if slots:
        return Defend(against=setup.sides[owner], slot=slots[0], detection=name)
    return Defend(against=setup.sides[owner], slot=cards[0][0])


def _purchase(setup: Setup, state: State, owner: int) -> Buy | None:
    player, phase = state.player, state.phase
    if phase.acted or not phase.buys or len(player.toolbox) >= setup.numbers.toolbox:
        return None
    lists = [key for card in state.chain(owner, state.seat) if card for key in card.lists]
    budget = max(0, player.rp - RESERVE) + phase.discount
    wares = [c for c in market(setup, state) if c.id in lists and setup.price(c) <= budget]
    best = max(wares, key=lambda card: lists.count(card.id) - setup.price(card) / 2, default=None)
    return Buy(name=best.id) if best else None
