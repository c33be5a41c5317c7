"""What the debrief says of one game."""

from collections.abc import Sequence

from facilitator.engine.pages import Audience, Beat, Findings, Prompts, Section, Tone
from facilitator.engine.record import Entry
from facilitator.engine.words import count, listed
from facilitator.games.incident_zero.cards import VECTOR_ICONS, VECTORS
from facilitator.games.incident_zero.hardening import scoring, strikes, view
from facilitator.games.incident_zero.hardening.phrases import attack_words, layer_words
from facilitator.games.incident_zero.hardening.setup import Setup
from facilitator.games.incident_zero.hardening.state import Attack, State
from facilitator.games.incident_zero.hardening.tactics import Tactic


def findings(setup: Setup, state: State, record: Sequence[Entry], audience: Audience) -> Findings:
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
        layer_words(setup, state),
    ]
    if attacks:
        rows = tuple(
            (f"{t.id} {t.title}", attack_words(setup, attack), _counter(setup, t), t.lesson or "-")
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
    beats = tuple(_beat(setup, attack) for attack in attacks)
    return Findings(tuple(sections), _prompts(setup, state), ("score", "budget"), beats=beats)


def _beat(setup: Setup, attack: Attack) -> Beat:
    tactic = setup.tactics[attack.card]
    results: dict[str | None, tuple[str, Tone]] = {
        "defended": (f"Defended on turn {attack.ended}", "good"),
        "failed": (f"Got through on turn {attack.ended}", "bad"),
        None: ("Not settled" if attack.struck else "Not reached", "plain"),
    }
    label = f"Attack · {listed(VECTORS[each] for each in tactic.vectors)}"
    icon = VECTOR_ICONS[tactic.vectors[0]]
    return Beat(attack.turn, label, tactic.title, tactic.lesson, icon, *results[attack.result])


def _counter(setup: Setup, tactic: Tactic) -> str:
    """The best card against it, of those that this team could have had."""
    in_use = {card.id for card in setup.deck()} | set(setup.carried_defenses)
    bonuses = (pair for stage in tactic.all_stages for pair in stage.bonuses.items())
    best = max((p for p in bonuses if p[0] in in_use), key=lambda pair: pair[1], default=None)
    return f"{best[0]} {setup.short_name(best[0])} ({best[1]:+})" if best else "None listed"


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
