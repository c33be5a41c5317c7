"""A tactic strikes: its rolls, its result and its consequence."""

from dataclasses import dataclass
from typing import Literal

from facilitator.engine.cards import find_card
from facilitator.engine.errors import Refusal, require
from facilitator.engine.pages import Moment
from facilitator.engine.rolls import Check, Modifier
from facilitator.engine.step import Step
from facilitator.games.incident_zero.cards import VECTORS, Vector
from facilitator.games.incident_zero.hardening.moves import Defend, MoveTactic
from facilitator.games.incident_zero.hardening.scoring import instant_loss
from facilitator.games.incident_zero.hardening.setup import Setup
from facilitator.games.incident_zero.hardening.state import (
    Attack,
    Attempt,
    State,
    due,
    setbacks,
    striking,
)
from facilitator.games.incident_zero.hardening.tactics import Stage, Tactic

Result = Literal["defended", "failed"]

GAP_BONUS = "gap fixed"  # an id, which stored campaigns hold


@dataclass(frozen=True)
class Strike:
    """The roll that an attack asks for next."""

    attack: Attack
    tactic: Tactic
    stage: Stage
    name: str
    vectors: tuple[Vector, ...]
    dc: int


def strike_of(setup: Setup, state: State, attack: Attack) -> Strike:
    tactic, made = setup.tactics[attack.card], len(attack.attempts)
    place = {"single": 0, "persistent": attack.passes}.get(tactic.shape, made)
    stage = tactic.all_stages[place]
    name = stage.name
    if tactic.shape == "phases":
        name = f"Phase {made + 1} of {len(tactic.stages)}: {name}"
    elif tactic.shape == "single" and setup.house.roll_per_vector:
        name = f"Roll {made + 1} of {len(tactic.vectors)}: {VECTORS[tactic.vectors[made]]}"
    dc = (stage.dc or tactic.dc) + sum(effect.dc for _, effect in setbacks(setup, state))
    if tactic.shape == "persistent":
        dc += next((at for at, each in enumerate(attack.attempts) if each.passed), made)
    return Strike(attack, tactic, stage, name, stage.vectors or tactic.vectors, dc)


def current(setup: Setup, state: State) -> Strike | None:
    attack = striking(setup, state)
    return strike_of(setup, state, attack) if attack else None


def unanswerable(state: State, strike: Strike) -> bool:
    needs = strike.tactic.needs
    return needs is not None and not needs.met(state.deployed)


def fitting_playbooks(state: State, strike: Strike) -> list[Vector]:
    ready = (each.vector for each in state.playbooks if not each.spent)
    return list(dict.fromkeys(vector for vector in ready if vector in strike.vectors))


def restore_check(state: State, strike: Strike, card: str | None) -> Check | None:
    rule = strike.stage.restore
    if rule is None or card is None or card not in rule.cards:
        return None
    backup = state.deployed[card]
    if backup.tested or backup.backup_testing or any(c in state.deployed for c in rule.waived_by):
        return None
    return Check(label="Does the untested backup restore", target=rule.target)


def check_for(
    setup: Setup,
    state: State,
    strike: Strike,
    card: str | None,
    *,
    playbook: bool = False,
    restored: bool = True,
) -> Check:
    numbers, tactic = setup.numbers, strike.tactic
    parts = []
    if card is not None:
        if restored:
            printed = strike.stage.bonuses.get(card, 0)
            parts.append(Modifier(label=setup.short_name(card), value=printed))
        upgrades = state.deployed[card].upgrades
        parts.append(Modifier(label="upgrades", value=upgrades * numbers.upgrade_bonus))
        if card in setup.gap_defenses:
            parts.append(Modifier(id=GAP_BONUS, label="gap fixed", value=numbers.gap_bonus))
    if playbook:
        parts.append(Modifier(label="playbook", value=numbers.playbook_bonus))
    if tactic.combination and all(need.met(state.deployed) for need in tactic.combination.needs):
        parts.append(Modifier(label="combination", value=tactic.combination.value))
    if tactic.coverage and covered(setup, state) >= set(tactic.vectors):
        parts.append(Modifier(label="coverage", value=tactic.coverage))
    for failed, effect in setbacks(setup, state):
        penalty = effect.rolls if effect.vector in (None, *strike.vectors) else 0
        if card is not None and state.deployed[card].turn > failed.ended:
            penalty += effect.later_defenses
        parts.append(Modifier(label=f"after {setup.tactics[failed.card].name}", value=penalty))
    modifiers = tuple(part for part in parts if part.value)
    label = f"Defend with {setup.short_name(card)}" if card else "Defend with no defense"
    return Check(label=strike.name or label, target=strike.dc, modifiers=modifiers)


