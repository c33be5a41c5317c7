"""Which module comes next."""

from collections import Counter
from collections.abc import Sequence

from facilitator.engine.classroom import Classroom
from facilitator.engine.model import Frozen
from facilitator.engine.record import Outcome
from facilitator.engine.table import Table

BUILDING, HARDENING, RESPONSE = "network-building", "hardening", "incident-response"
RECOVERY, FORENSICS, AUDIT = "disaster-recovery", "forensics", "audit"
MODULES = (BUILDING, HARDENING, RESPONSE, RECOVERY, FORENSICS, AUDIT)


class Route(Frozen):
    title: str
    minutes: str = ""
    modules: tuple[str, ...]
    split: bool = False


def module_of(table: Table) -> str:
    return table.ruleset.about.id


def is_debate(table: Table) -> bool:
    """It audits nobody, so it carries nothing and leaves an earlier audit standing."""
    return module_of(table) == AUDIT and table.setup.mode == "debate"


def module_tables(classroom: Classroom) -> list[Table]:
    return [table for table in classroom.tables if module_of(table) in MODULES]


def teams_of(classroom: Classroom) -> list[str]:
    return list(dict.fromkeys(side for t in module_tables(classroom) for side in t.status.outcomes))


def history_of(team: str, classes: Sequence[Classroom]) -> list[Table]:
    """A team is known from lesson to lesson by its name."""
    return [t for each in classes for t in module_tables(each) if team in t.status.outcomes]


def natural_next(module: str, outcome: Outcome | None) -> tuple[str, ...]:
    won = outcome == "win"
    if module == RESPONSE:
        return (HARDENING, AUDIT, FORENSICS) if won else (RECOVERY, FORENSICS)
    if module == HARDENING and won:
        return (RESPONSE, AUDIT)
    if module == RECOVERY and won:
        return (AUDIT, HARDENING)
    # The rest have no printed suggestion but a replay, so their strong pairings follow it.
    pairs = {
        BUILDING: (HARDENING, AUDIT),
        AUDIT: (RESPONSE, HARDENING),
        FORENSICS: (AUDIT, HARDENING),
    }
    return pairs.get(module, (module,))


def suggested(classes: Sequence[Classroom], sequence: Sequence[str]) -> list[str]:
    """Best first: the sequence's next module, then what most teams' results lead to."""
    last = module_tables(classes[-1])
    results = [
        (module_of(table), each) for table in last for each in table.status.outcomes.values()
    ]
    natural = [
        each for result, _ in Counter(results).most_common() for each in natural_next(*result)
    ]
    ahead = still_ahead(classes, sequence)
    if ahead[:1] == [RECOVERY] and set(results) == {(RESPONSE, "win")}:
        ahead = ahead[1:]  # nobody was breached, so there is no disaster unless the teacher insists
    return list(dict.fromkeys([*ahead[:1], *natural]))


def still_ahead(classes: Sequence[Classroom], sequence: Sequence[str]) -> list[str]:
    ahead = list(sequence)
    for played in (module_of(tables[0]) for each in classes if (tables := module_tables(each))):
        if played in ahead:
            ahead = ahead[ahead.index(played) + 1 :]
    return ahead


def split_track(response: Table) -> str:
    return HARDENING if "win" in response.status.outcomes.values() else RECOVERY
