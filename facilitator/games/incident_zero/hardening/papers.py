"""The briefing, the debrief's findings and the printed pages."""

from collections.abc import Sequence

from facilitator.engine.pages import Audience, Findings, Prompts, Section, Slide
from facilitator.engine.words import count, listed
from facilitator.games.incident_zero.cards import VECTORS
from facilitator.games.incident_zero.hardening import scoring, strikes, view
from facilitator.games.incident_zero.hardening.content import THREAT_LEVELS
from facilitator.games.incident_zero.hardening.guide import profile_words
from facilitator.games.incident_zero.hardening.setup import Setup
from facilitator.games.incident_zero.hardening.state import Attack, State
from facilitator.games.incident_zero.hardening.tactics import Tactic


def briefing(slides: Sequence[Slide], setup: Setup) -> list[Slide]:
    facts = {
        **setup.numbers.model_dump(),
        "budget": setup.budget,
        "turns": setup.turns,
        "playbooks": setup.playbooks,
        "tactics": count(len(setup.schedule), "secret tactic"),
        "majority": scoring.tactics_to_win(setup, len(setup.schedule)),
        "deploy": _deploy_costs(setup),
    }
    told = [s.but(points=tuple(point.format(**facts) for point in s.points)) for s in slides]
    # A teacher's own story replaces the last slide, so no rule goes there.
    if setup.gap_defenses:
        gap = (
            f"{listed(setup.gap_defenses)} would close a gap in your network, for "
            f"+{setup.numbers.gap_bonus} on tactic rolls."
        )
        told[-1] = told[-1].but(points=(*told[-1].points, gap))
    return [*told, Slide(title="The story so far", points=(setup.story, profile_words(setup)))]


def findings(setup: Setup, state: State, audience: Audience) -> Findings:
    everything = audience is Audience.FACILITATOR or scoring.ending(setup, state)[0] is not None
    attacks = state.attacks if everything else view.known(setup, state)
    points = scoring.score(setup, state)
    goals = (
        f"{goal.label} {goal.have}, needing {goal.need}: {'met' if goal.met else 'not met'}."
        for goal in scoring.conditions(setup, state)
    )
    sections = [
        Section(
            f"Security Score: {points} ({scoring.band(setup.numbers, points)})",
            (" ".join(goals),),
            columns=("Source", "Count", "Points"),
            rows=tuple(
                (i.label, str(i.number), str(i.points)) for i in scoring.items(setup, state)
            ),
        ),
        _layers(setup, state),
    ]
    if attacks:
        rows = tuple(
            (f"{t.id} {t.title}", _account(attack), _counter(setup, t), t.lesson or "-")
            for attack in attacks
            for t in [setup.tactics[attack.card]]
        )
        columns = ("Tactic", "What happened", "Strongest answer", "What it teaches")
        sections.append(Section("The tactics", columns=columns, rows=rows, widths=(3, 3, 2.4, 5)))
    if state.playbooks:
        plans = tuple(
            f"{VECTORS[p.vector]} ({'used' if p.spent else 'not used'}): {p.text or 'told aloud.'}"
            for p in state.playbooks
        )
        sections.append(Section("Playbooks", plans))
    return Findings(tuple(sections), _prompts(setup, state), ("score", "budget"))


def _account(attack: Attack) -> str:
    if not attack.result:
        return f"Turn {attack.turn}: " + ("unsettled" if attack.struck else "not played")
    used = listed(dict.fromkeys(each.card or "no defense" for each in attack.attempts))
    if attack.result == "defended":
        return f"Turn {attack.ended}: defended" + (f" with {used}" if used else "")
    return f"Turn {attack.ended}: got through " + (f"against {used}" if used else "with no roll")


def _counter(setup: Setup, tactic: Tactic) -> str:
    """The best card against it, of those that this team could have had."""
    in_use = {card.id for card in setup.deck()} | set(setup.carried_defenses)
    bonuses = (pair for stage in tactic.all_stages for pair in stage.bonuses.items())
    best = max((p for p in bonuses if p[0] in in_use), key=lambda pair: pair[1], default=None)
    return f"{best[0]} {setup.short_name(best[0])} ({best[1]:+})" if best else "None listed"


