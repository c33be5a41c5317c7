"""The interface that all nine rulesets share. docs/architecture.md walks through it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar, get_args

from facilitator.engine.about import About
from facilitator.engine.cards import Card, Face, id_key
from facilitator.engine.chance import Chance
from facilitator.engine.errors import Refusal
from facilitator.engine.model import Frozen, one_of, parse
from facilitator.engine.moves import Move
from facilitator.engine.offers import Ask, Offer
from facilitator.engine.pages import (
    Audience,
    Findings,
    Line,
    Passage,
    Prompts,
    Rule,
    Section,
    Slide,
)
from facilitator.engine.record import Entry, Standing, Status
from facilitator.engine.setups import Options
from facilitator.engine.step import Step
from facilitator.engine.trackers import Tracker
from facilitator.engine.words import quoted


class Content(Frozen):
    """A ruleset's data files, merged. A subclass adds its cards, scenarios and numbers."""

    rules: tuple[Rule, ...] = ()
    prompts: Prompts = Prompts()


ContentT = TypeVar("ContentT", bound=Content)
OptionsT = TypeVar("OptionsT", bound=Options)
SetupT = TypeVar("SetupT", bound=Frozen)
StateT = TypeVar("StateT", bound=Frozen)


class Referee(ABC, Generic[SetupT, StateT]):
    """Plays moves. Every method is pure, and a refused move raises Refusal."""

    state_type: type[StateT]
    move_types: ClassVar[tuple[type[Move], ...]]
    # Raise it when Options, Setup or State changes shape, and teach `migrate` the old shape.
    version: ClassVar[int] = 1

    @abstractmethod
    def apply(self, setup: SetupT, state: StateT, move: Move, step: Step) -> StateT:
        """Applies NextTurn, EndNow or one of `move_types` to an unfinished game."""

    @abstractmethod
    def correct(self, setup: SetupT, state: StateT, tracker: Tracker, value: int) -> StateT:
        """Sets a tracker, already clamped. End conditions are tested afresh, a loss included."""

    @abstractmethod
    def status(self, setup: SetupT, state: StateT) -> Status: ...

    @abstractmethod
    def trackers(self, setup: SetupT, state: StateT) -> Sequence[Tracker]: ...

    @abstractmethod
    def offers(self, setup: SetupT, state: StateT, audience: Audience) -> Sequence[Offer]:
        """The buttons of an unfinished game. The table adds Next turn unless one is given."""

    @abstractmethod
    def board(self, setup: SetupT, state: StateT, audience: Audience) -> object:
        """A frozen view for the board, built field by field from what the audience may see."""

    @abstractmethod
    def guide(self, setup: SetupT, state: StateT) -> Sequence[Passage]:
        """What the facilitator should do and read aloud now."""

    def hands(self, setup: SetupT, state: StateT) -> Mapping[str, Sequence[Face]]:
        """Dealt hands that are secret. The console shows one at a time, behind a cover."""
        return {}

    def timer_seconds(self, setup: SetupT, state: StateT) -> int | None:
        """Where the rules time this phase, the room's timer is set to it."""
        return None

    def migrate(
        self, part: Literal["options", "setup", "state"], data: dict[str, Any], version: int
    ) -> dict[str, Any]:
        """Brings data stored at an older version up to the present one."""
        return data


