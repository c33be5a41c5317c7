"""Breach with cards that the app knows: dealt, or printed and played on the table."""

import pytest

from facilitator.decks.catalog import find_ruleset
from facilitator.engine.classroom import Classroom
from facilitator.engine.errors import Refusal
from facilitator.engine.model import parse
from facilitator.engine.pages import Audience
from facilitator.engine.simulation import simulate
from facilitator.engine.views import view_of
from facilitator.games.breach.cards import PlayCard
from tests.playing import play, refused, values

D, A = "Defender", "Attacker"
BARE = dict.fromkeys(("chatbots", "applications", "agents"), "none")
BREACH = find_ruleset("breach")
DESTROY = {"effect": "destroy", "reach": "enemy"}


def card(title, side, power, cost=0, lane=1, **more):
    fields = {"side": side.lower(), "lane": lane, "cost": cost, "power": power, **more}
    return parse(PlayCard, {"id": title, "title": title, "origin": "user", **fields})


def game(turn, *extra, only=False, effects=None, **setup):
    cards = extra if only else BREACH.content.cards + extra
    ruleset = type(BREACH)(BREACH.about, BREACH.content.but(cards=cards))
    choices = {"deck": "practice", "lane_effects": BARE | (effects or {}), **setup}
    table = Classroom("test").add_tables(ruleset, choices)[0]
    for number in range(turn):
        if number and table.setup.dealt:
            play(table, "commit", by=D)
            play(table, "commit", by=A)
        play(table, "next-turn")
    return table


def dealt(turn, **setup):
    """Each side holds its whole deck: four cards of cost 1, 2, 3 and 7, all for lane 1."""
    cards = [card(f"{s[0]}{cost}", s, cost + 2, cost) for s in (D, A) for cost in (1, 2, 3, 7)]
    return game(turn, *cards, only=True, cards="dealt", **setup)


def reveal(table, ours=(), theirs=()):
    for side, titles in ((D, ours), (A, theirs)):
        for title in titles:
            play(table, "play", by=side, card=title)
    play(table, "resolve")


def lane(table, number=1):
    return tuple(values(table, side)[f"lane:{number}"] for side in (D, A))


def energies(table):
    return [values(table, side)["energy"] for side in (D, A)]


@pytest.mark.parametrize(("switch", "score"), [(False, (2, 0)), (True, (0, 0))])
def test_the_defender_resolves_first_so_a_destroyed_card_loses_its_reveal(switch, score):
    cards = (card("Ours", D, 2, **DESTROY), card("Theirs", A, 5, **DESTROY))
    table = game(1, *cards, house={"destroyed_reveal_fires": switch})
    reveal(table, ["Ours"], ["Theirs"])
    assert lane(table) == score


def test_a_card_hijacked_before_its_step_resolves_next_for_its_new_side():
    hijack = card("Taker", D, 1, effect="hijack", reach="enemy")
    boost = card("Boost", A, 2, effect="power", reach="friends", amount=3)
    table = game(1, hijack, boost, card("Late", D, 0, **DESTROY | {"reach": "friends"}))
    reveal(table, ["Taker", "Late"], ["Boost"])
    # Had Late gone before Boost, it would have destroyed it and stayed on 0.
    assert lane(table) == (3, 0)


@pytest.mark.parametrize(("switch", "score"), [(False, (1, 0)), (True, (1, 3))])
def test_persist_starts_at_its_step_unless_a_house_rule_starts_it_sooner(switch, score):
    shield = card("Shield", A, 3, keyword="persist", effect="protect")
    table = game(1, card("Axe", D, 1, **DESTROY), shield, house={"persist_from_reveal": switch})
    reveal(table, ["Axe"], ["Shield"])
    assert lane(table) == score


def test_persist_is_continuous_and_copies_add_up():
    aura = card(
        "Aura", D, 2, keyword="persist", effect="power", reach="friends", amount=1, copies=2
    )
    table = game(2, aura, card("Plain", D, 3))
    reveal(table, ["Plain", "Aura"])
    assert lane(table) == (6, 0)
    play(table, "off-surface", by=D, lane=1)
    assert lane(table) == (9, 0)
    reveal(table, ["Aura"])
    assert lane(table) == (5 + 4 + 3 + 3, 0)
    assert "played already" in refused(table, "play", by=D, card="Aura")


def test_the_controller_must_pick_among_legal_targets_before_anything_else():
    table = game(5)
    theirs = ["Role-Play Jailbreak", "Direct Prompt Injection", "Training Data Extraction"]
    for title in theirs:
        play(table, "play", by=A, card=title)
    play(table, "play", by=D, card="Red Team Exercise")
    assert "needs a target" in refused(table, "next-turn")
    play(table, "resolve")
    assert "must pick a target" in refused(table, "next-turn")
    assert "cannot target" in refused(table, "target", target=3)
    assert "Defender picks" in refused(table, "target", by=A, target=2)
    play(table, "target", target=2)
    assert lane(table) == (4 + 3, 2 + 6)


def test_a_tagged_effect_passes_over_other_tags_and_face_down_cards():
    table = game(5)
    play(table, "off-surface", by=A, lane=1)
    reveal(
        table, ["Instruction Hierarchy"], ["Direct Prompt Injection", "Training Data Extraction"]
    )
    assert lane(table) == (3, 2 + (3 - 2) + 6)


def test_a_moved_card_stays_face_up_and_unchanged():
    table = game(3, effects={"chatbots": "Open to the Public"})
    reveal(table, ["Sandbox"], ["Hidden Web Text"])
    play(table, "target", target=2, lane=1)
    assert (lane(table), lane(table, 3)) == ((0, 2 + 1), (3, 0))


