"""The briefing, the debrief's findings and the printed pages."""

from collections.abc import Sequence

from facilitator.engine.pages import Audience, Findings, Prompts, Section, Slide
from facilitator.engine.words import count, listed
from facilitator.games.apt.piles import stack_words
from facilitator.games.apt.setup import Setup
from facilitator.games.apt.state import State

MOST_LISTED = 12


def briefing(slides: Sequence[Slide], setup: Setup) -> list[Slide]:
    facts = {
        "hand": setup.numbers.hand,
        "goal": setup.numbers.initiatives,
        "set": setup.set_size,
        "scoring": _scoring(setup),
    }
    return [
        Slide(title=s.title.format(**facts), points=tuple(p.format(**facts) for p in s.points))
        for s in slides
    ]


def _scoring(setup: Setup) -> str:
    if setup.house.score_at_once:
        return "A full set scores the moment you have it."
    return "A set scores only when you lay, so stolen projects must survive a round."


def findings(setup: Setup, state: State) -> Findings:
    rows = tuple(
        (
            side,
            *map(
                str, (p.initiatives, p.laid, p.stolen, p.lost, p.attacks, p.countered, p.mitigated)
            ),
        )
        for side, p in zip(setup.sides, state.players, strict=True)
    )
    columns = ("Initiatives", "Laid", "Stolen", "Lost", "Attacks", "Counters", "Vulns fixed")
    sections = [
        Section("Building, attacking and defending", columns=("Player", *columns), rows=rows)
    ]
    costly = sorted(state.losses.items(), key=lambda loss: -loss[1])[:MOST_LISTED]
    if costly:
        extra = ("Mitigated by",) if setup.known else ()
        losses = tuple(
            (name, str(lost), *([_mitigators(setup, name)] if setup.known else []))
            for name, lost in costly
        )
        columns_lost = ("Vuln", "Projects stolen through it", *extra)
        sections.append(Section("What each weakness cost", columns=columns_lost, rows=losses))
    return Findings(tuple(sections), _prompts(setup, state, costly), ("progress",))


def _prompts(setup: Setup, state: State, costly: list[tuple[str, int]]) -> Prompts:
    happened, why, change = [], [], []
    if theft := state.biggest_theft:
        victim, way_in = setup.sides[theft.victim], f" through {theft.vuln}" if theft.vuln else ""
        happened.append(
            f"On turn {theft.turn}, {setup.sides[theft.thief]} took "
            f"{count(theft.projects, 'project')} from {victim}{way_in}. Did {victim} see it coming?"
        )
    if state.backdoors:
        happened.append(
            f"This game had {count(state.backdoors, 'backdoor')}. Why would a real intruder stay "
            "in a network that has nothing to steal yet?"
        )
    mitigated = sum(player.mitigated for player in state.players)
    countered = sum(player.countered for player in state.players)
    if attacks := sum(player.attacks for player in state.players):
        why.append(
            f"You fixed {count(mitigated, 'vuln')} in advance and countered {countered} of "
            f"{count(attacks, 'attack')}. When was a control worth holding back?"
        )
    if costly:
        name, lost = costly[0]
        change.append(f"{name} cost {count(lost, 'project')}. How would you fix it for real?")
    held = [player.vulns + player.unnamed for player in state.players]
    exposed = held.index(left := max(held))
    if left > 1:
        change.append(f"{setup.sides[exposed]} still has {left} vulns. Which should go first?")
    return Prompts(happened=tuple(happened), why=tuple(why), change=tuple(change))


def _mitigators(setup: Setup, vuln: str) -> str:
    cards = setup.deck.controls.values()
    return ", ".join(card.title for card in cards if vuln in card.mitigates) or "-"


def _turn(setup: Setup) -> Section:
    house = setup.house
    pays = "1 for each vuln in its stack" if house.backdoor_pays_stack else "the first"
    idle = "played nothing but projects" if house.discard_after_laying else "played nothing"
    return Section(
        "Each turn",
        checklist=(
            f"Lay every project in hand. A backdoor takes {pays}, then closes. Score full sets.",
            "Mitigate: one control clears one of your own stacks. Then attack.",
            f"Refill to {setup.numbers.hand}. If you {idle}, you may discard first.",
            "Deal every player a vuln, or nobody if there are too few. Duplicates stack.",
        ),
    )


def _sets(setup: Setup) -> str:
    sizes = listed(f"{size} with {n} players" for n, size in setup.numbers.set_sizes.items())
    return f"Projects in an initiative: {sizes}. {setup.numbers.initiatives} initiatives win."


def sheet(setup: Setup, state: State | None) -> list[Section]:
    rows: tuple[tuple[str, ...], ...] = (("", "", ""),) * len(setup.sides)
    if state:
        rows = tuple(
            (
                side,
                ", ".join(map(stack_words, player.stacks)),
                setup.sides[player.backdoor.owner] if player.backdoor else "",
            )
            for side, player in zip(setup.sides, state.players, strict=True)
        )
    columns = ("Player", "Vuln stacks", "Backdoor owned by")
    vulns = Section("Vuln rows", (_sets(setup),), columns=columns, rows=rows, widths=(2, 7, 2.4))
    return [_turn(setup), vulns]


def reference(setup: Setup, audience: Audience) -> list[Section]:
    lone = " A stack of 2 or more gives nothing." if setup.house.single_vuln_backdoors else ""
    results = (
        ("Counters", "Nothing is stolen, except that APT still takes 1. The stack is discarded."),
        ("Has projects", "Steal 1 for each vuln in the stack, which is then discarded."),
        ("Has no projects", f"A backdoor: turn the threat and the stack sideways.{lone}"),
        ("Has none, and a backdoor", "Nothing. The threat and the stack are discarded."),
    )
    goal = (
        f"{setup.set_size} projects make an initiative, which is safe from theft. The first to "
        f"{setup.numbers.initiatives} initiatives wins. {_scoring(setup)}"
    )
    attack = "A threat must list the vuln that it hits. APT and DDoS need no vuln."
    sections = [
        Section("The goal", (goal,)),
        _turn(setup),
        Section(
            "An attack",
            (attack,),
            columns=("If the Defender", "Result"),
            rows=results,
            widths=(3, 8),
        ),
    ]
    if setup.known:
        sections.append(_matchups(setup))
    if audience is Audience.FACILITATOR:
        advice = (
            "A card's own text overrides these rules. A Defender who counters stays short of cards "
            "until the end of their own turn.",
            "If time runs out, most initiatives wins, then most projects in the row.",
        )
        sections.append(Section("Running it", advice))
    return sections


def _matchups(setup: Setup) -> Section:
    threats = setup.deck.threats.values()
    names = list(dict.fromkeys(vuln.title for vuln in setup.deck.vulns.values()))[:MOST_LISTED]
    rows = tuple(
        (
            name,
            ", ".join(threat.title for threat in threats if name in threat.exploits) or "-",
            _mitigators(setup, name),
        )
        for name in names
    )
    columns = ("Vuln", "Exploited by", "Mitigated by")
    return Section("The practice deck", columns=columns, rows=rows, widths=(3, 6, 4))
