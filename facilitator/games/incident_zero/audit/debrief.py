"""What the debrief says of one audit. It holds only revealed verdicts."""

from collections.abc import Sequence

from facilitator.engine.pages import Audience, Beat, Findings, Prompts, Section
from facilitator.engine.record import Entry
from facilitator.games.incident_zero.audit import results as scoring
from facilitator.games.incident_zero.audit.report import (
    carried_section,
    extra_sections,
    score_words,
    verdict_table,
)
from facilitator.games.incident_zero.audit.setup import Setup
from facilitator.games.incident_zero.audit.state import State
from facilitator.games.incident_zero.audit.view import RISK_CALLS, round_points


def findings(setup: Setup, state: State, record: Sequence[Entry], audience: Audience) -> Findings:
    if setup.mode == "debate":
        return _debate(setup, state)
    places = [place for place, case in enumerate(state.cases) if case.revealed]
    sections = [
        verdict_table(
            setup, state, at, f"{setup.subjects[at].title}, {score_words(setup, state, at)}"
        )
        for at in places
    ]
    chart: tuple[str, ...] = ("points",) if setup.mode == "cross" else ("matches", "points")
    if setup.mode == "module":
        chart = ("passed", "matches")
        if state.cases[0].complete:
            sections += [*extra_sections(setup, state), carried_section(setup, state, 0)]
    elif places:
        sections.insert(0, _points(setup, state, places))
    beats = tuple(
        _beat(setup, state, at, each) for at in places for each in scoring.results(setup, state, at)
    )
    return Findings(tuple(sections), _prompts(setup, state, places), chart, beats=beats)


def _beat(setup: Setup, state: State, place: int, result: scoring.Result) -> Beat:
    verdict = "It passed" if result.found == "pass" else "It failed"
    mark = ("marked right" if result.right else "marked wrong") if result.mark else "not marked"
    by = f" by {setup.auditor_of(place)}" if setup.mode == "cross" else ""
    return Beat(
        place,
        setup.subjects[place].title if len(setup.subjects) > 1 else "",
        result.domain.title,
        scoring.reason(setup, state.cases[place], result.domain.key),
        result.domain.icon,
        f"{verdict}: {mark}{by}",
        ("good" if result.right else "bad") if result.mark else "plain",
    )


def _point_words(setup: Setup, state: State, place: int) -> str:
    if scoring.sample_point(setup, state, place):
        return "Earned"
    return "Missed" if state.cases[place].marks else "Not marked"


def _points(setup: Setup, state: State, places: list[int]) -> Section:
    if setup.mode == "samples":
        calls = tuple(
            (
                setup.subjects[at].title,
                RISK_CALLS[setup.subjects[at].point or "low-risk"],
                _point_words(setup, state, at),
            )
            for at in places
        )
        return Section("Points", columns=("Organisation", "To score", "Point"), rows=calls)
    rows = tuple(
        (
            side,
            str(scoring.builder_points(setup, state, side)),
            "{:+}: {}".format(*scoring.auditor_points(setup, state, side)),
            str(scoring.points(setup, state, side)),
        )
        for side in setup.sides
    )
    return Section("Points", columns=("Team", "As builder", "As auditor", "Total"), rows=rows)


def _prompts(setup: Setup, state: State, places: list[int]) -> Prompts:
    shown = [(at, each) for at in places for each in scoring.results(setup, state, at)]
    missed = [(at, r) for at, r in shown if r.found == "fail" and r.mark == "pass"]
    harsh = [(at, r) for at, r in shown if r.found == "pass" and r.mark == "fail"]
    still_open = sorted(
        ((at, r) for at, r in shown if not r.passes), key=lambda p: -p[1].domain.recovery
    )
    titles = [subject.title for subject in setup.subjects]
    happened = [
        f"{setup.auditor_of(at)} passed {r.domain.title} for {titles[at]}, and it failed. "
        "What made it look safe?"
        for at, r in missed[:2]
    ] + [
        f"{setup.auditor_of(at)} failed {r.domain.title} for {titles[at]}, and it passed. "
        "Was the mark harsh, or is the standard too low?"
        for at, r in harsh[:1]
    ]
    why = [
        f"{titles[at]} fails {r.domain.title}. {r.domain.question} "
        "How does an organisation come to live with that?"
        for at, r in still_open[:1]
    ]
    change = [
        f"The {r.domain.title} gap would cost {titles[at]} {r.domain.recovery} Budget in a crisis. "
        "Is it the first one to fix?"
        for at, r in still_open[:1]
    ]
    change += [
        f"The team bought {card.title} first. What evidence would show that it works?"
        for card in setup.remediations
        if state.bought[:1] == (card.id,)
    ]
    return Prompts(happened=tuple(happened), why=tuple(why), change=tuple(change))


def _debate(setup: Setup, state: State) -> Findings:
    judged = sorted(state.judgements, key=lambda each: (each.round, each.pair))
    awards = Section(
        "Awards",
        columns=("Case", "Auditor", *(each.label for each in setup.awards.values()), "Vote"),
        rows=tuple(
            (
                setup.motions[each.round - 1].title,
                scoring.roles(setup, each.round).pairs[each.pair][0],
                *(each.winners[award] for award in setup.awards),
                state.votes.get(each.round, "None"),
            )
            for each in judged
        ),
    )
    totals = Section(
        "Points",
        columns=("Team", *(motion.title for motion in setup.motions), "Total"),
        rows=tuple(
            (
                side,
                *("-" if won is None else str(won) for won in round_points(setup, state, side)),
                str(scoring.points(setup, state, side)),
            )
            for side in setup.sides
        ),
    )
    happened = tuple(
        f"{each.winners[next(iter(setup.awards))]} was more convincing on "
        f"{setup.motions[each.round - 1].title}. Which argument did it?"
        for each in judged[-2:]
    )
    why = tuple(
        f"On {setup.motions[round_ - 1].title} the room voted '{pick}'. "
        "What new fact would change that vote?"
        for round_, pick in sorted(state.votes.items())[-1:]
    )
    sections = (totals, awards) if judged else ()
    return Findings(sections, Prompts(happened=happened, why=why), ("points",))