def odds(setup: Setup, state: State, strike: Strike, card: str | None) -> float:
    """Without a playbook, and allowing for a backup that may not restore."""
    sound = check_for(setup, state, strike, card).odds
    if restore := restore_check(state, strike, card):
        broken = check_for(setup, state, strike, card, restored=False).odds
        return restore.odds * sound + (1 - restore.odds) * broken
    return sound


def best_defense(setup: Setup, state: State, strike: Strike) -> str | None:
    return max(state.deployed, key=lambda card: odds(setup, state, strike, card), default=None)


def covered(setup: Setup, state: State) -> set[Vector]:
    return {vector for card in state.deployed for vector in setup.defenses[card].vectors}


def fatal(setup: Setup, state: State, strike: Strike) -> bool:
    """Whether missing this very roll loses the game."""
    missed = _attempted(state, strike.attack, None, passed=False)
    if _result(setup, state, missed) != "failed":
        return False
    return bool(instant_loss(setup, settled(setup, state, missed, "failed")))


def announce_next(setup: Setup, state: State, step: Step) -> State:
    """Turns up the tactic that is now due, if there is one."""
    strike = current(setup, state)
    if strike is None or instant_loss(setup, state):
        return state
    if not strike.attack.struck:
        tactic = strike.tactic
        title = f"{tactic.name} strikes"
        shown = Moment(kind="headline", title=title, text=tactic.text, icon=tactic.icon, story=True)
        step.announce(f"The pentester strikes: {tactic.id} {tactic.title}.", "warn", moment=shown)
        state = state.with_attack(strike.attack.but(struck=True))
    # Alone, it waits on the board to be read out. It must not take another tactic's roll.
    if unanswerable(state, strike) and len(due(state)) > 1:
        return let_through(setup, state, strike, step)
    return state


def let_through(setup: Setup, state: State, strike: Strike, step: Step) -> State:
    step.announce("Nothing deployed can see it, so there is no roll.", "bad")
    return _conclude(setup, state, strike.attack, "failed", step)


def defend(setup: Setup, state: State, move: Defend, step: Step) -> State:
    strike = current(setup, state)
    if strike is None:
        raise Refusal("No tactic is striking now. One can strike only after the turn's action.")
    step.name("Defend")
    card = deployed_id(setup, state, move.card) if move.card is not None else None
    if unanswerable(state, strike):
        return let_through(setup, state, strike, step)
    require(card or not state.deployed, "The team picks one deployed defense to roll with.")
    if playbook := move.use_playbook or move.playbook is not None:
        state = _spend_playbook(state, strike, move.playbook)
    if fatal(setup, state, strike):
        step.warn("If this roll fails, the team loses at once.")
    restore = restore_check(state, strike, card)
    restored = restore is None or step.roll(restore, open_odds=True).passed
    check = check_for(setup, state, strike, card, playbook=playbook, restored=restored)
    passed = step.roll(check, open_odds=True).passed
    attack = _attempted(state, strike.attack, card, passed=passed)
    result = _result(setup, state, attack)
    # Points are lost once the tactic is settled, but a script may give each die with its miss.
    sides = strike.tactic.consequence.points_die
    while sides and attack.points_dice < attack.misses:
        if result != "failed" and len(move.dice) <= len(step.rolls):
            break
        lost = step.roll(Check(label="Points lost", sides=sides), open_odds=True).face
        attack = attack.but(
            points_lost=attack.points_lost + lost, points_dice=attack.points_dice + 1
        )
    if result:
        return _conclude(setup, state, attack, result, step)
    step.announce(_progress(strike.tactic, attack), "good" if passed else "warn")
    return announce_next(setup, state.with_attack(attack), step)


def deployed_id(setup: Setup, state: State, typed: str) -> str:
    if typed in state.deployed:
        return typed
    card = find_card(setup.defenses.values(), typed, "defense").id
    require(card in state.deployed, f"{setup.named(card)} is not deployed.")
    return card


