"""What each audience sees: the trackers, the layers, the schedule and the score."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from facilitator.engine.cards import Face
from facilitator.engine.pages import Audience
from facilitator.engine.secrets import Secrets
from facilitator.engine.trackers import Mark, Tracker, turn_track
from facilitator.games.incident_zero.cards import VECTOR_ICONS, VECTORS, Vector, short_name
from facilitator.games.incident_zero.core import budget_tracker
from facilitator.games.incident_zero.hardening import (
    scoring,
    strikes,
)
from facilitator.games.incident_zero.hardening.cards import (
    THREAT_LEVELS,
    HardeningContent,
)
from facilitator.games.incident_zero.hardening.setup import Setup
from facilitator.games.incident_zero.hardening.state import (
    Attack,
    State,
    due,
    must_deploy,
    prices,
    setbacks,
)
from facilitator.games.incident_zero.hardening.strikes import to_come

Standing = Literal["waiting", "due", "active", "defended", "failed", "unplayed"]


@dataclass(frozen=True)
class Layer:
    id: str
    name: str
    bonus: int  # its own, from upgrades and a gap fixed; during a strike, the roll's whole total
    tested: bool
    odds: float | None = None  # during a strike


@dataclass(frozen=True)
class Lane:
    vector: str
    name: str
    icon: str
    threat: str
    threatened: bool
    attacked: bool
    layers: tuple[Layer, ...]
    playbooks: tuple[bool, ...]  # whether each is still unused


@dataclass(frozen=True)
class Slot:
    standing: Standing
    id: str = ""  # this and the rest are empty for an audience that may not know the card
    name: str = ""
    turn: int = 0
    progress: str = ""


@dataclass(frozen=True)
class StrikeView:
    id: str
    title: str
    stage: str
    text: str
    dc: int | None  # None where there is no roll
    stakes: str
    fatal: bool
    name: str
    icon: str


@dataclass(frozen=True)
class HandCard:
    id: str
    name: str
    cost: int
    affordable: bool
    icon: str


@dataclass(frozen=True)
class HardeningView:
    lanes: tuple[Lane, ...]
    slots: tuple[Slot, ...]
    strike: StrikeView | None
    setbacks: tuple[str, ...]
    hand: tuple[HandCard, ...]
    items: tuple[scoring.Item, ...]
    conditions: tuple[scoring.Condition, ...]
    trackers: tuple[Tracker, ...]  # for correcting the score's parts with a click
    can_act: bool


def trackers(setup: Setup, state: State) -> list[Tracker]:
    side, numbers, have = setup.side, setup.numbers, scoring.counts(state)
    counted = (
        ("defenses", "Defenses", 99),
        ("upgrades", "Upgrades", 99),
        ("playbooks", "Playbooks written", setup.playbooks),
        ("defended", "Tactics defended", len(state.attacks)),
        ("points_lost", "Points lost", 99),
    )
    return [
        Tracker(
            side=side,
            key="score",
            label="Security Score",
            kind="meter",
            value=scoring.score(setup, state),
            scale=100,
            marks=(Mark(value=numbers.winning_score, label="Win"),),
            ranked=True,
        ),
        budget_tracker(side, state.budget, setup.budget),
        turn_track(side, state.turn, state.limit),
        *(
            Tracker(side=side, key=key, label=label, value=have[key], high=most, shown=False)
            for key, label, most in counted
        ),
        Tracker(
            side=side,
            key="instant_loss",
            label="Instant loss",
            value=int(bool(scoring.instant_loss(setup, state))),
            high=1,
            words=("no", "yes"),
            derived="Correct Tactics defended, or the Budget.",
            shown=False,
            ranked=True,
        ),
    ]


def board(setup: Setup, state: State, audience: Audience) -> HardeningView:
    finished = scoring.ending(setup, state)[0] is not None
    own = audience is not Audience.RIVALS
    strike = strikes.current(setup, state) if own and not finished else None
    costs, cards = prices(setup, state), (setup.defenses[card] for card in state.hand)
    hand = tuple(
        HandCard(
            c.id,
            setup.short_name(c.id),
            costs[c.tier],
            costs[c.tier] <= state.budget,
            c.icon,
        )
        for c in cards
    )
    return HardeningView(
        lanes=tuple(_lane(setup, state, vector, strike, own=own) for vector in VECTORS),
        slots=_slots(setup, state, audience, finished=finished) if own else (),
        strike=_strike(setup, state, strike) if strike else None,
        setbacks=tuple(lasting_effects(setup, state)) if own else (),
        hand=hand if own and not finished else (),
        items=tuple(scoring.items(setup, state)),
        conditions=scoring.conditions(setup, state),
        trackers=tuple(trackers(setup, state)),
        can_act=bool(state.turn) and not state.acted and not finished,
    )


def lasting_effects(setup: Setup, state: State) -> list[str]:
    effects = [words for _, effect in setbacks(setup, state) for words in effect.lasting()]
    return (["this action must be Deploy"] if must_deploy(setup, state) else []) + effects


def known(setup: Setup, state: State) -> list[Attack]:
    """The tactics that the team has seen."""
    hidden = strikes.to_come(setup, state)
    return [attack for attack in state.attacks if attack not in hidden]


def uncovered(setup: Setup, state: State) -> int:
    """The actions taken: each shows a card, and brings the next turn's news."""
    return max(0, state.turn - 1 + state.acted)


