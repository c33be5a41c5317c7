"""What a table is hiding at present."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from facilitator.engine.cards import Face


@dataclass(frozen=True)
class Secrets:
    """Each is a card's id or, for an answer that is on no card, an `answer_id`."""

    undiscovered: tuple[str, ...] = ()  # what the players have yet to meet
    tip_offs: tuple[str, ...] = ()  # what they know, and would help a team racing them
    hands: Mapping[str, Sequence[Face]] = field(default_factory=dict)  # by their only viewer

    @property
    def hidden(self) -> set[str]:
        """All that somebody at the table may not see."""
        return {*self.undiscovered, *(face.id for hand in self.hands.values() for face in hand)}


def answer_id(about: str, which: object) -> str:
    """For a clue or a verdict."""
    return f"{about}/{which}"
