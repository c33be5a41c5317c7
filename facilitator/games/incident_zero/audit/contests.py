"""The moves of the two modes in which teams play each other."""

from collections.abc import Mapping

from facilitator.engine.cards import id_key
from facilitator.engine.errors import Refusal, require
from facilitator.engine.step import Step
from facilitator.engine.words import listed, quoted
from facilitator.games.incident_zero.audit import moves
from facilitator.games.incident_zero.audit.auditing import side_of
from facilitator.games.incident_zero.audit.moves import NextPhase
from facilitator.games.incident_zero.audit.networks import dealt_facts
from facilitator.games.incident_zero.audit.results import roles
from facilitator.games.incident_zero.audit.setup import Setup, known
from facilitator.games.incident_zero.audit.state import Case, Deal, Judgement, State


def dealt_case(setup: Setup, deal: Deal) -> Case:
    kept = [card for card in deal.drawn if card not in deal.declined]
    cards = (*setup.decks.fixed, *kept, deal.architecture)
    firewalled = setup.house.segmented_firewall
    return Case(facts=dealt_facts(setup.sources, cards, firewalled=firewalled), deal=deal)


def deal_networks(setup: Setup, state: State, step: Step) -> State:
    """Each team draws from decks of its own."""
    decks = setup.decks
    deals = [
        Deal(
            servers=step.shuffle(f"servers/{seat}", decks.servers)[: decks.servers_drawn],
            devices=step.shuffle(f"devices/{seat}", decks.devices)[: decks.devices_drawn],
            architecture=step.shuffle(f"architectures/{seat}", decks.architectures)[0],
        )
        for seat in range(len(setup.sides))
    ]
    step.announce("Each team is dealt a network.")
    return state.but(cases=tuple(dealt_case(setup, deal) for deal in deals))


def _cards(typed: tuple[str, ...], deck: Mapping[str, str], kind: str) -> tuple[str, ...]:
    ids = {id_key(name): card for card, title in deck.items() for name in (card, title)}
    for each in typed:
        if id_key(each) not in ids:
            raise Refusal(f"{quoted(each)} is not among the {kind}: {listed(deck.values())}.")
    cards = tuple(ids[id_key(each)] for each in typed)
    require(len(set(cards)) == len(cards), "There is only one of each card.")
    return cards


def _building(setup: Setup, state: State) -> None:
    require(state.now(setup).kind == "build", "Networks are built in turn 1 of a cross-audit.")


def build(setup: Setup, state: State, move: moves.Build, step: Step) -> State:
    _building(setup, state)
    require(not setup.dealt, "The app has dealt the networks.")
    side, decks = side_of(setup, move), setup.decks
    deal = Deal(
        servers=_cards(move.servers, decks.servers, "servers to draw"),
        devices=_cards(move.devices, decks.devices, "devices"),
        architecture=_cards((move.architecture,), decks.architectures, "architectures")[0],
    )
    require(
        len(deal.servers) <= decks.servers_drawn and len(deal.devices) <= decks.devices_drawn,
        f"A team draws {decks.servers_drawn} servers and {decks.devices_drawn} devices.",
    )
    step.name("Record a draw")
    step.announce(f"{side} drew {listed(map(decks.title, (deal.architecture, *deal.drawn)))}.")
    return state.with_case(setup.sides.index(side), dealt_case(setup, deal))


def decline(setup: Setup, state: State, move: moves.Decline, step: Step) -> State:
    _building(setup, state)
    side = side_of(setup, move)
    place = setup.sides.index(side)
    deal = state.cases[place].deal
    if deal is None or not deal.drawn:
        raise Refusal(f"{side} has drawn no server or device.")
    drawn = {card: setup.decks.title(card) for card in deal.drawn}
    declined = _cards(move.cards, drawn, f"cards that {side} may decline")
    step.name("Decline cards")
    step.announce(f"{side} declines {listed(drawn[card] for card in declined) or 'nothing'}.")
    return state.with_case(place, dealt_case(setup, deal.but(declined=declined)))


def _round(setup: Setup, state: State) -> int:
    require(state.now(setup).kind == "debate", "No debate is under way.")
    return state.now(setup).turn


def unjudged(setup: Setup, state: State) -> list[tuple[str, str]]:
    round_ = state.now(setup).turn
    done = {each.pair for each in state.judgements if each.round == round_}
    return [pair for place, pair in enumerate(roles(setup, round_).pairs) if place not in done]


def last_step(setup: Setup, state: State) -> bool:
    return state.now(setup).item == len(setup.debate_steps) - 1


def next_phase(setup: Setup, state: State, move: NextPhase, step: Step) -> State:
    _round(setup, state)
    require(not last_step(setup, state), "This round has no step left.")
    state = state.but(phase=state.phase + 1)
    step.name(f"On to {state.now(setup).label}")
    return state


def give_awards(setup: Setup, state: State, move: moves.GiveAwards, step: Step) -> State:
    round_ = _round(setup, state)
    winners = {award: known(getattr(move, award), setup.sides, "team") for award in setup.awards}
    pairs = roles(setup, round_).pairs
    fitting = [place for place, pair in enumerate(pairs) if set(winners.values()) <= set(pair)]
    debates = listed((f"{one} against {other}" for one, other in pairs), "or")
    require(fitting, f"The awards must all go to the sides of one debate: {debates}.")
    pair = fitting[0]
    step.name("Give the awards")
    for side in pairs[pair]:
        won = [setup.awards[award] for award, winner in winners.items() if winner == side]
        names = listed(award.label.lower() for award in won) or "no award"
        step.announce(
            f"{side} scores {sum(award.points for award in won)}: {names}.",
            turning_point=setup.motions[round_ - 1].title,
        )
    others = (each for each in state.judgements if (each.round, each.pair) != (round_, pair))
    return state.but(judgements=(*others, Judgement(round=round_, pair=pair, winners=winners)))


def vote(setup: Setup, state: State, move: moves.Vote, step: Step) -> State:
    round_ = _round(setup, state)
    options = {each.casefold(): each for each in setup.motions[round_ - 1].votes}
    pick = options[known(move.pick.casefold(), options, "vote")]
    step.name("The room's vote")
    step.announce(f"The room votes: {pick}.")
    return state.but(votes={**state.votes, round_: pick})
