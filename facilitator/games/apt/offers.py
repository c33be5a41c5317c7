"""The buttons. With a dealt hand, which ones exist and work depends only on what is public."""

from dataclasses import replace

from facilitator.engine.offers import Ask, Offer, Option
from facilitator.engine.pages import Audience
from facilitator.engine.words import count
from facilitator.games.apt import hands
from facilitator.games.apt.box import SPECIALS, VULN_NAMES
from facilitator.games.apt.cards import ICONS, MOST_AMOUNT, PALETTE, Control, Threat, effect_words
from facilitator.games.apt.hands import Use
from facilitator.games.apt.moments import BACKDOOR_ICON, SPECIAL_ICON
from facilitator.games.apt.moves import TALLEST_STACK
from facilitator.games.apt.piles import most_playable, stack_words
from facilitator.games.apt.setup import Setup
from facilitator.games.apt.state import Player, State

TALLEST_OFFERED = 5
COUNTERED = Ask("countered", "Countered", "toggle", key="C", judged=True)
HEIGHT = Ask("height", "Stack height", "number", low=1, high=TALLEST_STACK)
MITIGATES = "Play a control to fix one kind of vuln that you have."
ATTACK = Offer(
    {"do": "attack"},
    "Attack",
    "A",
    effect="Steal a project for each vuln you hit, or plant a backdoor if there is no project.",
    icon=ICONS["threat"],
)
SPECIAL = Offer(
    {"do": "special"},
    "Special card",
    "S",
    effect="Any other card: read it out, and do as it says.",
    icon=SPECIAL_ICON,
)
REMOVAL = Offer(
    {"do": "remove-backdoor"},
    "Remove backdoor",
    "B",
    effect="The right control shuts it before it takes a project.",
    icon=BACKDOOR_ICON,
)


def offers(setup: Setup, state: State, audience: Audience) -> list[Offer]:
    if setup.dealt:
        return _dealt(setup, state) if state.turn else []
    record = [_record(setup, state)] if setup.track_vulns else []
    if not state.turn:
        return record
    removal = [_removal(setup)] if hands.may_remove_backdoor(setup, state) else []
    special = _known_special(setup) if setup.known else _special(setup, state)
    if state.phase == "lay":
        return [_lay(setup, state), *removal, *([] if setup.known else [special]), *record]
    attack = [_known_attack(setup, state)] if setup.known else _attacks(setup, state)
    discard = [] if state.played else [_discard(setup, state)]
    return [_mitigate(setup, state), *removal, *attack, special, *discard, *record]


def _players(setup: Setup, seats: list[int]) -> tuple[Option, ...]:
    return tuple(Option(setup.sides[seat], setup.sides[seat]) for seat in seats)


def _cards(cards: list[Threat] | list[Control]) -> tuple[Option, ...]:
    return tuple(Option(card.id, card.title, "; ".join(card.rules)) for card in cards)


def _record(setup: Setup, state: State) -> Offer:
    seats = list(range(len(setup.sides)))
    due = setup.sides[state.to_record[0]] if state.to_record else None
    names = [vuln.title for vuln in setup.deck.vulns.values()] or sorted(state.vuln_names)
    options = tuple(Option(name, name) for name in dict.fromkeys(names))
    name = Ask("name", "Vuln", "pick", options=options)
    if not setup.known:
        name = replace(name, kind="text", remember=VULN_NAMES)
    return Offer(
        {"do": "vuln"},
        "Record a vuln",
        "V",
        help="The same name joins the same stack. Esc skips it.",
        asks=(Ask("by", "For", "pick", due, _players(setup, seats)), name),
        players_choose=False,
        # In the briefing, a text box would take the arrow keys from the slides.
        preselect=bool(due and state.turn),
    )


def _laying(setup: Setup) -> Offer:
    effect = f"Every project in your hand joins your row. {setup.set_size} make an initiative."
    return Offer({"do": "lay"}, "Lay projects", "L", effect=effect, icon=ICONS["project"])


def _lay(setup: Setup, state: State) -> Offer:
    number = Ask("count", "How many", "number", high=most_playable(setup, state.attacker))
    return replace(
        _laying(setup),
        help="Every project in hand must be laid. Type 0 for none.",
        asks=(number,),
        preselect=not state.to_record,
    )


