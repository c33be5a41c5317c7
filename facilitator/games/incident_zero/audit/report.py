"""The audit report and the debrief's findings. Both hold only revealed verdicts."""

from facilitator.engine.pages import Findings, Prompts, Section
from facilitator.engine.words import listed
from facilitator.games.incident_zero.audit import results as scoring
from facilitator.games.incident_zero.audit.cards import FRAMEWORKS
from facilitator.games.incident_zero.audit.carry import carry_over
from facilitator.games.incident_zero.audit.setup import VARIATIONS, Setup
from facilitator.games.incident_zero.audit.state import State
from facilitator.games.incident_zero.audit.view import RISK_CALLS, parts, round_points

MOST_RECOMMENDATIONS = 3


def report(setup: Setup, state: State) -> list[Section]:
    return [
        section
        for place, case in enumerate(state.cases)
        if case.revealed
        for section in _one_report(setup, state, place)
    ]


def _one_report(setup: Setup, state: State, place: int) -> list[Section]:
    subject, case = setup.subjects[place], state.cases[place]
    kept = listed(part.title for part in parts(setup, state, place) if not part.declined)
    about = subject.about or f"{kept or 'No cards were recorded'}."
    basis = FRAMEWORKS[setup.framework]
    if setup.judged:
        basis += f". {VARIATIONS[setup.variation]}" + (f": {setup.focus}" if setup.focus else "")
    auditor = setup.auditor or setup.auditor_of(place)
    sections = [
        Section(
            f"Audit report: {subject.title}",
            (about,),
            columns=("Auditor", "Framework", "Domains passed"),
            rows=((auditor, basis, _score(setup, state, place)),),
        ),
        _verdicts(setup, state, place, "Findings"),
    ]
    if case.complete:
        sections += [_recommendations(setup, state, place), *_extras(setup, state)]
        sections.append(_carried(setup, state, place))
    return sections


def _score(setup: Setup, state: State, place: int) -> str:
    passed, case = scoring.score(setup, state, place), state.cases[place]
    if case.complete:
        return scoring.score_words(setup, passed)
    return f"{passed} of {case.revealed} so far"


def _verdicts(setup: Setup, state: State, place: int, heading: str) -> Section:
    case, rows = state.cases[place], []
    for each in scoring.results(setup, state, place):
        key = each.domain.key
        finding = scoring.reason(setup, case, key)
        if written := case.findings.get(key):
            finding += f" The auditors noted: {written}"
        mark = (
            f"{each.mark.upper()}, {'right' if each.right else 'wrong'}" if each.mark else "Blank"
        )
        rows.append(
            (
                each.domain.title,
                "PASS, once fixed" if each.fixed else each.word,
                f"{each.stars} of {setup.numbers.most_stars}",
                "None" if each.passes else each.domain.severity,
                finding,
                mark,
            )
        )
    return Section(
        heading,
        columns=("Domain", "Verdict", "Stars", "Severity", "Finding", "Team's mark"),
        rows=tuple(rows),
        widths=(2.2, 1.2, 1, 1.2, 4.4, 1.7),
    )


def _recommendations(setup: Setup, state: State, place: int) -> Section:
    given = state.cases[place].recommendations
    written = (*given, *[""] * MOST_RECOMMENDATIONS)[: len(given) or MOST_RECOMMENDATIONS]
    rows = tuple((str(number), text) for number, text in enumerate(written, 1))
    return Section("Recommendations", columns=("Priority", "What to do"), rows=rows, widths=(1, 8))


def _extras(setup: Setup, state: State) -> list[Section]:
    sections = []
    if cards := setup.framework_cards:
        rated = tuple((card.title, str(state.ratings.get(card.id, "Not rated"))) for card in cards)
        heading = (
            f"{FRAMEWORKS[cards[0].framework]} compliance: {scoring.compliance(setup, state)}%"
        )
        sections.append(Section(heading, columns=("Card", "Stars"), rows=rated))
    if setup.budget is not None:
        by_id = {card.id: card for card in setup.remediations}
        bought = tuple(
            (card.title, str(card.cost), card.weeks or "Not given", card.effect)
            for card in map(by_id.__getitem__, state.bought)
        )
        sections.append(
            Section(
                "Remediation",
                (scoring.improvement(setup, state),),
                columns=("Bought", "Cost", "Weeks", "Effect") if bought else (),
                rows=bought,
                widths=(4, 1, 1.4, 4) if bought else (),
            )
        )
    return sections


def _carried(setup: Setup, state: State, place: int) -> Section:
    carried = carry_over(setup, state, setup.subjects[place].key)
    return Section("What this means in later modules", tuple(carried.lines() if carried else ()))


def findings(setup: Setup, state: State) -> Findings:
    if setup.mode == "debate":
        return _debate(setup, state)
    places = [place for place, case in enumerate(state.cases) if case.revealed]
    sections = [
        _verdicts(setup, state, at, f"{setup.subjects[at].title}, {_score(setup, state, at)}")
        for at in places
    ]
    chart: tuple[str, ...] = ("points",) if setup.mode == "cross" else ("matches", "points")
    if setup.mode == "module":
        chart = ("passed", "matches")
        if state.cases[0].complete:
            sections += [*_extras(setup, state), _carried(setup, state, 0)]
    elif places:
        sections.insert(0, _points(setup, state, places))
    return Findings(tuple(sections), _prompts(setup, state, places), chart)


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
