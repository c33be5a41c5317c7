"""What the debrief's first page says of one game."""

from facilitator.engine.review import Gauge, Review
from facilitator.engine.words import count, listed
from facilitator.games.backdoors_breaches.setup import Setup
from facilitator.games.backdoors_breaches.state import State


def review(setup: Setup, state: State) -> Review:
    seats, start = list(zip(setup.sides, state.players, strict=True)), setup.rp
    well, improve, actions = [], [], []
    if defenders := listed(side for side, player in seats if player.removed):
        well.append(f"{defenders} detected attacks and removed them.")
    if thieves := listed(side for side, player in seats if player.stolen):
        well.append(f"{thieves} turned an attack into stolen resources.")
    if passive := listed(side for side, player in seats if not player.removed):
        improve.append(f"{passive} removed no attack.")
    left = [c.title for _, p in seats for chain in p.chains for c in chain if c and c.title]
    if left := list(dict.fromkeys(left)):
        improve.append(f"Attacks were left in place, such as {listed(left[:2])}.")
        actions.append(f"Find out which logs and alerts would show {left[0]}.")
    actions.append("List the detection tools in real use, and the attacks that none would see.")
    stolen = sum(player.stolen for player in state.players)
    removed = sum(player.removed for player in state.players)
    most = max(start, *(player.rp for player in state.players))
    return Review(
        summary=(
            f"{count(len(seats), 'player')} built attacks on each other, and paid for the tools to "
            f"detect them. In {count(state.turn, 'turn')} they stole "
            f"{count(stolen, 'resource point')} and removed {count(removed, 'attack')}."
        ),
        standard=f"Each player starts with {start} resource points, and is out on losing them all.",
        gauges=tuple(
            Gauge("rp", "Resource points", p.rp, most, ((start, "Start"),), False, side)
            for side, p in seats
        ),
        went_well=tuple(well),
        to_improve=tuple(improve),
        next_actions=tuple(actions),
        picture="Where each player stands",
    )
