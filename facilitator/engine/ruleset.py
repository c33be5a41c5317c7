"""A ruleset: all the roles together, with its cards. docs/architecture.md walks through it."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Concatenate, Generic, ParamSpec, Self, TypeVar, get_args

from facilitator.engine.about import About
from facilitator.engine.card_lists import CardList, Facts
from facilitator.engine.cards import Card, Face, id_key
from facilitator.engine.errors import Refusal
from facilitator.engine.model import one_of, parse
from facilitator.engine.roles import (
    Bot,
    Content,
    ContentT,
    OptionsT,
    Printouts,
    Results,
    Rules,
    SettingUp,
    SetupT,
    StateT,
    Views,
)
from facilitator.engine.words import quoted

__all__ = ["AnyRuleset", "Content", "Referee", "Ruleset", "with_content"]

Rest = ParamSpec("Rest")
Result = TypeVar("Result")


class Referee(Rules[SetupT, StateT], Views[SetupT, StateT]):
    """All that a game in progress needs. Just trackers is one too."""


class Ruleset(
    Referee[SetupT, StateT],
    SettingUp[OptionsT, SetupT, StateT],
    Results[SetupT, StateT],
    Printouts[SetupT, StateT],
    Bot[SetupT, StateT],
    Generic[ContentT, OptionsT, SetupT, StateT],
):
    content: ContentT
    content_type: type[ContentT]
    # The kinds of card that users can add, each with the Content field that holds them.
    card_kinds: ClassVar[dict[str, str]] = {}
    card_lists: ClassVar[dict[str, CardList]] = {}  # by the name in a question's `remember`
    in_campaigns: ClassVar[bool] = False  # a finished game can lead on to another

    def __init__(self, about: About, content: ContentT) -> None:
        self.about = about
        self.content = content

    @classmethod
    def card_type(cls, kind: str) -> type[Card]:
        if kind not in cls.card_kinds:
            hint = one_of(kind, cls.card_kinds) if cls.card_kinds else ""
            raise Refusal(f"This game takes no cards of the kind {quoted(kind)}.{hint}")
        field = cls.content_type.model_fields[cls.card_kinds[kind]]
        held: type[Card] = get_args(field.annotation)[0]
        return held

    def with_cards(
        self, cards: Mapping[str, Sequence[Mapping[str, Any]]], *, only: bool = False
    ) -> Self:
        """The same rules with a user's cards added. One that reuses an id replaces that card."""
        changes = {}
        for kind, own in cards.items():
            card_type, field = self.card_type(kind), self.card_kinds[kind]
            added = {
                id_key(c.id): c
                for c in (parse(card_type, {**each, "origin": "user"}) for each in own)
            }
            built_in = () if only else getattr(self.content, field)
            changes[field] = (*(c for c in built_in if id_key(c.id) not in added), *added.values())
        return type(self)(self.about, self.content.but(**changes)) if changes else self

    def known_facts(self, kind: str, card: Facts) -> Facts:
        """What is known of an imported card from its title, for the fields that it leaves out."""
        return {}

    def for_options(self, options: OptionsT) -> Self:
        return self.with_cards(options.own_cards, only=options.own_cards_only)

    @abstractmethod
    def faces(self) -> Sequence[Face]:
        """Every card, for lookup and the printer."""


AnyRuleset = Ruleset[Any, Any, Any, Any]


def with_content(
    function: Callable[Concatenate[ContentT, Rest], Result],
) -> Callable[Concatenate[Ruleset[ContentT, Any, Any, Any], Rest], Result]:
    """Like `staticmethod`, for a function whose first argument is the ruleset's Content."""

    def method(
        ruleset: Ruleset[ContentT, Any, Any, Any], /, *args: Rest.args, **kwargs: Rest.kwargs
    ) -> Result:
        return function(ruleset.content, *args, **kwargs)

    return method
