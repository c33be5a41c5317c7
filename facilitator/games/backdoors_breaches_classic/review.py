"""What the debrief's first page says of one game."""

from facilitator.engine.review import Gauge, Review
from facilitator.engine.words import count, listed
from facilitator.games.backdoors_breaches.cards import SLOTS
from facilitator.games.backdoors_breaches_classic.setup import Setup
from facilitator.games.backdoors_breaches_classic.state import State, ending, hidden


def review(setup: Setup, state: State) -> Review:
    found, steps = len(state.finds), len(SLOTS)
    missed = hidden(setup, state) if ending(state)[0] else []
    well, improve, actions = [], [], []
    if found == steps:
        well.append("Traced the attack from the way in to the way out.")
    elif found:
        titles = (card.title for card in setup.attacks if state.find(card.slot))
        well.append(f"Uncovered {listed(titles)}.")
    if worked := state.tried("found"):
        well.append(f"Found evidence with {setup.detections[worked[0]].title}.")
    if missed:
        improve.append(f"Did not uncover {listed(card.title for card in missed)}.")
        actions.append(f"Find out which logs and alerts would show {missed[0].title}.")
    if failed := state.tried("failed"):
        title = setup.detections[failed[0]].title
        improve.append(f"Could not rely on {title} when it was needed.")
        actions.append(f"Write down how {title} is done, and practise it.")
    if len(state.tried("nothing")) > 1:
        improve.append("Spent several turns looking where the attack had left no trace.")
    actions.append("Decide whether this attack could happen here, and pick one thing to improve.")
    return Review(
        summary=(
            f"The team investigated a simulated attack of four steps. It uncovered "
            f"{found or 'none'} of them in {count(state.turn, 'turn')}."
        ),
        standard=f"To win, a team uncovers all four steps within {count(state.limit, 'turn')}.",
        gauges=(Gauge("revealed", "Steps uncovered", found, steps, ((steps, "Win"),)),),
        went_well=tuple(well),
        to_improve=tuple(improve),
        next_actions=tuple(actions),
        simulate=setup.lists_known,
        picture="How far the team got",
    )
