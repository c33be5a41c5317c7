"""The rules of a turn."""

from collections.abc import Mapping

from facilitator.engine.cards import find_card, id_key
from facilitator.engine.errors import require
from facilitator.engine.moves import EndNow, Move, NextTurn
from facilitator.engine.record import Standing, Status
from facilitator.engine.roles import MoveRule
from facilitator.engine.rolls import Check, Modifier, Roll, justification
from facilitator.engine.step import Step
from facilitator.engine.trackers import Tracker
from facilitator.engine.turns import (
    call_time,
    end_last_turn,
    open_turn,
    require_action_left,
    require_action_taken,
    require_started,
    team_status,
)
from facilitator.engine.words import count
from facilitator.games.backdoors_breaches.cards import Attack, Detection
from facilitator.games.backdoors_breaches_classic import effects
from facilitator.games.backdoors_breaches_classic.cards import (
    Consultant,
    Effect,
    EffectCard,
    Inject,
)
from facilitator.games.backdoors_breaches_classic.moves import (
    Consult,
    Investigate,
    PlayInject,
    StandDown,
)
from facilitator.games.backdoors_breaches_classic.setup import Setup
from facilitator.games.backdoors_breaches_classic.state import (
    Attempt,
    Find,
    State,
    Twist,
    ending,
    hidden,
    ready,
)

COOLDOWN = "cooldown-"  # with a Detection's id, the key of its tracker
CANCELLED = "The consultant cancels the inject."
STORY_ONLY = Effect(effect="story only")


def start(setup: Setup, step: Step) -> State:
    return State(limit=setup.turns, established=setup.established)


def next_turn(setup: Setup, state: State, move: NextTurn, step: Step) -> State:
    if ready(setup, state):
        require_action_taken(state, "The team tries a Detection before the turn ends.")
    require(not state.inject_due, "Play the inject first.")
    if state.turn >= state.limit:
        return end_last_turn(state, step)
    state = open_turn(state, step).but(acted=False, only_a_test=False, twist=None)
    back = [each for each, turn in state.back_on.items() if turn == state.turn]
    step.announce(f"Turn {state.turn}." + (f" Ready again: {setup.names(back)}." if back else ""))
    return state


def modifiers(setup: Setup, state: State, card: Detection) -> list[Modifier]:
    found = []
    if card.id in state.established:
        found.append(Modifier(label="Established", value=setup.numbers.bonus))
    reads_logs = bool({"log", "logs"} & set(id_key(card.title).split("-")))
    for boost in state.live_boosts:
        if boost.kind == "rolls" or (boost.kind == "logs" and reads_logs):
            label = "better logs" if boost.kind == "logs" else "help"
            found.append(Modifier(label=label, value=boost.amount))
    return found


def check_for(setup: Setup, state: State, card: Detection, *earned: Modifier) -> Check:
    return Check(
        label=card.name,
        target=setup.numbers.target,
        modifiers=(*modifiers(setup, state, card), *earned),
        criticals=True,
        judged=setup.house.justification,
    )


def investigate(setup: Setup, state: State, move: Investigate, step: Step) -> State:
    require_action_left(state)
    card = setup.detection(move.detection)
    back = state.back_on.get(card.id)
    require(not state.cooling(card.id), f"{card.name} is cooling down until turn {back}.")
    require(
        setup.house.justification or not (move.reasoning or move.tool),
        "A bonus for reasoning needs its house rule.",
    )
    found = _would_reveal(setup, state, move, card)
    step.name(f"Investigate with {card.name}")
    check = check_for(setup, state, card, *justification(move.reasoning, move.tool))
    dice = max((each.amount for each in state.live_boosts if each.kind == "dice"), default=1)
    rolls = [step.roll(check, open_odds=True) for _ in range(dice)]
    roll = max(rolls, key=lambda each: each.face)
    result = "failed" if not roll.passed else "found" if found else "nothing"
    state = state.but(
        acted=True,
        twist=None,
        attempts=(*state.attempts, Attempt(detection=card.id, result=result)),
        failures=0 if roll.passed else state.failures + 1,
    )
    if not (roll.passed and setup.house.cool_on_failure):
        state = state.but(back_on={**state.back_on, card.id: state.next_roll + setup.cooldown})
    if not roll.passed:
        step.announce(f"{card.name} fails. Why might it: money, politics, people or technology?")
    elif found:
        state = effects.reveal(state, found, card.name, step)
    else:
        step.announce(f"{card.name} works, but shows none of the hidden attacks.")
    why = _inject_cause(setup, state, roll)
    return _draw_inject(setup, state, why, step) if why and hidden(setup, state) else state