def _layers(setup: Setup, state: State | None) -> Section:
    rows = []
    for vector, name in VECTORS.items():
        if state is None:
            rows.append((name, "", ""))
            continue
        cards = (
            f"{card} {setup.short_name(card)}"
            + (f" ({count(each.upgrades, 'upgrade')})" if each.upgrades else "")
            + (" (tested)" if each.tested else "")
            for card, each in state.deployed.items()
            if vector in setup.defenses[card].vectors
        )
        rows.append((name, THREAT_LEVELS[setup.profile[vector]], ", ".join(cards) or "None"))
    columns = ("Vector", "Threat", "Defenses and upgrades")
    return Section("Layers by vector", columns=columns, rows=tuple(rows), widths=(3, 2, 8))


def _prompts(setup: Setup, state: State) -> Prompts:
    happened, why, change = [], [], []
    if bought := [card for card, each in state.deployed.items() if each.turn]:
        happened.append(f"You deployed {setup.defenses[bought[0]].title} first. Why that one?")
    held = [each.card for a in state.attacks for each in a.attempts if each.passed and each.card]
    if held:
        best = max(held, key=held.count)
        happened.append(
            f"{setup.defenses[best].title} passed {count(held.count(best), 'roll')}. "
            "Did you expect it to matter so much?"
        )
    for attack in [each for each in state.attacks if each.result == "failed"][-2:]:
        title = setup.tactics[attack.card].title
        why.append(f"{title} got through. Was that the die, or a layer that you lacked?")
    covered = strikes.covered(setup, state)
    if gaps := [name for vector, name in VECTORS.items() if vector not in covered]:
        why.append(f"Nothing covered {listed(gaps, 'or')}. Did you accept that risk, or miss it?")
    if state.turn:
        change.append(
            f"You had {state.budget} of {setup.budget} Budget left. Which ran short first, money "
            "or time, and what would you buy instead?"
        )
    if unused := [VECTORS[each.vector] for each in state.playbooks if not each.spent]:
        change.append(f"Your {unused[0]} playbook was never used. Was it still worth writing?")
    return Prompts(happened=tuple(happened), why=tuple(why), change=(*change, *setup.discussion))


def _each_turn(setup: Setup) -> Section:
    return Section(
        "Each turn",
        checklist=(
            "Say the turn, the Budget, and whether a tactic is due. There is no upkeep cost.",
            "One action, paid in full. Then draw 1 defense.",
            "Roll against any tactic that is due, and write down what a failure does.",
            f"Budget 0 with under {setup.numbers.winning_defenses} defenses? The game is lost.",
        ),
    )


def _formula(setup: Setup) -> str:
    numbers = setup.numbers
    return (
        f"Score {numbers.defense_points} a defense, {numbers.upgrade_points} an upgrade, "
        f"{numbers.playbook_points} a playbook and {numbers.tactic_points} a tactic defended. Add "
        f"{numbers.efficiency_points} × Budget left ÷ starting Budget, rounding halves up."
    )


def sheet(setup: Setup, state: State | None) -> list[Section]:
    attacks = view.known(setup, state) if state else []
    tactics = tuple((f"{a.card} {setup.tactics[a.card].title}", _account(a)) for a in attacks)
    playbooks = tuple(
        (VECTORS[p.vector], p.text or "", "Yes" if p.spent else "")
        for p in (state.playbooks if state else ())
    )
    lasting = view.lasting_effects(setup, state) if state else []
    parts = ("Defenses", "Upgrades", "Playbooks", "Defended", "Budget left", "Lost")
    figures = dict.fromkeys(parts, "")
    if state:
        figures |= {item.label: str(item.points) for item in scoring.items(setup, state)}
    figures["Total"] = str(scoring.score(setup, state)) if state else ""
    return [
        _each_turn(setup),
        _layers(setup, state),
        Section(
            "Playbooks",
            columns=("Vector", "Plan", "Used?"),
            rows=playbooks,
            widths=(3, 9, 1),
            blank_rows=max(0, setup.playbooks - len(playbooks)),
        ),
        Section(
            "Tactics",
            (f"Penalties in force: {'; '.join(lasting)}.",) if lasting else (),
            columns=("Tactic", "Result, and any lasting penalty"),
            rows=tactics,
            blank_rows=(len(setup.schedule) if state else 6) - len(tactics),
        ),
        Section(
            "Points", (_formula(setup),), columns=tuple(figures), rows=(tuple(figures.values()),)
        ),
    ]


