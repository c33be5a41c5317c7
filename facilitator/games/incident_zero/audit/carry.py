"""What an audit leaves behind for later modules."""

from dataclasses import dataclass

from facilitator.engine.words import listed
from facilitator.games.incident_zero.audit.cards import Domain
from facilitator.games.incident_zero.audit.results import results
from facilitator.games.incident_zero.audit.setup import Setup, known
from facilitator.games.incident_zero.audit.state import State
from facilitator.games.incident_zero.cards import VECTORS, Vector


@dataclass(frozen=True)
class CarryOver:
    subject: str
    failed: tuple[Domain, ...]  # each holds its own `response`, `vector` and `recovery`
    detection_stars: int | None  # None until that verdict is revealed
    detection_bonus: int  # to Investigate, under the house rule
    barred: dict[str, str]  # a later module's card id, and the remediation that bars it
    averted: tuple[str, ...]  # the barred cards, in words
    raw_penalty: int
    recovery_penalty: int  # capped
    recovery_budget: int  # before Disaster Recovery's other adjustments

    @property
    def investigate(self) -> int:
        return self.detection_bonus + sum(d.response for d in self.failed if d.vector is None)

    @property
    def deploy(self) -> dict[Vector, int]:
        return {d.vector: d.response for d in self.failed if d.vector}

    def lines(self) -> list[str]:
        rolls = [f"{self.investigate:+} to Investigate"] if self.investigate else []
        for value in sorted(set(self.deploy.values())):
            vectors = (VECTORS[vector] for vector, each in self.deploy.items() if each == value)
            rolls.append(f"{value:+} to {listed(vectors)} defenses")
        recovery = f"Disaster Recovery: starts with {self.recovery_budget} Budget"
        if self.raw_penalty > self.recovery_penalty:
            recovery += f" (-{self.raw_penalty}, capped at -{self.recovery_penalty})"
        elif self.raw_penalty:
            recovery += f" (-{self.raw_penalty})"
        lines = [f"Incident Response: {'; '.join(rolls) or 'no modifier'}.", f"{recovery}."]
        return lines + ([f"Averted: {listed(self.averted)}."] if self.barred else [])


def carry_over(setup: Setup, state: State, subject: str | None = None) -> CarryOver | None:
    """The revealed gaps that remain after remediation. A debate carries nothing.

    `subject` is a sample's key in the sample audits and a team's name in a cross-audit. Left out,
    it is the first subject.
    """
    keys = [each.key for each in setup.subjects]
    if not keys:
        return None
    place = 0 if subject is None else keys.index(known(subject, keys, "subject"))
    shown, numbers = results(setup, state, place), setup.numbers
    failed = tuple(each.domain for each in shown if not each.passes)
    stars = next((each.stars for each in shown if each.domain.key == "detection"), None)
    earned = setup.house.detection_bonus and stars == numbers.most_stars
    raw = sum(domain.recovery for domain in failed)
    penalty = min(raw, numbers.recovery_cap)
    bought = [card for card in setup.remediations if card.id in state.bought]
    return CarryOver(
        subject=setup.subjects[place].title,
        failed=failed,
        detection_stars=stars,
        detection_bonus=numbers.detection_bonus if earned else 0,
        barred={barred: card.title for card in bought for barred in card.bars},
        averted=tuple(card.barred_words for card in bought if card.bars),
        raw_penalty=raw,
        recovery_penalty=penalty,
        recovery_budget=numbers.recovery_budget - penalty,
    )