def _removal(setup: Setup) -> Offer:
    cards = [card for card in setup.deck.controls.values() if card.removes_backdoor]
    asks = (Ask("card", "With", "pick", options=_cards(cards)),) if setup.known else ()
    return replace(REMOVAL, asks=asks)


def _unrecorded(player: Player) -> range:
    """The heights that a stack of vulns that were never named could have."""
    return range(1, min(player.unnamed, TALLEST_OFFERED) + 1)


def _mitigate(setup: Setup, state: State) -> Offer:
    stacks = [Option({"vuln": each.name}, stack_words(each)) for each in state.attacker.stacks]
    stacks += [Option({"height": h}, f"Unrecorded ×{h}") for h in _unrecorded(state.attacker)]
    asks: tuple[Ask, ...] = (Ask("", "Stack", "pick", options=tuple(stacks)),)
    if setup.known:
        cards = [card for card in setup.deck.controls.values() if card.mitigates]
        asks += (Ask("card", "With", "pick", options=_cards(cards), optional=True),)
    elif not setup.track_vulns:
        asks = (replace(HEIGHT, default=1),)
    return Offer(
        {"do": "mitigate"},
        "Mitigate",
        "M",
        asks=asks,
        effect=MITIGATES,
        takes="Before you attack.",
        icon=ICONS["control"],
    )


def _aims(setup: Setup, state: State, *, bare: bool) -> Ask:
    """Each Defender's stacks, and with `bare` the Defender alone."""
    options = []
    for seat in state.clockwise()[1:]:
        side, player = setup.sides[seat], state.players[seat]
        row = f"{count(player.projects, 'project')} in the row"
        options += [
            Option({"target": side, "vuln": stack.name}, f"{side}: {stack_words(stack)}", row)
            for stack in player.stacks
        ]
        if bare:
            options.append(Option({"target": side}, f"{side}: no stack", row))
        options += [
            Option({"target": side, "height": height}, f"{side}: unrecorded ×{height}", row)
            for height in _unrecorded(player)
        ]
    return Ask("", "Target", "pick", options=tuple(options))


def _attacks(setup: Setup, state: State) -> list[Offer]:
    kinds = Ask("threat", "Card", "pick", options=(Option("apt", "APT"), Option("ddos", "DDoS")))
    ordinary: tuple[Ask, ...] = (_aims(setup, state, bare=False),)
    rare: tuple[Ask, ...] = (_aims(setup, state, bare=True),)
    if not setup.track_vulns:
        defenders = _players(setup, state.clockwise()[1:])
        only = defenders[0].value if len(defenders) == 1 else None
        target = Ask("target", "Defender", "pick", only, defenders)
        height = replace(HEIGHT, optional=True, help="Leave it empty for no stack.")
        ordinary, rare = (target, HEIGHT), (target, height)
    return [
        replace(ATTACK, move={"do": "attack", "threat": "ordinary"}, asks=(*ordinary, COUNTERED)),
        Offer(
            {"do": "attack"},
            "APT or DDoS",
            "P",
            asks=(kinds, *rare, COUNTERED),
            effect="Attack with no vuln. An APT steals a project even if countered.",
            icon="incognito",
        ),
    ]


def _known_attack(setup: Setup, state: State) -> Offer:
    threats = _cards(list(setup.deck.threats.values()))
    asks = (_aims(setup, state, bare=True), Ask("card", "With", "pick", options=threats))
    controls = _cards([card for card in setup.deck.controls.values() if card.counters])
    check = Ask(
        "control",
        "Countered with",
        "pick",
        None,
        controls,
        optional=True,
        section="more",
        judged=True,
    )
    return replace(ATTACK, asks=(*asks, COUNTERED, check))


def _known_special(setup: Setup) -> Offer:
    cards = [card for card in setup.deck.controls.values() if card.effect != "none"]
    ask = Ask("card", "Card", "pick", options=_cards(cards))
    return replace(SPECIAL, label="Special control", asks=(ask,))


