"""The buttons on offer."""

from dataclasses import replace

from facilitator.engine.offers import Ask, Offer, Option
from facilitator.engine.pages import Audience
from facilitator.games.incident_zero.cards import VECTORS
from facilitator.games.incident_zero.hardening import strikes
from facilitator.games.incident_zero.hardening.setup import Setup
from facilitator.games.incident_zero.hardening.state import State, must_deploy, prices
from facilitator.games.incident_zero.turns import ACTED

DRILLED_AT_ONCE = 8  # as many as fit the action bar


def offers(setup: Setup, state: State, audience: Audience) -> list[Offer]:
    found = []
    if strike := strikes.current(setup, state):
        found.append(_defend(setup, state, strike))
    elif state.turn:
        found += _actions(setup, state)
    if state.turn >= state.limit:
        found.append(Offer({"do": "next-turn"}, "Score the game", "N", players_choose=False))
    return found + _move_tactic(setup, state, audience)


def _name(setup: Setup, card: str) -> str:
    return f"{card} {setup.short_name(card)}"


def _actions(setup: Setup, state: State) -> list[Offer]:
    numbers, costs = setup.numbers, prices(setup, state)
    ids = state.hand if setup.dealt else [c for c in setup.defenses if c not in state.deployed]
    cards = [setup.defenses[card] for card in ids]
    singles = tuple(
        Option([c.id], f"{c.id} {c.title}", f"{costs[c.tier]}, {c.vector_words}") for c in cards
    )
    basics = tuple(
        Option(c.id, f"{c.id} {c.title}", c.vector_words) for c in cards if c.tier == "BASIC"
    )
    testing = Ask(
        "backup_testing",
        "Backups will be tested",
        "toggle",
        key="B",
        help="For a backup card, when the team says unprompted that it will test its restores.",
        section="more",
        judged=True,
    )
    deploys = [
        Offer(
            {"do": "deploy"},
            "Deploy",
            "D",
            f"{min(costs.values())}-{max(costs.values())}",
            f"One defense, with no roll: {numbers.defense_points} points.",
            (Ask("cards", "Defense", "pick", options=singles), testing),
        ),
        Offer(
            {"do": "deploy", "quick_win": True},
            "Quick-Win",
            "Q",
            str(2 * costs["BASIC"]),
            "Two Basic defenses in one action.",
            (Ask("cards", "Two Basic cards", "many", None, basics, 2, 2), testing),
        ),
    ]
    others = _other_actions(setup, state)
    if state.acted:
        return [replace(offer, asks=(), why_not=ACTED) for offer in deploys + others]
    if must_deploy(setup, state) and not setup.dealt:
        lapsed = Ask("lapsed", "Nothing in hand is affordable", "toggle", key="L", judged=True)
        others = [replace(o, asks=(*o.asks, lapsed), players_choose=False) for o in others]
    return deploys + others


def _other_actions(setup: Setup, state: State) -> list[Offer]:
    numbers = setup.numbers
    deployed = tuple(Option(c, _name(setup, c), setup.defenses[c].title) for c in state.deployed)
    untested = [card for card, each in state.deployed.items() if not each.tested]
    drilled = (untested or list(state.deployed))[:DRILLED_AT_ONCE]
    tests = Ask("cards", "Test", "many", drilled, deployed, 1, len(deployed))
    vectors = tuple(Option(vector, name) for vector, name in VECTORS.items())
    return [
        Offer(
            {"do": "upgrade"},
            "Upgrade",
            "U",
            str(numbers.upgrade_cost),
            f"+{numbers.upgrade_bonus} on one defense's rolls: {numbers.upgrade_points} points.",
            (Ask("card", "Defense", "pick", options=deployed),),
            why_not="" if deployed else "No defense is deployed yet.",
        ),
        Offer(
            {"do": "playbook"},
            "Playbook",
            "P",
            str(numbers.playbook_cost),
            f"+{numbers.playbook_bonus} on one roll of its vector: "
            f"{numbers.playbook_points} points.",
            (
                Ask("vector", "Vector", "pick", options=vectors),
                Ask("text", "Their plan", "text", optional=True),
            ),
        ),
        Offer(
            {"do": "drill"},
            "Test & Drill" if deployed else "Pass",
            "X",
            help=f"Free, and no points. {numbers.drill_target}+ marks a defense as tested.",
            asks=(tests,) if deployed else (),
        ),
    ]


def _defend(setup: Setup, state: State, strike: strikes.Strike) -> Offer:
    if strikes.unanswerable(state, strike):
        return Offer({"do": "defend"}, "Let it through", "R", players_choose=False, preselect=True)
    asks, bonus, move = [], setup.numbers.playbook_bonus, {"do": "defend"}
    choice = len(state.deployed) > 1
    if choice:
        odds = {card: strikes.odds(setup, state, strike, card) for card in state.deployed}
        ranked = sorted(odds, key=lambda card: -odds[card])
        cards = tuple(Option(card, _name(setup, card), f"{odds[card]:.0%}") for card in ranked)
        asks.append(Ask("card", "With", "pick", options=cards))
    elif state.deployed:
        move["card"] = next(iter(state.deployed))
    fitting = strikes.fitting_playbooks(state, strike)
    if len(fitting) == 1:
        asks.append(Ask("use_playbook", f"+{bonus} Playbook", "toggle", key="P"))
    elif fitting:
        playbooks = (Option("", "None"), *(Option(each, VECTORS[each]) for each in fitting))
        asks.append(Ask("playbook", f"+{bonus} Playbook", "pick", "", playbooks, optional=True))
    tip = "The team picks one defense. The best odds come first." if choice else ""
    # An open list would cover the board while the team is still reading the odds from it.
    return Offer(move, "Defend", "R", help=tip, asks=tuple(asks), preselect=not choice)


def _move_tactic(setup: Setup, state: State, audience: Audience) -> list[Offer]:
    waiting = strikes.to_come(setup, state)
    if not waiting:
        return []
    first = min(max(setup.numbers.first_strike, state.turn), state.limit)
    asks = [Ask("turn", "To turn", "number", low=first, high=state.limit)]
    label = "Move the next tactic"
    if audience is Audience.FACILITATOR:
        cards = tuple(Option(each.card, each.card, f"Turn {each.turn}") for each in waiting)
        label = "Move tactic"
        only = waiting[0].card if len(waiting) == 1 else None
        asks.insert(0, Ask("card", "Tactic", "pick", only, cards))
    tip = "Brings it forward or puts it back. It takes no action."
    move = {"do": "move-tactic"}
    return [Offer(move, label, "M", help=tip, asks=tuple(asks), players_choose=False)]
