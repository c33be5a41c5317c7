"""What a facilitator chooses before a game, and house-rule switches."""

from typing import Any, Literal

from pydantic import Field, StrictInt, field_validator

from facilitator.engine.model import Frozen, Name
from facilitator.engine.offers import Ask, Option

MOST_TABLES = 12
MOST_CARDS = 10_000
TEAM_NAMES = (
    "Blue",
    "Red",
    "Green",
    "Gold",
    "Violet",
    "Silver",
    "Orange",
    "Teal",
    "Indigo",
    "Coral",
    "Jade",
    "Amber",
)


class HouseRules(Frozen):
    """A ruleset declares each switch once, with `switch` or `reading`."""

    def asks(self) -> tuple[Ask, ...]:
        asks = []
        for name, field in type(self).model_fields.items():
            labels = field.json_schema_extra if isinstance(field.json_schema_extra, dict) else {}
            asks.append(
                Ask(
                    f"house.{name}",
                    field.title or name,
                    "pick" if labels else "toggle",
                    default=getattr(self, name),
                    options=tuple(Option(value, str(label)) for value, label in labels.items()),
                    help=field.description or "",
                    section="house",
                )
            )
        return tuple(asks)

    def in_force(self) -> tuple[str, ...]:
        """The switches that differ from the printed game, in words."""
        words = []
        for ask, usual in zip(self.asks(), type(self)().asks(), strict=True):
            if ask.default != usual.default:
                chosen = {option.value: option.label for option in ask.options}
                plain = ask.label if ask.default else f"{ask.label}: off"
                words.append(f"{ask.label}: {chosen[ask.default]}" if chosen else plain)
        return tuple(words)


def switch(title: str, description: str, *, default: bool = False) -> Any:
    return Field(default, title=title, description=description)


def reading(title: str, description: str, labels: dict[str, Any]) -> Any:
    """A switch with several positions. The first is the default."""
    return Field(next(iter(labels)), title=title, description=description, json_schema_extra=labels)


class Options(Frozen):
    """A script's `setup`. A ruleset turns it into its own Setup, with the cards frozen in."""

    sides: tuple[Name, ...] = Field(("Blue",), min_length=1, max_length=MOST_TABLES)
    cards: Literal["table", "dealt"] = "table"
    seed: StrictInt = Field(0, ge=-(2**63), lt=2**63)
    house: HouseRules = HouseRules()
    own_cards: dict[str, tuple[dict[str, Any], ...]] = {}  # by kind
    own_cards_only: bool = False  # they replace the built-in cards of their kinds
    organisation: str = ""
    story: str = ""
    own_clues: tuple[str, ...] = ()
    learning_objectives: tuple[str, ...] = ()

    @property
    def story_lines(self) -> tuple[str, ...]:
        return tuple(line.strip() for line in self.story.splitlines() if line.strip())

    @field_validator("sides")
    @classmethod
    def _distinct(cls, sides: tuple[str, ...]) -> tuple[str, ...]:
        if len({side.casefold() for side in sides}) < len(sides):
            raise ValueError("Two sides have the same name.")
        return sides

    @field_validator("own_cards")
    @classmethod
    def _not_too_many(cls, cards: dict[str, tuple[Any, ...]]) -> dict[str, tuple[Any, ...]]:
        if sum(map(len, cards.values())) > MOST_CARDS:
            raise ValueError(f"It has more than {MOST_CARDS:,} cards.")
        return cards


def cards_ask(options: Options, *, dealt: str = "The app shuffles and deals") -> Ask:
    choices = (Option("table", "Physical cards on the table"), Option("dealt", dealt))
    return Ask("cards", "Cards", "pick", options.cards, choices)
