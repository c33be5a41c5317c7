"""Everything that lookup can find, across the games."""

from dataclasses import dataclass
from functools import cache

from facilitator.decks.catalog import abouts, find_ruleset
from facilitator.decks.search import Index
from facilitator.engine.cards import Face

RULE_KINDS = {"rule": "Rule", "term": "Term", "ruling": "Ruling (the app's own)"}


@dataclass(frozen=True)
class Found:
    face: Face
    game: str
    rulesets: tuple[str, ...]
    is_card: bool


@cache
def everything() -> list[Found]:
    """Cards first. One that several modules share is listed once."""
    found: dict[tuple[str, ...], Found] = {}
    for about in abouts().values():
        ruleset = find_ruleset(about.id)
        faces = [(face, True) for face in ruleset.faces()] + [
            (Face("", rule.title, RULE_KINDS[rule.kind], (about.title,), text=rule.text), False)
            for rule in ruleset.content.rules
        ]
        for face, is_card in faces:
            key = (about.game if is_card else about.id, face.id, face.title, face.kind)
            first = found.get(key, Found(face, about.game, (), is_card))
            found[key] = Found(first.face, about.game, (*first.rulesets, about.id), is_card)
    return sorted(found.values(), key=lambda each: not each.is_card)


def index_of(entries: list[Found]) -> Index[Found]:
    return Index(
        [
            (each, face.id, face.title, " ".join((face.kind, each.game, *face.tags)), face.text)
            for each in entries
            for face in [each.face]
        ]
    )


@cache
def index() -> Index[Found]:
    return index_of(everything())
