"""A campaign's debrief: each module's result, and what earlier choices did to later ones."""

from collections.abc import Sequence
from dataclasses import dataclass

from facilitator.engine.classroom import Classroom, Place
from facilitator.engine.pages import Section
from facilitator.engine.record import OUTCOME_WORDS
from facilitator.engine.table import Table
from facilitator.engine.words import count, listed
from facilitator.engine.writing import Carried
from facilitator.games.incident_zero.campaign import route
from facilitator.games.incident_zero.incident_response.play import points
from facilitator.reports.analysis import checks
from facilitator.reports.document import Document, Part
from facilitator.reports.results import day_of, ranked_trackers

# To weigh rolls against Budget: a missed roll wastes about one turn, an action and its charges.
ROLL_WORTH = 15
METHOD = (
    f"Choices are compared in Budget, counting {ROLL_WORTH} for each roll that a modifier decided."
)
QUESTIONS = (
    "What happened, from the first module to the last?",
    "Why? Where did an early choice come back to you?",
    "What would you change in the first module, knowing the last?",
)


@dataclass(frozen=True)
class Effect:
    carried: Carried
    into: str
    rolls: int  # saved, or if negative lost

    @property
    def worth(self) -> int:
        return self.carried.budget + ROLL_WORTH * self.rolls

    @property
    def words(self) -> str:
        if not self.carried.applied:
            return "Switched off"
        parts = [f"{self.carried.budget:+} Budget"] if self.carried.budget else []
        if self.rolls:
            parts.append(
                f"{'saved' if self.rolls > 0 else 'lost'} {count(abs(self.rolls), 'roll')}"
            )
        return listed(parts) or ("Decided no roll" if self.carried.modifier else "-")


def effects(team: str, classes: Sequence[Classroom]) -> list[Effect]:
    return [
        Effect(carried, table.ruleset.about.title, _decided(table, carried))
        for each in classes
        for carried in (each.details.campaign.carried if each.details.campaign else ())
        for table in route.history_of(team, [each])[:1]
        if carried.team == team
    ]


def campaign_debrief(classes: Sequence[Classroom]) -> Document:
    step = classes[-1].details.campaign
    assert step
    teams = list(dict.fromkeys(team for each in classes for team in route.teams_of(each)))
    sections = [_results(classes), *([_awards(classes)] if step.split else [])]
    sections += [_choices(team, classes) for team in teams]
    sections.append(Section("For the class", (*(f"• {each}" for each in QUESTIONS), METHOD)))
    days = " to ".join(dict.fromkeys((day_of(classes[0]), day_of(classes[-1]))))
    title, credit = f"Campaign debrief: {step.title}", classes[0].tables[0].ruleset.about.credit
    subtitle = " · ".join(filter(None, (classes[-1].details.group, days)))
    return Document(title, (Part(title, subtitle, credit, tuple(sections)),))


def _decided(table: Table, carried: Carried) -> int:
    total = 0
    for roll in checks(table.record) if carried.applied and carried.modifier else ():
        others = tuple(each for each in roll.modifiers if each.label != carried.modifier)
        total += roll.passed - roll.but(modifiers=others).passed
    return total


def _places(classroom: Classroom, module: str | None = None) -> list[Place]:
    wanted = [module] if module else route.MODULES
    leaders = (tables[0] for tables in classroom.contests() if route.module_of(tables[0]) in wanted)
    return [place for table in leaders for place in classroom.ranking(table)]


def _results(classes: Sequence[Classroom]) -> Section:
    rows = tuple(
        (
            f"{number}. {each.table.ruleset.about.title}",
            each.standing.side,
            str(each.place),
            OUTCOME_WORDS[each.standing.outcome],
            ", ".join(
                f"{label} {each.standing.values[key]}"
                for key, label in ranked_trackers([each.table]).items()
                if key in each.standing.values
            )
            or "-",
        )
        for number, classroom in enumerate(classes, 1)
        for each in _places(classroom)
    )
    return Section(
        "Results",
        columns=("Module", "Team", "Place", "Result", "Figures"),
        rows=rows,
        widths=(2.8, 3.2, 1.2, 1.5, 3.6),
    )


def _choices(team: str, classes: Sequence[Classroom]) -> Section:
    found = effects(team, classes)
    best, worst = (pick(found, key=lambda each: each.worth, default=None) for pick in (max, min))
    words = [
        f"{verdict} most, from {each.carried.source} into {each.into}: "
        f"{each.carried.text} ({each.words})"
        for verdict, each, sign in (("Helped", best, 1), ("Cost", worst, -1))
        if each and each.worth * sign > 0
    ]
    rows = tuple((each.carried.source, each.into, each.carried.text, each.words) for each in found)
    return Section(
        f"{team}: what carried over",
        tuple(words or ["No earlier choice has changed a Budget or decided a roll yet."]),
        columns=("From", "Into", "What", "Effect") if rows else (),
        rows=rows,
        widths=(2, 2, 6, 2),
    )


def _awards(classes: Sequence[Classroom]) -> Section:
    step, race = classes[-1].details.campaign, _places(classes[0], route.RESPONSE)
    assert step
    tracks = {module: _places(classes[-1], module) for module in (route.HARDENING, route.RECOVERY)}
    awards = {
        "Fastest clear": [
            p.standing.side for p in race if p.place == 1 and p.standing.outcome == "win"
        ],
        "Best Security Score": [p.standing.side for p in tracks[route.HARDENING] if p.place == 1],
        "Best Reputation": [p.standing.side for p in tracks[route.RECOVERY] if p.place == 1],
        "Most improved": [step.most_improved] if step.most_improved else [],
    }
    if step.overall_title:
        in_track = {p.standing.side: p.place for places in tracks.values() for p in places}
        keys = {
            p.standing.side: (
                p.standing.outcome == "win",
                _points(p),
                -in_track.get(p.standing.side, 99),
            )
            for p in race
        }
        awards["Overall"] = [team for team, key in keys.items() if key == max(keys.values())]
    return Section(
        "Awards", tuple(f"{award}: {listed(teams)}" for award, teams in awards.items() if teams)
    )


def _points(place: Place) -> float:
    setup, values = place.table.setup, place.standing.values
    return points(
        values.get("revealed", 0), len(setup.chain), values.get("budget", 0), setup.budget
    )
