"""How the simulator plays. It never looks at a face-down event."""

from facilitator.engine.moves import Move, NextTurn
from facilitator.games.incident_zero.disaster_recovery import play
from facilitator.games.incident_zero.disaster_recovery.cards import TRUSTS, Action, Meter, Track
from facilitator.games.incident_zero.disaster_recovery.setup import Setup
from facilitator.games.incident_zero.disaster_recovery.state import State

WORDS = (
    "The team keeps Budget back to tell regulators on turn 3 and customers on turn 5, and "
    "negotiates any ransom. It shores up any trust of 25 or less. Otherwise it remediates, then "
    "investigates, then issues statements."
)
FILING_TURN = 3
ALARM = 25
GOALS: tuple[tuple[Track, int], ...] = (
    ("remediation", 30),
    ("investigation", 25),
    ("remediation", 50),
    ("investigation", 50),
)


def policy(setup: Setup, state: State, bonus: bool) -> Move:
    if state.acted or not state.turn:
        return NextTurn()
    can_talk = setup.ransom and state.budget >= setup.ransom.terms["negotiate"].cost
    if can_talk and "negotiate" in play.ransom_choices(setup, state):
        return play.Decide(pick="negotiate")
    card = _choice(setup, state)
    if card is None:
        return play.Act(card=setup.holding_statement)
    justified = bonus and play.can_justify(setup, state)
    return play.Act(card=card.id, justified=justified, tool=justified and setup.house.roll_bonuses)


def _choice(setup: Setup, state: State) -> Action | None:
    numbers, spare = setup.numbers, state.budget
    notices = (
        (setup.actions[numbers.regulator_notice], FILING_TURN),
        (setup.actions[numbers.customer_notice], numbers.notice_turn),
    )
    for notice, turn in notices:
        if not state.completed(notice.id):
            if state.turn >= turn and not play.obstacle(setup, state, notice):
                return notice
            spare -= notice.cost
    shakiest = min(TRUSTS, key=lambda trust: state.meters[trust])
    if state.meters[shakiest] <= ALARM and (card := _best(setup, state, shakiest, spare)):
        return card
    for track, goal in GOALS:
        if state.meters[track] < goal and (card := _best(setup, state, track, spare)):
            return card
    return None


def _best(setup: Setup, state: State, meter: Meter, spare: int) -> Action | None:
    cards = [
        card
        for card in setup.actions.values()
        if card.cost <= spare
        and card.duration == 1
        and getattr(card, meter) > 0
        and not play.obstacle(setup, state, card)
    ]
    return max(cards, key=lambda card: getattr(card, meter), default=None)
