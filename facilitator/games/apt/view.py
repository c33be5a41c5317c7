"""What the board shows. Every audience gets the same: a hand is on it only in an open game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from facilitator.engine.cards import Face
from facilitator.engine.pages import Audience
from facilitator.engine.secrets import Secrets
from facilitator.engine.trackers import Tracker
from facilitator.games.apt import (
    tracking,
)
from facilitator.games.apt.cards import Control, Project, Threat, Vuln
from facilitator.games.apt.piles import stack_words
from facilitator.games.apt.setup import (
    AptContent,
    Setup,
)
from facilitator.games.apt.state import Phase, State, ending


@dataclass(frozen=True)
class StackView:
    name: str
    height: int
    attacked: bool


@dataclass(frozen=True)
class HeldCard:
    id: str
    title: str
    kind: Literal["project", "threat", "control"]
    copies: int


@dataclass(frozen=True)
class PlayerView:
    name: str
    role: Literal["", "attacker", "attacked", "winner"]
    initiatives: int
    projects: int
    stacks: tuple[StackView, ...]
    unrecorded: int
    backdoor_owner: str  # empty where there is none
    backdoor_stack: str
    lost_turns: int
    cards: int
    hand: tuple[HeldCard, ...] | None
    totals: tuple[tuple[str, int], ...]
    trackers: tuple[Tracker, ...]  # so that a click on a number can correct it


@dataclass(frozen=True)
class RowsView:
    seats: tuple[PlayerView, ...]
    goal: int
    set_size: int
    phase: Phase | None  # None before the first turn and after the last
    threat: str  # the one that awaits an answer
    draw_pile: int
    vuln_pile: int | None  # None where vulns are not recorded
    dealt: bool
    known: bool


def board(setup: Setup, state: State, audience: Audience) -> RowsView:
    outcomes, result = ending(setup, state)
    playing = bool(state.turn) and not result
    seats = (
        _seat(setup, state, seat, playing, outcomes[side] == "win")
        for seat, side in enumerate(setup.sides)
    )
    return RowsView(
        seats=tuple(seats),
        goal=setup.numbers.initiatives,
        set_size=setup.set_size,
        phase=state.phase if playing else None,
        threat=state.strike.title if state.strike and playing else "",
        draw_pile=len(state.draw_pile),
        vuln_pile=len(state.vuln_pile) if setup.track_vulns else None,
        dealt=setup.dealt,
        known=setup.known,
    )


def _seat(setup: Setup, state: State, seat: int, playing: bool, winner: bool) -> PlayerView:
    player, backdoor = state.players[seat], state.players[seat].backdoor
    strike = state.strike if playing and state.strike and state.strike.target == seat else None
    attacking = playing and seat == state.active
    return PlayerView(
        name=setup.sides[seat],
        role="winner" if winner else "attacked" if strike else "attacker" if attacking else "",
        initiatives=player.initiatives,
        projects=player.projects,
        stacks=tuple(
            StackView(each.name, each.height, strike is not None and strike.vuln == each.name)
            for each in player.stacks
        ),
        unrecorded=player.unnamed if setup.track_vulns else 0,
        backdoor_owner=setup.sides[backdoor.owner] if backdoor else "",
        backdoor_stack=stack_words(backdoor.stack) if backdoor and backdoor.stack else "",
        lost_turns=player.lost_turns,
        cards=len(player.hand),
        hand=_hand(setup, player.hand) if setup.open_hands else None,
        totals=(("Laid", player.laid), ("Stolen", player.stolen), ("Lost", player.lost)),
        trackers=tuple(tracking.trackers_of(setup, state, seat)),
    )


def _hand(setup: Setup, hand: tuple[str, ...]) -> tuple[HeldCard, ...]:
    deck = setup.deck
    projects = [card for card in hand if card in deck.projects]
    held = [HeldCard(projects[0], "Project", "project", len(projects))] if projects else []
    held += [
        HeldCard(card, deck.card(card).title, "threat" if card in deck.threats else "control", n)
        for card, n in sorted(Counter(hand).items())
        if card not in deck.projects
    ]
    return tuple(held)


def faces(content: AptContent) -> Sequence[Face]:
    cards: list[Vuln | Threat | Control | Project]
    cards = [*content.vulns, *content.threats, *content.controls, *content.projects]
    return [card.face() for card in cards]


def secrets(setup: Setup, state: State) -> Secrets:
    if not setup.dealt or setup.open_hands:
        return Secrets()
    players = zip(setup.sides, state.players, strict=True)
    return Secrets(
        hands={side: [setup.deck.card(c).face() for c in each.hand] for side, each in players}
    )
