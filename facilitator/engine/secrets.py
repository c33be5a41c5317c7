"""What a table is hiding at present."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from facilitator.engine.cards import Face


@dataclass(frozen=True)
class Secrets:
    undiscovered: tuple[str, ...] = ()  # the ids of cards that the players have yet to meet
    tip_offs: tuple[str, ...] = ()  # of cards that they know, which would help a team racing them
    hands: Mapping[str, Sequence[Face]] = field(default_factory=dict)  # by their only viewer

    @property
    def cards(self) -> set[str]:
        """The ids of all that somebody at the table may not see."""
        return {*self.undiscovered, *(face.id for hand in self.hands.values() for face in hand)}