class Ruleset(Referee[SetupT, StateT], Generic[ContentT, OptionsT, SetupT, StateT]):
    content_type: type[ContentT]
    options_type: type[OptionsT]
    setup_type: type[SetupT]
    side_word: ClassVar[str] = "Team"
    # Teams on one set-up hunt the same secret, so the room gets the RIVALS view.
    race_is_secret: ClassVar[bool] = False
    # False where a sheet has no use for a row of write-in boxes for each turn.
    boxes_by_turn: ClassVar[bool] = True
    # The kinds of card that users can add, each with the Content field that holds them.
    card_kinds: ClassVar[dict[str, str]] = {}
    # What a simulation lists even if it never happened.
    outcome_names: ClassVar[tuple[str, ...]] = ()
    # How `policy` plays, as a sentence for the forecast.
    policy_words: ClassVar[str]

    def __init__(self, about: About, content: ContentT) -> None:
        self.about = about
        self.content = content

    @classmethod
    def card_type(cls, kind: str) -> type[Card]:
        if kind not in cls.card_kinds:
            hint = one_of(kind, cls.card_kinds) if cls.card_kinds else ""
            raise Refusal(f"This game takes no cards of the kind {quoted(kind)}.{hint}")
        held: type[Card] = get_args(cls.content_type.model_fields[cls.card_kinds[kind]].annotation)[
            0
        ]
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

    def for_options(self, options: OptionsT) -> Self:
        return self.with_cards(options.own_cards, only=options.own_cards_only)

    # Before play

    @abstractmethod
    def form(self, options: OptionsT) -> Sequence[Ask]:
        """Set-up questions, each defaulting to the value in force. It never refuses.

        The page adds the sides and the house rules.
        """

    @abstractmethod
    def prepare(self, options: OptionsT, chance: Chance) -> SetupT:
        """Resolves scenario and defaults, and freezes the cards and numbers in use."""

    @abstractmethod
    def start(self, setup: SetupT, step: Step) -> StateT:
        """Turn 0, the briefing."""

    @abstractmethod
    def summary(self, setup: SetupT) -> Sequence[Line]:
        """The set-up in a line or two, and any warnings. The first line is public."""

    @abstractmethod
    def briefing(self, setup: SetupT) -> Sequence[Slide]:
        """How to play in three slides, then the opening story. Public."""

    def first_game(self) -> Mapping[str, Any]:
        """What the set-up page starts with, where that differs from a script's defaults."""
        return {}

    def shares_table(self, options: OptionsT) -> bool:
        """True where sides play each other. Otherwise each side gets a table of its own."""
        return False

    def side_range(self, options: OptionsT) -> tuple[int, int]:
        """How many sides one table seats."""
        return (1, 1)

    def uncovered(self, setup: SetupT, state: StateT) -> int | None:
        """How much of a race's secret this table has been dealt, where all get it in one order.

        The room sees a table in full once no rival is behind it. None means that the secret is
        earned, so that a race hides it to the end.
        """
        return None

    def blind(self, setup: SetupT) -> bool:
        """True where the facilitator is also the player, so the console must hold no secret."""
        return False

    # Results

    @abstractmethod
    def rank(self, setup: SetupT, standing: Standing) -> tuple[float, ...]:
        """Higher is better; equal keys share a place. Read values with `.get`."""

    @abstractmethod
    def findings(
        self, setup: SetupT, state: StateT, record: Sequence[Entry], audience: Audience
    ) -> Findings:
        """For PLAYERS, an unfinished game's secrets stay out. Never asked for RIVALS."""

    @abstractmethod
    def policy(self, setup: SetupT, state: StateT, bonus: bool) -> Move:
        """A sensible player's next move with dealt cards; with `bonus` it always earns +3."""

    def outcome_name(self, setup: SetupT, status: Status) -> str:
        """What a simulation counts a finished game as."""
        if len(status.outcomes) == 1:
            return str(*status.outcomes.values())
        winners = [seat for seat, each in enumerate(status.outcomes.values(), 1) if each == "win"]
        return f"seat {winners[0]}" if len(winners) == 1 else "draw"

    # Lookup and print

    @abstractmethod
    def faces(self) -> Sequence[Face]: ...

    @abstractmethod
    def sheet(self, setup: SetupT, state: StateT | None) -> Sequence[Section]:
        """What the tracker sheet holds besides trackers and per-turn boxes. Public.

        With no state it is blank, for any set-up.
        """

    @abstractmethod
    def reference(self, setup: SetupT, audience: Audience) -> Sequence[Section]:
        """One page of rules from the engine's own numbers: the screen, or the players' aid."""

    def report(self, setup: SetupT, state: StateT) -> Sequence[Section]:
        """A document that the game itself produces, such as an audit report. Public."""
        return ()

    def referee_pages(self, setup: SetupT) -> Sequence[Section]:
        """Secrets that a student needs to referee this set-up on paper."""
        return ()


AnyRuleset = Ruleset[Any, Any, Any, Any]
