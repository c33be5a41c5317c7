"""What the team does on its turn."""

from facilitator.engine.cards import find_card
from facilitator.engine.errors import Refusal, require
from facilitator.engine.pages import Moment
from facilitator.engine.rolls import Check, justification
from facilitator.engine.step import Step
from facilitator.engine.turns import require_action_left, require_started
from facilitator.engine.words import listed, quoted
from facilitator.games.incident_zero.core import pay
from facilitator.games.incident_zero.disaster_recovery import icons, score
from facilitator.games.incident_zero.disaster_recovery.cards import (
    Action,
    Changes,
    Drag,
    Ransom,
    RansomChoice,
)
from facilitator.games.incident_zero.disaster_recovery.moves import Act, Decide, Review
from facilitator.games.incident_zero.disaster_recovery.phrases import changes_words
from facilitator.games.incident_zero.disaster_recovery.setup import Setup
from facilitator.games.incident_zero.disaster_recovery.state import (
    PlayedAction,
    State,
    change,
    shift,
)

DECISIONS: dict[RansomChoice, str] = {
    "pay": "You pay the ransom",
    "negotiate": "You play for time",
    "refuse": "You refuse to pay",
}


def act(setup: Setup, state: State, move: Act, step: Step) -> State:
    require_action_left(state)
    card = setup.actions.get(move.card) or find_card(setup.actions.values(), move.card, "action")
    if why_not := obstacle(setup, state, card):
        raise Refusal(why_not)
    _check_details(setup, state, move, card)
    step.name(card.title, cost=card.cost)
    due = state.turn + card.duration if card.duration > 1 else state.turn
    if due > state.limit:
        step.warn(f"It would finish on turn {due}, after the game ends, and there is no refund.")
    if card.cost:
        state = shift(state, f"Paid for {card.title}", "team", {"budget": -card.cost})
    play = PlayedAction(
        card=card.id,
        turn=state.turn,
        due=due,
        bonus=_justify(setup, move, step) if move.justified else 0,
        evasive=move.evasive,
        statement=move.statement.strip(),
    )
    if due > state.turn:
        pays = f"It pays off on turn {due}: {changes_words(worth(setup, state, card))}."
        step.announce(
            f"{card.title} is under way, for {card.cost}. It finishes on turn {due}.",
            moment=Moment(
                kind="card",
                title=f"Under way: {card.title}",
                text=pays,
                icon=icons.action_icon(card),
            ),
        )
        state = state.but(in_flight=play)
    else:
        state = complete(setup, state, play, step)
    if play.statement:
        step.announce(f"The team says: {quoted(play.statement, 100)}")
    return state.but(acted=True)


def obstacle(setup: Setup, state: State, card: Action) -> str:
    """Why this card cannot be played, if it cannot."""
    if card.duration > 1 and state.in_flight:
        running = setup.actions[state.in_flight.card].title
        return f"{running} is under way until turn {state.in_flight.due}: one at a time."
    if setup.house.single_use and card.id != setup.holding_statement:
        allowed = setup.scenario.plays.get(card.id, 1)
        if len(state.completed(card.id)) >= allowed:
            return f"{card.title} has been played, and cards are single-use in this game."
    if card.cost > state.budget:
        return f"{card.title} costs {card.cost}, and the team has {state.budget}."
    return ""


def _check_details(setup: Setup, state: State, move: Act, card: Action) -> None:
    numbers = setup.numbers
    require(move.track in (None, card.track), f"{card.title} belongs to the {card.track} track.")
    require(
        card.track == "communication" or not move.statement.strip(),
        "Only a communication action carries a statement.",
    )
    require(
        not move.evasive or card.id == numbers.customer_notice,
        f"Only {setup.actions[numbers.customer_notice].title} can be marked evasive.",
    )
    require(
        not move.tool or setup.house.roll_bonuses,
        "A tool adds to the roll only under the house rule for justification bonuses.",
    )
    if move.justified:
        require(
            card.id != setup.holding_statement, "A Holding Statement has no justification roll."
        )
        require(
            can_justify(setup, state),
            f"There is no justification while Executives are under {numbers.justification_needs}.",
        )


def can_justify(setup: Setup, state: State) -> bool:
    return state.meters["executives"] >= setup.numbers.justification_needs


def _justify(setup: Setup, move: Act, step: Step) -> int:
    bonuses = setup.house.roll_bonuses
    check = Check(
        label=f"Bonus roll for an extra {setup.numbers.justified_advance}",
        target=setup.numbers.target,
        modifiers=tuple(justification(bonuses, move.tool)),
        judged=bonuses,
    )
    if step.roll(check, open_odds=True).passed:
        return setup.numbers.justified_advance
    step.announce("No bonus, but the action itself still works.")
    return 0


def complete(setup: Setup, state: State, play: PlayedAction, step: Step) -> State:
    card = setup.actions[play.card]
    changes, notes = _dragged(setup, state, card.changes)
    if play.bonus:
        changes[card.track] = changes.get(card.track, 0) + play.bonus
        notes.append(f"+{play.bonus} justified")
    cause = card.title + (" finishes" if play.due > play.turn else "")
    if notes:
        cause += f" ({', '.join(notes)})"
    notices = {setup.numbers.customer_notice: "Customers told"}
    notices[setup.numbers.regulator_notice] = "Regulators told"
    point = "" if state.completed(card.id) else notices.get(card.id, "")
    title = f"Finished: {card.title}" if play.due > play.turn else card.title
    moment = Moment(kind="card", title=title, icon=icons.action_icon(card))
    state = change(state, cause, "team", changes, step, turning_point=point, moment=moment)
    return state.but(done=(*state.done, play))