def _special(setup: Setup, state: State) -> Offer:
    hit = None if state.ddos_target is None else setup.sides[state.ddos_target]
    seats = state.clockwise()
    palette = tuple(Option(effect, words) for effect, words in PALETTE.items())
    names = dict.fromkeys(stack.name for player in state.players for stack in player.stacks)
    stacks = tuple(Option(name, name) for name in names)
    asks = [
        Ask("name", "Card", "text", "DDoS" if hit else None, optional=True, remember=SPECIALS),
        Ask("effect", "Effect", "pick", options=palette, remember=SPECIALS),
        Ask("target", "On", "pick", hit, _players(setup, sorted(seats))),
        Ask("amount", "How many", "number", 1, low=1, high=MOST_AMOUNT, remember=SPECIALS),
        Ask(
            "by",
            "Played by",
            "pick",
            setup.sides[seats[0]],
            _players(setup, sorted(seats)),
            section="more",
        ),
        Ask("same_card", "Same card again", "toggle", bool(hit), key="G", section="more"),
    ]
    if stacks:
        asks.append(
            Ask("vuln", "Stack to clear", "pick", None, stacks, optional=True, section="more")
        )
    label = "What the DDoS does" if hit else "Special card"
    return replace(SPECIAL, label=label, asks=tuple(asks), preselect=bool(hit))


def _discard(setup: Setup, state: State) -> Offer:
    hand = state.attacker.hand
    ask = Ask("count", "How many", "number", low=1, high=most_playable(setup, state.attacker))
    if setup.dealt:
        cards = tuple(Option(at, setup.deck.card(card).title) for at, card in enumerate(hand, 1))
        ask = Ask(
            "places", "Cards", "many", None, cards, 1, len(hand), covered=not setup.open_hands
        )
    return Offer(
        {"do": "discard"},
        "Discard",
        "D",
        help="It ends the turn's play.",
        asks=(ask,),
        effect="Swap cards for new ones.",
        takes="It ends your turn.",
        icon="refresh",
    )


def _dealt(setup: Setup, state: State) -> list[Offer]:
    covered = not setup.open_hands
    if state.strike:
        side = setup.sides[state.strike.target]
        answers = [Option({"card": card.id}, card.title) for card in hands.counters(setup, state)]
        ask = Ask("", side, "pick", None, (*answers, Option({}, "Take the hit")), covered=covered)
        label = "Counter, or take the hit"
        return [
            Offer(
                {"do": "respond", "by": side},
                label,
                "C",
                asks=(ask,),
                preselect=True,
                effect=f"{side} may play a control that counters {state.strike.title}.",
                icon=ICONS["control"],
            )
        ]
    # The last answer is always legal, so the button works whatever the hand holds.
    plays = (*(_use(setup, state, use) for use in hands.uses(setup, state)), Option({}, "No card"))
    ask = Ask("", setup.sides[state.active], "pick", None, plays, covered=covered)
    play = Offer(
        {"do": "play"},
        "Play a card",
        "P",
        asks=(ask,),
        effect=ATTACK.effect if state.phase == "attack" else f"{MITIGATES} {ATTACK.effect}",
        icon="cards",
    )
    if state.phase == "lay":
        lay = replace(_laying(setup), preselect=True)
        if hands.may_remove_backdoor(setup, state):
            return [lay, replace(REMOVAL, move=play.move, key=play.key, asks=play.asks)]
        return [lay]
    return [play, *([] if state.played else [_discard(setup, state)])]


def _use(setup: Setup, state: State, use: Use) -> Option:
    card, stack = use.card, use.stack
    fields = {"card": card.id, **({"vuln": stack.name} if stack else {})}
    effect = effect_words(card.effect, card.amount)
    if use.target is not None:
        side, row = setup.sides[use.target], state.players[use.target].projects
        aim = f"{side}'s {stack_words(stack)}" if stack else side
        detail = effect or f"{count(row, 'project')} in the row"
        return Option({**fields, "target": side}, f"{card.title} on {aim}", detail)
    if stack:
        return Option(fields, f"{card.title}: mitigate {stack_words(stack)}")
    if isinstance(card, Control) and hands.removes_backdoor(setup, state, card):
        return Option(fields, f"{card.title}: remove the backdoor")
    return Option(fields, card.title, effect)
