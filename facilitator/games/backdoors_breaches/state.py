"""A position, and what follows from it. Players are referred to by seat, counted from 0."""

from typing import Any, Literal, TypeVar

from facilitator.engine.errors import Refusal, require
from facilitator.engine.model import Frozen, one_of
from facilitator.engine.record import Outcome
from facilitator.engine.words import listed, quoted
from facilitator.games.backdoors_breaches.cards import SLOTS, EffectKind, FurtherEffect
from facilitator.games.backdoors_breaches.setup import Setup

RollKind = Literal["attack", "defense", "prep"]
Item = TypeVar("Item")
UNSEEN = ""  # stands for a physical card in a deck, a burn pile or a row of traps


class Atk(Frozen):
    """An ATK in play. A physical one is blank until the referee names it."""

    id: str = ""
    title: str = ""
    lists: tuple[str, ...] = ()  # Detections, by key


Chain = tuple[Atk | None, ...]
EMPTY: Chain = (None,) * len(SLOTS)


class Tool(Frozen):
    name: str
    key: str
    cooldown: int = 0


class Boost(Frozen):
    roll: RollKind
    amount: int
    turns: int  # of its holder's
    source: str


class Player(Frozen):
    """A player who is out keeps their cards here, out of play, so a correction can restore them."""

    rp: int
    deck: tuple[str, ...]
    chains: tuple[Chain, ...]  # by the target's seat
    burned: tuple[str, ...] = ()
    traps: tuple[str, ...] = ()
    toolbox: tuple[Tool, ...] = ()
    boosts: tuple[Boost, ...] = ()
    lost_turns: int = 0
    decked: bool = False
    forfeit: int = 0  # the RP that went to the Bank when they could not draw
    traps_set: int = 0
    stolen: int = 0
    spent: int = 0
    removed: int = 0

    @property
    def out(self) -> bool:
        return self.rp <= 0 or self.decked


class Effect(Frozen):
    kind: EffectKind
    owner: int
    amount: int = 1
    turns: int = 1
    source: str = ""  # the card's title
    slot: int | None = None  # counted from 0
    detection: str = ""
    also: tuple[FurtherEffect, ...] = ()  # what the card does next


class Run(Frozen):
    """An action that has another roll in it."""

    kind: Literal["attack", "steal", "defend"]
    opponent: int
    detection: str = ""


class Phase(Frozen):
    """How far the present turn has gone."""

    lost: bool = False
    prepared: bool = False
    played: str = ""  # the id of a known PREP card that was rolled for
    unexplained: bool = False  # a PREP card worked, and the app has not been told how
    owed: Effect | None = None  # waiting to be aimed
    buys: int = 1
    discount: int = 0
    actions: int = 1
    acted: bool = False
    run: Run | None = None
    deployed: tuple[str, ...] = ()


class State(Frozen):
    players: tuple[Player, ...]
    # Dealt ATK ids by owner, then slot. Cards in play stay listed, and a draw passes over them.
    stacks: tuple[tuple[tuple[str, ...], ...], ...] = ()
    turn: int = 0
    round: int = 0
    seat: int = 0
    starter: int = 0
    last_round: bool = False
    stopped: Literal["", "last-round", "no-cards", "bell"] = ""
    phase: Phase = Phase()

    @property
    def player(self) -> Player:
        return self.players[self.seat]

    @property
    def survivors(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.out]

    @property
    def idle(self) -> bool:
        """Nobody has a turn to play just now."""
        return not self.turn or self.phase.lost or self.player.out

    @property
    def prep_due(self) -> bool:
        return not (self.phase.prepared or self.idle) and bool(self.player.deck)

    @property
    def owed(self) -> Effect | None:
        owed = self.phase.owed
        return owed if owed and not self.players[owed.owner].out else None

    @property
    def run(self) -> Run | None:
        """A card or a correction can leave a run with nothing to roll for."""
        run = self.phase.run
        if run is None or self.idle or self.players[run.opponent].out:
            return None
        if run.kind == "defend":
            return run if any(self.chain(run.opponent, self.seat)) else None
        return run if all(self.chain(self.seat, run.opponent)) == (run.kind == "steal") else None

    def opponents(self, seat: int) -> list[int]:
        return [at for at, player in enumerate(self.players) if at != seat and not player.out]

    def chain(self, owner: int, target: int) -> Chain:
        gone = self.players[owner].out or self.players[target].out
        return EMPTY if gone else self.players[owner].chains[target]

    def aimed_at(self, target: int) -> list[tuple[int, int, Atk]]:
        """Each ATK's owner, slot and card."""
        return [
            (owner, slot, card)
            for owner in self.opponents(target)
            for slot, card in enumerate(self.chain(owner, target))
            if card
        ]

    def usable(self, tool: Tool) -> bool:
        """A deployed Detection serves for the whole turn, extra actions included."""
        return not tool.cooldown or tool.name in self.phase.deployed

    def with_player(self, seat: int, **changes: Any) -> "State":
        return self.but(players=swapped(self.players, seat, self.players[seat].but(**changes)))

    def with_phase(self, **changes: Any) -> "State":
        return self.but(phase=self.phase.but(**changes))


def swapped(items: tuple[Item, ...], place: int, item: Item) -> tuple[Item, ...]:
    return (*items[:place], item, *items[place + 1 :])


def length(chain: Chain) -> int:
    return sum(map(bool, chain))


def drawn(setup: Setup, state: State) -> tuple[str, ...]:
    return state.player.deck[: setup.numbers.draw] if setup.dealt and state.prep_due else ()


def opponent_seat(setup: Setup, state: State, seat: int, name: str | None) -> int:
    others = state.opponents(seat)
    if name is None:
        require(len(others) == 1, "Say which opponent.")
        return others[0]
    if name not in setup.sides:
        raise Refusal(f"There is no player {quoted(name)}.{one_of(name, setup.sides)}")
    require(name != setup.sides[seat], f"{name} must pick an opponent.")
    require(setup.sides.index(name) in others, f"{name} is out of the game.")
    return setup.sides.index(name)


def find_tool(setup: Setup, state: State, seat: int, name: str) -> Tool:
    toolbox = state.players[seat].toolbox
    found = [tool for tool in toolbox if tool.name.casefold() == name.casefold()]
    found = found or [tool for tool in toolbox if tool.key == setup.detection_key(name)]
    require(found, f"{setup.sides[seat]} has no Detection {quoted(name)}.")
    return found[0]


def ending(setup: Setup, state: State) -> tuple[dict[str, Outcome | None], str]:
    left = state.survivors
    if len(left) > 1 and not state.stopped:
        return {s: None if seat in left else "loss" for seat, s in enumerate(setup.sides)}, ""
    most = max((state.players[seat].rp for seat in left), default=0)
    winners = [setup.sides[seat] for seat in left if state.players[seat].rp == most]
    outcomes: dict[str, Outcome | None] = {
        s: "win" if s in winners else "loss" for s in setup.sides
    }
    if len(left) < 2:
        return outcomes, f"{winners[0]} is the last one standing." if left else "Everyone is out."
    why = {"bell": "Time is up", "no-cards": "Every deck is empty"}
    verb = "wins" if len(winners) == 1 else "share the win"
    opening = why.get(state.stopped, "The last round is over")
    return outcomes, f"{opening}: {listed(winners)} {verb} with {most} RP."