def reference(setup: Setup, audience: Audience) -> list[Section]:
    numbers = setup.numbers
    actions = (
        ("Deploy", _deploy_costs(setup), "One defense from the hand. No roll; it stays all game."),
        ("Quick-Win", str(2 * setup.costs["BASIC"]), "Deploy two Basic defenses together."),
        (
            "Upgrade",
            str(numbers.upgrade_cost),
            f"+{numbers.upgrade_bonus} on one defense's tactic rolls. Upgrades add up.",
        ),
        (
            "Playbook",
            str(numbers.playbook_cost),
            f"Name a vector and write a plan: +{numbers.playbook_bonus} on one roll of that "
            f"vector. {setup.playbooks} a game at most.",
        ),
        ("Test & Drill", "Free", f"A d20 for each defense: {numbers.drill_target}+ is tested."),
    )
    total = len(setup.schedule)
    bands = ", ".join(f"{name} {least}+" for name, least in numbers.bands.items())
    roll = (
        "Pick one deployed defense, and say first if you spend a playbook. Roll a d20, add the "
        "tactic's bonus for that defense, its upgrades and the playbook, and take off any "
        "penalties. Reach the DC to defend. Otherwise the tactic's consequence applies."
    )
    if setup.house.roll_per_vector:
        roll += " Roll once for each vector; all must pass."
    if not setup.house.no_instant_loss:
        roll += " A few tactics lose the game at once."
    sections = [
        _each_turn(setup),
        Section("Actions", columns=("Action", "Cost", "Effect"), rows=actions, widths=(2, 2, 9)),
        Section("When a tactic strikes", (roll,)),
        Section(
            "The result",
            (
                f"{_formula(setup)} {bands}.",
                f"Win with {numbers.winning_score} points, {numbers.winning_defenses} defenses and "
                f"{scoring.tactics_to_win(setup, total)} of {count(total, 'tactic')} defended. "
                f"Under {numbers.passing_score} points, or more than half of the tactics failed, "
                "is a loss. Anything else is a partial success.",
            ),
        ),
    ]
    if audience is Audience.FACILITATOR:
        advice = (
            "Tell the team when a tactic is due, but never which. You may move one to any turn "
            f"from {numbers.first_strike} on. Reasoning earns no bonus here, and a 1 or a 20 is "
            "nothing special."
        )
        sections.append(Section("Running it", (advice,)))
    return sections


def referee_pages(setup: Setup) -> list[Section]:
    instant = not setup.house.no_instant_loss
    rows = tuple(
        (
            f"Turn {turn}\n{t.id} {t.title}\nDC {t.dc}\n{t.vector_words}",
            t.text or "-",
            "\n".join(t.procedure()),
            f"{t.fallout} Effect: {t.consequence.words(instant_loss=instant)}.".strip(),
        )
        for card, turn in setup.schedule
        for t in [setup.tactics[card]]
    )
    opening = (
        f"Read aloud: {setup.story} {profile_words(setup)}",
        f"{setup.turns} turns, Budget {setup.budget}. A tactic strikes after that turn's action.",
    )
    columns = ("Tactic", "Read aloud", "The roll", "If it gets through")
    return [Section("Secret schedule", opening, columns=columns, rows=rows, widths=(3, 3, 4, 3))]


def _deploy_costs(setup: Setup) -> str:
    return listed(map(str, setup.costs.values()), "or")