def _lane(
    setup: Setup, state: State, vector: Vector, strike: strikes.Strike | None, *, own: bool
) -> Lane:
    numbers, layers = setup.numbers, []
    for card, deployed in state.deployed.items():
        if vector not in setup.defenses[card].vectors:
            continue
        bonus = deployed.upgrades * numbers.upgrade_bonus
        if card in setup.gap_defenses:
            bonus += numbers.gap_bonus
        odds = None
        if strike and not strikes.unanswerable(state, strike):
            bonus = strikes.check_for(setup, state, strike, card).bonus
            odds = strikes.odds(setup, state, strike, card)
        layers.append(Layer(card, setup.short_name(card), bonus, deployed.tested, odds))
    return Lane(
        vector=vector,
        name=VECTORS[vector],
        icon=VECTOR_ICONS[vector],
        threat=THREAT_LEVELS[setup.profile[vector]],
        threatened=setup.profile[vector] != "none",
        attacked=strike is not None and vector in strike.vectors,
        layers=tuple(layers),
        # Which playbook was spent would tell a rival the vector of a tactic.
        playbooks=tuple(not p.spent for p in state.playbooks if own and p.vector == vector),
    )


def _slots(setup: Setup, state: State, audience: Audience, *, finished: bool) -> tuple[Slot, ...]:
    seen, slots = known(setup, state), []
    for attack in seen:
        tactic, progress = setup.tactics[attack.card], ""
        if tactic.shape == "persistent" and not attack.result:
            progress = f"{_detection(attack)}, {attack.misses}/{tactic.objectives}"
        standing: Standing = attack.result or ("unplayed" if finished else "active")
        slots.append(Slot(standing, tactic.id, tactic.name, attack.turn, progress))
    waiting = [attack for attack in state.attacks if attack not in seen]
    coming = [attack for attack in waiting if attack in due(state)]
    if audience is not Audience.FACILITATOR:
        coming = coming[:1]  # the team is told that something is due, not how much
    for attack in waiting:
        standing = "unplayed" if finished else "due" if attack in coming else "waiting"
        if finished or audience is Audience.FACILITATOR:
            name = setup.tactics[attack.card].name
            slots.append(Slot(standing, attack.card, name, min(attack.turn, state.limit)))
        else:
            slots.append(Slot(standing))
    return tuple(slots)


def _detection(attack: Attack) -> str:
    return "Detected" if attack.passes else "Unseen"


def _strike(setup: Setup, state: State, strike: strikes.Strike) -> StrikeView:
    tactic, attack, stage = strike.tactic, strike.attack, strike.name
    effect = tactic.consequence.words(instant_loss=not setup.house.no_instant_loss)
    stakes = f"If it gets through: {effect}."
    if tactic.shape == "persistent":
        story = tactic.story_stages[len(attack.attempts) :][:1]
        stage = " · ".join((stage, *story, f"objectives {attack.misses} of {tactic.objectives}"))
        stakes = f"At {tactic.objectives} objectives: {effect}."
    elif tactic.shape == "phases" and attack.misses:
        stage += f" · {attack.misses} failed"
    dc, fatal = None, False
    if tactic.needs and strikes.unanswerable(state, strike):
        stage = f"Needs {tactic.needs.words(setup.short_name)}"
    else:
        dc, fatal = strike.dc, strikes.fatal(setup, state, strike)
    if fatal:
        stakes = "Miss this roll and the game is lost."
    return StrikeView(
        tactic.id, tactic.title, stage, tactic.text, dc, stakes, fatal, tactic.name, tactic.icon
    )


def faces(content: HardeningContent) -> Sequence[Face]:
    costs = content.defense_costs
    defenses = [card.face(costs[card.tier]) for card in content.defenses]
    names = {card.id: short_name(card, content.short_names) for card in content.defenses}
    # A user's own tactic can name a defense that is in another deck.
    tactics = [tactic.face(lambda card: names.get(card, card)) for tactic in content.tactics]
    return tactics + defenses


def secrets(setup: Setup, state: State) -> Secrets:
    return Secrets(
        undiscovered=tuple(attack.card for attack in to_come(setup, state)),
        tip_offs=(*(attack.card for attack in known(setup, state)), *state.deployed),
    )