def test_energy_and_cost_effects_bite_on_the_next_turn():
    table = game(3)
    reveal(table, ["Rate Limits", "AI Bill of Materials"], ["Endpoint Scan", "Role-Play Jailbreak"])
    assert energies(table) == [3, 4]
    play(table, "next-turn")
    reveal(table, ["Input Screening"], ["Direct Prompt Injection", "Denial of Wallet"])
    assert energies(table) == [9 - 1, 9 - 3 - 3]
    play(table, "next-turn")
    assert energies(table) == [9, 10]


def test_a_lane_effects_prohibition_beats_a_cards_permission():
    table = game(3, effects={"applications": "Change Freeze"})
    reveal(table, ["Clean Rollback"], ["Label Flipping"])
    assert lane(table, 2) == (5 - 1, 4)
    assert "safe" in refused(table, "effect", pick="destroy", target=2)


def test_a_persona_reaches_any_lane_and_one_side_alone_may_have_one():
    table = game(2, personas={"attacker": "Malicious Insider"})
    play(table, "off-surface", by=D, lane=3)
    play(table, "persona", by=A)
    assert lane(table, 3) == (0, 2)
    assert "no Persona" in refused(table, "persona", by=D)
    with pytest.raises(Refusal, match="no defender Persona"):
        game(0, personas={"defender": "Malicious Insider"})


def test_a_card_in_the_wrong_lane_goes_back():
    assert "belongs in AI Chatbots" in refused(game(1), "play", by=D, card="BD-01", lane=2)


def test_each_side_has_one_mulligan_the_defender_first_and_draws_on_turn_1():
    table = game(0, cards="dealt")
    before = table.state.players[1].hand
    play(table, "mulligan", by=A)
    player = table.state.players[1]
    assert player.hand != before
    assert (len(player.hand), len({*player.hand, *player.deck})) == (4, 21)
    assert "one mulligan" in refused(table, "mulligan", by=A)
    assert "Defender decides" in refused(table, "mulligan", by=D)
    play(table, "next-turn")
    assert [len(each.hand) for each in table.state.players] == [5, 5]


def test_a_costly_card_goes_off_surface_for_3_but_never_into_its_own_lane():
    table = dealt(2)
    assert "own lane" in refused(table, "off-surface", by=D, lane=1, card="D7")
    play(table, "off-surface", by=D, lane=2, card="D7")
    assert "D7" not in repr((table.entry.lines, table.state))
    play(table, "commit", by=D, cards=["D1"])
    play(table, "commit", by=A, cards=["nothing"])
    assert (lane(table), lane(table, 2), energies(table)) == ((3, 0), (2, 0), [0, 4])


def test_off_surface_goes_defender_then_attacker_then_the_stacks():
    table = dealt(2)
    play(table, "off-surface", by=A, lane=2, card="A7")
    assert "before the Attacker's" in refused(table, "off-surface", by=D, lane=2, card="D7")
    table.undo()
    play(table, "commit", by=D)
    assert "before either stack" in refused(table, "off-surface", by=A, lane=2, card="A7")


@pytest.mark.parametrize("audience", [Audience.FACILITATOR, Audience.PLAYERS])
def test_nothing_tells_one_stack_from_another_until_both_are_fixed(audience):
    seen = []
    for stack in ([], ["D1"], ["D3", "D1"]):
        table = dealt(2)
        entry = play(table, "commit", by=D, cards=stack)
        guide = table.ruleset.guide(table.setup, table.state)
        said = refused(table, "next-turn"), refused(table, "commit", by=D)
        seen.append((view_of(table, audience), entry.label, entry.cost, entry.values, guide, said))
    assert seen[0] == seen[1] == seen[2]


def test_a_refused_stack_names_no_card_or_cost():
    table = dealt(2)
    assert refused(table, "commit", by=D, cards=["D7"]) == "A stack can cost 4 Energy at most."
    assert refused(table, "commit", by=D, cards=["D1", "D1"]) == "That card is not in the hand."


def test_a_stack_that_no_longer_fits_loses_its_last_cards():
    table = dealt(3)
    play(table, "commit", by=D, cards=["D2", "D3", "D1"])
    play(table, "adjust", by=D, tracker="energy", change=-2)
    play(table, "commit", by=A)
    assert lane(table) == (4, 0)
    assert sorted(table.state.players[0].hand) == ["D1", "D3", "D7"]


def test_hands_are_covered_or_on_the_board_but_never_both():
    for open_hands in (False, True):
        table = dealt(1, open_hands=open_hands)
        assert ("D7" in repr(view_of(table, Audience.FACILITATOR).board)) == open_hands
        assert bool(table.ruleset.hands(table.setup, table.state)) != open_hands


def test_a_users_card_with_only_text_is_handed_to_the_referee():
    table = game(1, card("Mine", D, 2, text="Swap two cards."))
    reveal(table, ["Mine"])
    assert "Swap two cards." in table.entry.lines[0].text
    assert "Power" in [offer.label for offer in table.offers(Audience.PLAYERS)]


def test_a_deck_or_card_that_cannot_be_played_is_refused():
    with pytest.raises(Refusal, match="at least 4 cards"):
        game(0, card("Lonely", D, 1), only=True)
    with pytest.raises(Refusal, match="cannot be a lasting effect"):
        card("Odd", D, 1, keyword="persist", **DESTROY)


def test_the_practice_set_is_balanced():
    outcomes = simulate(BREACH, {}, games=300, seed=1, bonus=True).outcomes
    assert all(120 <= outcomes[side] <= 180 for side in ("defender", "attacker"))
