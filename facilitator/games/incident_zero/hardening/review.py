"""What the debrief's first page says of one game."""

from facilitator.engine.review import Gauge, Review
from facilitator.engine.words import count, listed
from facilitator.games.incident_zero.cards import VECTORS
from facilitator.games.incident_zero.hardening import scoring, strikes
from facilitator.games.incident_zero.hardening.setup import Setup
from facilitator.games.incident_zero.hardening.state import State


def review(setup: Setup, state: State) -> Review:
    numbers, points, have = setup.numbers, scoring.score(setup, state), scoring.counts(state)
    held, through = (
        [setup.tactics[attack.card].title for attack in state.attacks if attack.result == result]
        for result in ("defended", "failed")
    )
    well = [f"Stopped {title}." for title in held[:2]]
    improve = [f"Did not stop {title}." for title in through[:2]]
    actions = [f"Find out which real controls would stop {title}." for title in through[:1]]
    covered = strikes.covered(setup, state)
    if gaps := [name for vector, name in VECTORS.items() if vector not in covered]:
        improve.append(f"Had no defense against {listed(gaps, 'or')} attacks.")
        actions.append("List the defenses in place for each kind of attack, and mark the gaps.")
    else:
        well.append("Had a defense against every kind of attack.")
    if have["defenses"] >= numbers.winning_defenses:
        well.append(f"Built at least {numbers.winning_defenses} layers of defense.")
    else:
        improve.append(f"Built fewer than the {numbers.winning_defenses} defenses needed to win.")
    if have["playbooks"]:
        well.append("Planned its response in a playbook.")
        actions.append("Turn one playbook from the game into a real procedure, and test it.")
    elif setup.playbooks:
        improve.append("Wrote no playbook for responding to an attack.")
        actions.append("Write a one-page playbook for the most likely attack.")
    bands = tuple((least, name) for name, least in numbers.bands.items() if least)
    tested = "No attack had yet put its security to the test."
    if attacks := len(held) + len(through):
        tested = (
            f"A simulated penetration test completed {count(attacks, 'attack')}, and the team "
            f"stopped {len(held) or 'none'}."
        )
    built = count(have["defenses"], "defense") if have["defenses"] else "no defense"
    return Review(
        summary=(
            f"The team put {built} in place. {tested} Its Security "
            f"Score of {points} is rated {scoring.band(numbers, points)}."
        ),
        standard=(
            f"To win, a team scores {numbers.winning_score}, has {numbers.winning_defenses} "
            f"defenses and stops {'half' if setup.house.half_wins else 'most'} of the attacks."
        ),
        gauges=(Gauge("score", "Security Score", points, 100, bands, capped=False),),
        went_well=tuple(well),
        to_improve=tuple(improve),
        next_actions=tuple(actions),
        simulate=True,
        picture="The defenses as built",
    )