def _would_reveal(setup: Setup, state: State, move: Investigate, card: Detection) -> list[Attack]:
    """One attack or none. The Captain's word overrules the lists."""
    left, slot = hidden(setup, state), move.slot
    if move.reveal is not None:
        slot = find_card(left, move.reveal, "hidden attack").slot
    if slot is None:
        return [attack for attack in left if card.id in attack.detections][:1]
    require(not state.find(slot), "That attack is revealed already.")
    return [attack for attack in left if attack.slot == slot]


def _inject_cause(setup: Setup, state: State, roll: Roll) -> str:
    if roll.face in (1, roll.sides):
        return f"A natural {roll.face} draws an inject."
    if state.failures >= setup.numbers.failures:
        return f"{count(state.failures, 'failure')} in a row draw an inject."
    return ""


def _draw_inject(setup: Setup, state: State, why: str, step: Step) -> State:
    step.announce(why, "warn")
    state = state.but(failures=0, injects=state.injects + 1, inject_due=True)
    if not setup.dealt:
        return state
    deck = state.deck or step.shuffle("injects", setup.injects)
    return state.but(inject=deck[0], deck=deck[1:])


def play_inject(setup: Setup, state: State, move: PlayInject, step: Step) -> State:
    require(state.inject_due, "No inject is owed.")
    require(not (setup.dealt and move.card), "The app has drawn this inject.")
    wanted = state.inject or move.card
    card = find_card(setup.injects.values(), wanted, "inject") if wanted else None
    effect = move.does or (card if card and effects.playable(setup, card) else STORY_ONLY)
    effects.check(setup, effect)
    step.name("Play the inject")
    state = state.but(inject_due=False, inject="")
    if state.cancels_inject:
        step.announce(CANCELLED, "good")
        return _telling(state, CANCELLED).but(cancels_inject=False)
    state = _telling(state, _show(Inject, card, effect, step))
    return effects.run(setup, state, effect, "an inject", step)


def consult(setup: Setup, state: State, move: Consult, step: Step) -> State:
    require(setup.has_consultants, "This game is played without consultants.")
    require_started(state.turn)
    require(not state.consulted, "The team has had its consultant.")
    require(state.called_on != state.turn, "Nobody answered. Call again next turn.")
    card = find_card(setup.consultants.values(), move.card, "consultant") if move.card else None
    effect = move.does or card or Effect()
    effects.check(setup, effect)
    step.name("Call a consultant")
    state = state.but(called_on=state.turn)
    call = Check(label="Call a consultant", target=setup.numbers.target, criticals=True)
    if not step.roll(call, open_odds=True).passed:
        step.announce("Nobody answers. The team may call again next turn.")
        return state
    state = _telling(state, _show(Consultant, card, effect, step))
    return effects.run(setup, state.but(consulted=True), effect, "a consultant", step)


def _telling(state: State, story: str) -> State:
    return state.but(twist=Twist(story=story, finds_before=len(state.finds)))


def _show(kind: type[EffectCard], card: EffectCard | None, effect: Effect, step: Step) -> str:
    """Gives the words that it announced."""
    moment = kind.moment("", effect.rule)
    if card:
        words = card.words if effect is card else f"{card.text} {effect.rule}".strip()
        moment = kind.moment(card.title, words)
    # What it reveals takes the screen.
    reveals = str(effect.effect).startswith("reveal")
    story = f"{moment.title}. {moment.text}"
    step.announce(
        story, turning_point=moment.title, moment=None if reveals else moment, leads=reveals
    )
    return story


def stand_down(setup: Setup, state: State, move: StandDown, step: Step) -> State:
    require(state.only_a_test, "Only the penetration test inject ends a game this way.")
    step.name("End the test")
    step.warn("This ends the game, with neither a win nor a loss.")
    return state.but(stopped="test")


def correct(setup: Setup, state: State, tracker: Tracker, value: int) -> State:
    if tracker.key == "turns":
        return state.but(limit=value)
    if tracker.key == "revealed":
        more = (Find(slot=c.slot, turn=state.turn, by="the Captain") for c in hidden(setup, state))
        return state.but(finds=(*state.finds, *more)[:value])
    if tracker.key.startswith(COOLDOWN):
        detection = tracker.key.removeprefix(COOLDOWN)
        return state.but(back_on={**state.back_on, detection: state.next_roll + value})
    return state.but(**{tracker.key: value})


def status(setup: Setup, state: State) -> Status:
    return team_status(setup.side, state, ending(state))


def rank(setup: Setup, standing: Standing) -> tuple[float, ...]:
    won = standing.outcome == "win"
    return (won, -standing.turn if won else standing.values.get("revealed", 0))


RULES: Mapping[type[Move], MoveRule[Setup, State]] = {
    NextTurn: next_turn,
    EndNow: call_time,
    Investigate: investigate,
    PlayInject: play_inject,
    Consult: consult,
    StandDown: stand_down,
}
