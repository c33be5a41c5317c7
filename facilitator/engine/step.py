"""What a ruleset may do while it applies one move: roll, shuffle and say what happened."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from facilitator.engine.chance import Chance, Item
from facilitator.engine.errors import require
from facilitator.engine.pages import Line, Moment, Tone
from facilitator.engine.rolls import Check, Roll


class DieNeeded(Exception):
    """Stops a preview at the first die that has no typed face."""

    def __init__(self, check: Check, open_odds: bool) -> None:
        self.check = check
        self.open_odds = open_odds


class Step:
    """Refuse before rolling: a preview stops at the first die, and must have met every refusal."""

    def __init__(
        self,
        chance: Chance,
        *,
        dice_stream: str = "dice",
        faces: Sequence[int] = (),
        preview: bool = False,
        rivals: Callable[[], Sequence[Any]] = tuple,
    ) -> None:
        self.rivals_seen: Sequence[Any] | None = None
        self.label = ""
        self.cost = 0
        self.warning = ""
        self.skips = False
        self.turning_point = ""
        self.rolls: list[Roll] = []
        self.lines: list[Line] = []
        self._chance = chance
        self._dice_stream = dice_stream
        self._faces = faces
        self._preview = preview
        self._rivals = rivals

    def rivals(self) -> Sequence[Any]:
        """The states of the other teams on this set-up."""
        self.rivals_seen = self._rivals()
        return self.rivals_seen

    def name(self, label: str, *, cost: int = 0) -> None:
        """Names the move for Undo and the log. Players see it."""
        self.label = label
        self.cost += cost

    def warn(self, text: str) -> None:
        """Shown before a legal move that the facilitator may regret. It holds no secret."""
        self.warning = text

    def remind(self, text: str) -> None:
        """Warns that this passes over something still to be done, which a race then waits for."""
        self.warning, self.skips = text, True

    def announce(
        self,
        text: str,
        tone: Tone = "plain",
        *,
        turning_point: str = "",
        moment: Moment | None = None,
        leads: bool = False,
    ) -> None:
        """Tells the players. A turning point is a few words that mark the debrief's chart."""
        self.lines.append(Line(text=text, public=True, tone=tone, moment=moment, leads=leads))
        self.turning_point = turning_point or self.turning_point

    def confide(self, text: str) -> None:
        """Tells the facilitator alone."""
        self.lines.append(Line(text=text))

    def roll(self, check: Check, *, open_odds: bool = False) -> Roll:
        """Rolls in the open. Players see the odds beforehand only with `open_odds`."""
        typed = len(self.rolls) < len(self._faces)
        if typed:
            face = self._faces[len(self.rolls)]
            require(
                1 <= face <= check.sides,
                f"A d{check.sides} has no face {face}. Use 1 to {check.sides}.",
            )
        elif self._preview:
            raise DieNeeded(check, open_odds)
        else:
            face = self._chance.die(self._dice_stream, check.sides)
        roll = Roll(**check.__dict__, face=face, typed=typed)
        self.rolls.append(roll)
        self._announce_roll(roll)
        return roll

    def _announce_roll(self, roll: Roll) -> None:
        self.announce(roll.told(), roll.tone)

    def shuffle(self, deck: str, items: Iterable[Item]) -> tuple[Item, ...]:
        return self._chance.shuffle(f"deck/{deck}", items)

    def draw(
        self, name: str, deck: tuple[str, ...], discards: tuple[str, ...], number: int
    ) -> tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...]]:
        """The cards drawn, the deck and the discards, which refill a deck that runs out."""
        if len(deck) < number and discards:
            deck, discards = deck + self.shuffle(name, discards), ()
        return deck[:number], deck[number:], discards
