"""The tracker sheet and the one-page references."""

from facilitator.engine.pages import Audience, Section
from facilitator.engine.words import listed
from facilitator.games.apt.phrases import MOST_LISTED, mitigators, scoring_words
from facilitator.games.apt.piles import stack_words
from facilitator.games.apt.setup import Setup
from facilitator.games.apt.state import State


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
        f"{setup.numbers.initiatives} initiatives wins. {scoring_words(setup)}"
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
            mitigators(setup, name),
        )
        for name in names
    )
    columns = ("Vuln", "Exploited by", "Mitigated by")
    return Section("The practice deck", columns=columns, rows=rows, widths=(3, 6, 4))
