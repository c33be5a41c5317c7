"""Both modes' score tables are data, and this reads a network against them."""

from dataclasses import dataclass

from facilitator.engine.model import Frozen
from facilitator.games.incident_zero.network_building.network import Fact


class ScoreLine(Frozen):
    label: str
    points: int
    needs: tuple[Fact, ...] = ()
    any_of: tuple[Fact, ...] = ()
    lacks: Fact | None = None
    remote_work: bool = False  # only once a remote-work requirement has been drawn

    def applies(self, facts: frozenset[Fact], remote_work: bool) -> bool:
        return (
            facts.issuperset(self.needs)
            and not (self.any_of and facts.isdisjoint(self.any_of))
            and self.lacks not in facts
            and (remote_work or not self.remote_work)
        )


class Band(Frozen):
    least: int
    points: int


class ScoreCategory(Frozen):
    key: str
    title: str
    most: int
    lines: tuple[ScoreLine, ...] = ()
    bands: tuple[Band, ...] = ()  # of Budget left, lowest first
    halved_at: int | None = None  # missed requirements

    def table(self) -> str:
        """Every way to score in it, for the printed page."""
        items = [f"{line.label} {line.points:+}" for line in self.lines]
        for band, above in zip(self.bands, (*self.bands[1:], None), strict=False):
            span = f"{band.least} or more" if above is None else f"{band.least}-{above.least - 1}"
            items.append(f"{span.replace('0-0', '0')} left: {band.points}")
        if self.halved_at:
            items.append(f"halved with {self.halved_at} or more requirements missed")
        return "; ".join(items)


class Tier(Frozen):
    least: int
    title: str
    success: bool


@dataclass(frozen=True)
class Scored:
    key: str
    title: str
    most: int
    items: tuple[tuple[str, int], ...]
    to_fix: int = 0  # the points among those that are lost only until something is built

    @property
    def points(self) -> int:
        return sum(points for _, points in self.items)

    @property
    def working(self) -> str:
        return ", ".join(f"{label} {points:+}" for label, points in self.items) or "Nothing"


@dataclass(frozen=True)
class Score:
    parts: tuple[Scored, ...]
    card_points: int

    @property
    def design(self) -> int:
        """The score tables alone, which is all that a tier looks at."""
        return sum(part.points for part in self.parts)

    @property
    def most(self) -> int:
        return sum(part.most for part in self.parts)

    @property
    def total(self) -> int:
        return self.design + self.card_points

    @property
    def to_fix(self) -> int:
        return sum(part.to_fix for part in self.parts)

    @property
    def working(self) -> str:
        """Why it stands where it does, which at first is below 0."""
        terms = [f"{self.design - self.to_fix} earned"]
        if self.to_fix:
            terms.append(f"{self.to_fix} for gaps")
        if self.card_points:
            terms.append(f"{self.card_points:+} cards")
        return ", ".join(terms)


def scored(
    part: ScoreCategory, facts: frozenset[Fact], budget: int, missed: int, *, remote_work: bool
) -> Scored:
    items = [(line.label, line.points) for line in part.lines if line.applies(facts, remote_work)]
    to_fix = sum(points for _, points in items if points < 0)
    if part.bands:
        points = [band.points for band in part.bands if budget >= band.least][-1]
        items.append((f"{budget} left", points))
        if part.halved_at and missed >= part.halved_at:
            items.append((f"halved for {missed} misses", points // 2 - points))
    return Scored(part.key, part.title, part.most, tuple(items), to_fix)