def drags(setup: Setup, state: State) -> list[Drag]:
    """The scenario's brakes that still apply."""
    return [
        drag
        for drag in setup.scenario.drags
        if not (drag.until_decided and (state.ransom or not setup.ransom))
        and not (drag.until_reached and state.highest.get(drag.track, 0) >= drag.until_reached)
    ]


def worth(setup: Setup, state: State, card: Action) -> Changes:
    """What it would change if it finished now."""
    return _dragged(setup, state, card.changes)[0]


def stuck(setup: Setup, state: State) -> bool:
    """True when the Budget pays for no card."""
    cards = (card for card in setup.actions.values() if card.id != setup.holding_statement)
    return all(card.cost > state.budget for card in cards)


def _dragged(setup: Setup, state: State, printed: Changes) -> tuple[Changes, list[str]]:
    numbers, changes, notes = setup.numbers, dict(printed), []
    for drag in drags(setup, state):
        advance = changes.get(drag.track, 0)
        cut = max(numbers.least_advance, advance - numbers.cut)
        slowed = advance // 2 if drag.kind == "halved" else cut
        if slowed < advance:
            changes[drag.track] = slowed
            notes.append(f"{drag.track} {drag.kind} by the scenario")
    return changes, notes


def ransom_choices(setup: Setup, state: State) -> tuple[RansomChoice, ...]:
    """What is still open to the team."""
    ransom, allowed = setup.ransom, setup.scenario.ransom_choices
    if not ransom:
        return ()
    if state.ransom is None:
        return allowed if state.turn <= ransom.last_turn else ()
    talking = state.ransom == "negotiate" and not state.published_on
    reopened = setup.house.pay_after_talks and talking and state.turn > ransom.last_turn
    return ("pay",) if reopened and "pay" in allowed else ()


def decide(setup: Setup, state: State, move: Decide, step: Step) -> State:
    if (ransom := setup.ransom) is None:
        raise Refusal("Nobody has demanded a ransom in this game.")
    require_started(state.turn)
    choices = ransom_choices(setup, state)
    require(choices, f"The ransom is decided once, by turn {ransom.last_turn}, and that is past.")
    require(move.pick in choices, f"Here the team can only {listed(choices, 'or')}.")
    terms, name = ransom.terms[move.pick], f"Ransom: {move.pick}"
    pay(state.budget, terms.cost, f"To {move.pick}")
    step.name(name, cost=terms.cost)
    state = shift(state, name, "team", {"budget": -terms.cost})
    state = state.but(ransom=move.pick, ransom_turn=state.turn)
    if terms.published_on is None:
        return _buy_keys(setup, state, ransom, step)
    price = f", for {terms.cost}" if terms.cost else ""
    step.announce(
        f"The team chooses to {move.pick}{price}. The data will "
        f"be published on turn {terms.published_on}. Reputation {terms.reputation:+}.",
        "warn",
        turning_point=name,
        moment=_ransom_moment(ransom, move.pick),
    )
    return state


def _ransom_moment(ransom: Ransom, choice: RansomChoice) -> Moment:
    terms = ransom.terms[choice]
    leak = f"The data leaks on turn {terms.published_on}." if terms.published_on else "No leak."
    text = f"Reputation {terms.reputation:+}. {leak}"
    return Moment(kind="card", title=DECISIONS[choice], text=text, icon=icons.RANSOM_ICONS[choice])


def _buy_keys(setup: Setup, state: State, ransom: Ransom, step: Step) -> State:
    terms = ransom.terms["pay"]
    step.announce(
        f"The team pays {terms.cost}, and nothing is published. Reputation {terms.reputation:+}.",
        "warn",
        turning_point="Ransom paid",
        moment=_ransom_moment(ransom, "pay"),
    )
    check = Check(label="Decryption keys", target=ransom.keys_target)
    if not step.roll(check, open_odds=True).passed:
        step.announce("The keys do not work, and the money is gone.", "bad")
        return state
    changes, notes = _dragged(setup, state, {"remediation": ransom.keys_advance})
    cause = "The keys work" + (f" ({', '.join(notes)})" if notes else "")
    return change(state, cause, "team", changes, step).but(keys_worked=True)


def review(setup: Setup, state: State, move: Review, step: Step) -> State:
    numbers = setup.numbers
    require(setup.instant_replay, "A review needs the Instant Replay variant.")
    require(not state.reviewed, "The team has had its review.")
    require(state.turn == state.limit and state.acted, "A review follows the last turn's action.")
    require(
        score.reputation(setup, state) >= numbers.review_needs,
        f"A review needs Reputation {numbers.review_needs} or more.",
    )
    pay(state.budget, numbers.review_cost, "A review")
    step.name("Instant Replay", cost=numbers.review_cost)
    also = "Go back over the attack together; the score stands."
    state = change(state, "Review", "team", {"budget": -numbers.review_cost}, step, also=also)
    return state.but(reviewed=True)
