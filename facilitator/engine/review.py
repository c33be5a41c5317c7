"""One game in a manager's words. It holds only what the table's own players know."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Gauge:
    """A figure, on the scale that gives it meaning."""

    key: str  # of the tracker that holds it, so that a table played on paper has it too
    label: str
    value: int
    most: int
    marks: tuple[tuple[int, str], ...] = ()  # the rules' own thresholds
    capped: bool = True  # False where `most` is only the end of the scale
    side: str = ""  # where sides share the table

    @property
    def words(self) -> str:
        return f"{self.value} of {self.most}" if self.capped else str(self.value)


@dataclass(frozen=True)
class Review:
    """Plain sentences, the weightiest first, with no card id or die roll in them.

    Teams that earn the same sentence are listed together, so figures belong in the summary.
    """

    summary: str = ""
    standard: str = ""  # what the rules ask for a win
    gauges: tuple[Gauge, ...] = ()  # teams are compared on the first
    went_well: tuple[str, ...] = ()
    to_improve: tuple[str, ...] = ()
    next_actions: tuple[str, ...] = ()
    simulate: bool = False  # the bot's play of the same set-up makes a fair benchmark
    picture: str = "The table"  # the heading over the game's scene