def settled(setup: Setup, state: State, attack: Attack, result: Result) -> State:
    """Gives an attack its result, undoing the cost of any result that it had before."""
    budget, lost = state.budget + attack.budget_lost, 0
    if result == "failed":
        effect = setup.tactics[attack.card].consequence
        lost = min(budget, effect.budget + -(-budget * effect.budget_percent // 100))
    ended = attack.ended or state.turn
    state = state.with_attack(attack.but(struck=True, result=result, ended=ended, budget_lost=lost))
    flags = {effect.flag for _, effect in setbacks(setup, state)}
    return state.but(
        budget=budget - lost,
        persistent_access="persistent-access" in flags,
        insider_breach="insider-breach" in flags,
    )


def to_come(setup: Setup, state: State) -> list[Attack]:
    now = striking(setup, state)
    return [attack for attack in state.attacks if not attack.struck and attack is not now]


def move_tactic(setup: Setup, state: State, move: MoveTactic, step: Step) -> State:
    waiting = to_come(setup, state)
    require(waiting, "Every tactic has struck already.")
    attack = waiting[0]
    if move.card is not None:
        card = find_card((setup.tactics[a.card] for a in waiting), move.card, "waiting tactic")
        attack = next(each for each in waiting if each.card == card.id)
    first = min(max(setup.numbers.first_strike, state.turn), state.limit)
    require(first <= move.turn <= state.limit, f"Pick a turn from {first} to {state.limit}.")
    step.name("Move a tactic")
    step.confide(f"{setup.named(attack.card)} moves from turn {attack.turn} to turn {move.turn}.")
    attacks = state.with_attack(attack.but(turn=move.turn)).attacks
    state = state.but(attacks=tuple(sorted(attacks, key=lambda each: each.turn)))
    return announce_next(setup, state, step)


def _spend_playbook(state: State, strike: Strike, vector: Vector | None) -> State:
    ready = [at for at, each in enumerate(state.playbooks) if not each.spent]
    if vector is not None:
        ready = [at for at in ready if state.playbooks[at].vector == vector]
        require(ready, f"The team has no unused {VECTORS[vector]} playbook.")
    fitting = [at for at in ready if state.playbooks[at].vector in strike.vectors]
    require(fitting, "A playbook helps only against a roll of its own vector.")
    playbooks = list(state.playbooks)
    playbooks[fitting[0]] = playbooks[fitting[0]].but(spent=True)
    return state.but(playbooks=tuple(playbooks))


def _attempted(state: State, attack: Attack, card: str | None, *, passed: bool) -> Attack:
    attempt = Attempt(turn=state.turn, card=card, passed=passed)
    return attack.but(struck=True, attempts=(*attack.attempts, attempt))


def _result(setup: Setup, state: State, attack: Attack) -> Result | None:
    tactic, made = setup.tactics[attack.card], len(attack.attempts)
    match tactic.shape:
        case "phases":
            over = made == len(tactic.stages)
            won, lost = over and not attack.misses, over
        case "fallback":
            others = tactic.stages[made].bonuses if made < len(tactic.stages) else {}
            won, lost = attack.passes > 0, not any(card in state.deployed for card in others)
        case "persistent":
            won, lost = attack.passes == len(tactic.stages), attack.misses >= tactic.objectives
        case "single":
            rolls = len(tactic.vectors) if setup.house.roll_per_vector else 1
            won, lost = attack.passes == rolls, attack.misses > 0
    return "defended" if won else "failed" if lost else None


def _progress(tactic: Tactic, attack: Attack) -> str:
    passed = attack.attempts[-1].passed
    if tactic.shape == "persistent":
        objective = f"The attacker takes objective {attack.misses} of {tactic.objectives}."
        return "Detected. Now the attacker must be driven out." if passed else objective
    if tactic.shape == "fallback":
        return "It was not stopped, but the team can still recover."
    return "That one holds. The attack goes on." if passed else "That phase gets through."


def _conclude(setup: Setup, state: State, attack: Attack, result: Result, step: Step) -> State:
    after, tactic = settled(setup, state, attack, result), setup.tactics[attack.card]
    if result == "defended":
        title = f"{tactic.name} is defended: +{setup.numbers.tactic_points} points"
        shown = Moment(kind="headline", title=title, icon="shield-check")
        point = f"{tactic.name} defended"
        step.announce(f"{tactic.id} {title}.", "good", turning_point=point, moment=shown)
        return announce_next(setup, after, step)
    words = tactic.consequence.words(instant_loss=not setup.house.no_instant_loss)
    text = f"{words[0].upper()}{words[1:]}."
    if attack.points_lost:
        text += f" The score drops by {attack.points_lost}."
    if after.budget < state.budget:
        text += f" Budget falls to {after.budget}."
    title = f"{tactic.name} gets through"
    shown = Moment(kind="headline", title=title, text=text, icon="shield-off")
    point = f"{tactic.name} got through"
    step.announce(f"{tactic.id} {title}. {text}", "bad", turning_point=point, moment=shown)
    return announce_next(setup, after, step)
