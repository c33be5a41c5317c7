"""What is added to a roll."""

from facilitator.engine.errors import Refusal, require
from facilitator.engine.model import one_of
from facilitator.engine.rolls import Modifier, justification
from facilitator.engine.words import quoted
from facilitator.games.incident_zero.forensics.cards import Investigation
from facilitator.games.incident_zero.forensics.moves import Attempt
from facilitator.games.incident_zero.forensics.setup import Investigator, Setup
from facilitator.games.incident_zero.forensics.state import State

FLAT_SKILLS = {"flat-0": 0, "flat-1": 1, "flat-2": 2}


def _present(*rows: tuple[str, int]) -> list[Modifier]:
    return [Modifier(label=label, value=value) for label, value in rows if value]


def skill(setup: Setup, member: Investigator, card: Investigation | None = None) -> int:
    if setup.house.skill in FLAT_SKILLS:
        return FLAT_SKILLS[setup.house.skill]
    counted = card.credentials if card else {}
    held = [counted[each] for each in member.credentials if each in counted]
    return max([setup.backgrounds[member.background].skill, *held])


def awards(setup: Setup, move: Attempt, card: Investigation | None = None) -> list[Modifier]:
    team = setup.investigators
    require(move.investigator in (None, *team), f"There is no investigator {move.investigator}.")
    acting = [team[move.investigator]] if move.investigator else team.values()
    return [
        *_present(("skill", max(skill(setup, member, card) for member in acting))),
        *justification(move.reasoning, move.tool),
        *_present(
            ("haste", setup.numbers.haste if move.haste else 0),
            ("unsound method", setup.numbers.unsound if move.unsound else 0),
        ),
    ]


def extras(card: Investigation, keys: tuple[str, ...]) -> list[Modifier]:
    known = [extra.key for extra in card.extras]
    for key in keys:
        if key not in known:
            hint = one_of(key, known) if known else ""
            raise Refusal(f"{card.id} has no extra {quoted(key)}.{hint}")
    return _present(*((each.label, each.value) for each in card.extras if each.key in keys))


def prior_bonus(setup: Setup, state: State, card: Investigation) -> int:
    prior = card.prior
    if prior is None:
        return 0
    sound = [(setup.evidence[each], state.held[each]) for each in state.sound]
    if prior.per_strong_find:
        finds = {held.result for found, held in sound if found.rating == "strong"} - {None}
        return prior.value * len(finds)
    return (
        prior.value
        if any(each.card in prior.after and each.verdict != "failure" for each in state.results)
        or any(found.id == prior.holding for found, _ in sound)
        or any(f.category == prior.analyzed and held.analysis == "success" for f, held in sound)
        else 0
    )


def prior_work(setup: Setup, state: State, card: Investigation, clue: bool) -> list[Modifier]:
    printed = _present(("prior work", prior_bonus(setup, state, card)))
    return printed or _present(("earlier clue", setup.numbers.clue_bonus if clue else 0))


def obstacles(setup: Setup, card: Investigation, sound: list[str]) -> list[Modifier]:
    """DC increases come off the roll: the odds are the same, and the target shows no secret."""
    case, numbers = setup.case, setup.numbers
    flags = [f for f in card.flags if f.key in case.flags and f.unless not in sound]
    return _present(
        *((flag.label, flag.value) for flag in flags),
        ("anti-forensics", -numbers.anti_forensics if card.id in case.anti_forensics else 0),
        ("sophistication", -case.sophistication.get(card.id, 0)),
        ("dwell time", -numbers.dwell_increase if case.dwell and card.fades else 0),
    )


def unnamed(obstacles: list[Modifier]) -> list[Modifier]:
    """The room sees the sum, but what causes it is a secret of the case."""
    return _present(("hard case", sum(each.value for each in obstacles)))
