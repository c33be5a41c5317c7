"""APT with physical cards that the app has never seen."""

import pytest

from facilitator.engine.errors import Refusal
from facilitator.engine.pages import Audience
from tests.playing import play, refused, table_of, values

NAMES = ["Ada", "Ben", "Cy", "Dee"]


def game(players=2, **house):
    """Ada's first turn, before she lays."""
    table = table_of("apt", sides=NAMES[:players], house=house)
    play(table, "next-turn")
    return table


def give(table, side, *, projects=0, stack=0, name="Open port"):
    if projects:
        play(table, "adjust", by=side, tracker="projects", change=projects)
    for _ in range(stack):
        play(table, "vuln", by=side, name=name)


def facing(projects, stack, players=2, **house):
    """Ada has laid nothing, and can attack Ben."""
    table = game(players, **house)
    play(table, "lay", count=0)
    give(table, "Ben", projects=projects, stack=stack)
    return table


def backdoored(stack=2, players=2, **house):
    """Ben's turn, before he lays, under Ada's backdoor."""
    table = facing(0, stack, players, **house)
    play(table, "attack", target="Ben", vuln="Open port")
    play(table, "next-turn")
    return table


def pass_turns(table, turns):
    for _ in range(turns):
        play(table, "lay", count=0)
        play(table, "next-turn")


def read(table, side, *keys):
    return tuple(values(table, side)[key] for key in keys)


@pytest.mark.parametrize(
    ("players", "set_size", "draw", "vulns"), [(2, 6, 76, 19), (3, 5, 71, 18), (4, 4, 66, 17)]
)
def test_the_deal_and_set_size_follow_the_number_of_players(players, set_size, draw, vulns):
    table = table_of("apt", sides=NAMES[:players])
    assert table.setup.set_size == set_size
    assert (len(table.state.draw_pile), len(table.state.vuln_pile)) == (draw, vulns)


@pytest.mark.parametrize("setup", [{"sides": ["A"]}, {"sides": list("ABCDE")}, {"first_seat": 3}])
def test_an_impossible_seating_is_refused(setup):
    with pytest.raises(Refusal):
        table_of("apt", **setup)


def test_play_goes_clockwise_from_the_chosen_seat():
    table = table_of("apt", sides=NAMES[:3], first_seat=3)
    play(table, "next-turn")
    assert table.status.active == "Cy"
    pass_turns(table, 1)
    assert table.status.active == "Ada"


@pytest.mark.parametrize(("at_once", "after_theft"), [(False, (1, 5)), (True, (2, 0))])
def test_surplus_is_kept_and_stolen_projects_score_at_the_next_lay(at_once, after_theft):
    table = game(3, score_at_once=at_once)
    give(table, "Ada", projects=4)
    give(table, "Ben", projects=3, stack=3)
    play(table, "lay", count=3)
    assert read(table, "Ada", "initiatives", "projects") == (1, 2)
    play(table, "attack", target="Ben", vuln="Open port")
    assert read(table, "Ada", "initiatives", "projects") == after_theft
    play(table, "next-turn")
    pass_turns(table, 2)
    play(table, "lay", count=0)
    assert read(table, "Ada", "initiatives", "projects") == (2, 0)


def test_two_full_sets_score_together():
    table = game(4)
    give(table, "Ada", projects=5)
    play(table, "lay", count=4)
    assert read(table, "Ada", "initiatives", "projects") == (2, 1)


@pytest.mark.parametrize(("countered", "stolen", "hand"), [(False, 2, 5), (True, 0, 4)])
def test_a_stack_of_three_against_two_projects(countered, stolen, hand):
    table = facing(2, 3)
    play(table, "attack", target="Ben", vuln="open  PORT", countered=countered)
    assert read(table, "Ada", "projects", "hand") == (stolen, 4)
    assert read(table, "Ben", "projects", "vulns", "backdoored", "hand") == (2 - stolen, 0, 0, hand)
    assert len(table.state.vuln_discards) == 3


def test_a_backdoor_waits_and_then_takes_the_first_project_laid():
    table = backdoored(players=4)
    pass_turns(table, 4)
    assert read(table, "Ben", "backdoored", "vulns") == (1, 2)
    play(table, "lay", count=4)
    assert read(table, "Ben", "projects", "initiatives", "backdoored", "vulns") == (3, 0, 0, 0)
    assert values(table, "Ada")["projects"] == 1
    assert (len(table.state.vuln_discards), len(table.state.discards)) == (2, 1)


@pytest.mark.parametrize(("laid", "paid"), [(4, 3), (2, 2)])
def test_a_backdoor_can_pay_its_whole_stack(laid, paid):
    table = backdoored(3, backdoor_pays_stack=True)
    play(table, "lay", count=laid)
    assert (values(table, "Ada")["projects"], values(table, "Ben")["projects"]) == (
        paid,
        laid - paid,
    )


@pytest.mark.parametrize(("stack", "backdoor"), [(1, 1), (2, 0)])
def test_backdoors_can_be_kept_to_lone_vulns(stack, backdoor):
    table = backdoored(stack, single_vuln_backdoors=True)
    assert read(table, "Ben", "backdoored", "vulns") == (backdoor, backdoor)


def test_a_backdoor_can_win_the_game_for_its_owner_when_sets_score_at_once():
    table = backdoored(score_at_once=True)
    for side in ("Ada", "Ben"):
        give(table, side, projects=5)
        play(table, "adjust", by=side, tracker="initiatives", change=2)
    play(table, "lay", count=2)
    assert table.status.outcomes == {"Ada": "win", "Ben": "loss"}


def test_frozen_vulns_are_out_of_play_and_a_duplicate_starts_afresh():
    table = backdoored()
    play(table, "lay", count=0)
    assert "backdoor" in refused(table, "mitigate", vuln="Open port")
    give(table, "Ben", stack=1)
    assert values(table, "Ben")["vulns"] == 3
    play(table, "mitigate", vuln="Open port")
    assert read(table, "Ben", "vulns", "backdoored") == (2, 1)


def test_stolen_projects_do_not_pay_a_backdoor():
    table = backdoored()
    give(table, "Ada", projects=2)
    play(table, "lay", count=0)
    play(table, "attack", target="Ada", height=2)
    assert read(table, "Ben", "projects", "backdoored") == (2, 1)


def test_a_second_hit_on_an_emptied_row_is_a_backdoor_and_a_third_is_wasted():
    table = facing(1, 0)
    play(table, "attack", target="Ben", height=1)
    play(table, "attack", target="Ben", height=1)
    give(table, "Ben", stack=2)
    third = {"do": "attack", "target": "Ben", "vuln": "Open port"}
    assert "gains nothing" in table.preview(third).warning
    table.play(third)
    assert read(table, "Ben", "backdoored", "vulns") == (1, 1)
    assert len(table.state.discards) == 2


def test_a_backdoor_removed_before_laying_saves_the_project():
    table = backdoored()
    play(table, "remove-backdoor")
    play(table, "lay", count=1)
    assert read(table, "Ben", "projects", "backdoored", "vulns", "hand") == (1, 0, 0, 3)


def test_removing_a_backdoor_can_be_held_until_after_laying():
    table = backdoored(late_backdoor_removal=True)
    assert "lay projects first" in refused(table, "remove-backdoor")
    play(table, "lay", count=0)
    play(table, "remove-backdoor")
    assert values(table, "Ben")["backdoored"] == 0


@pytest.mark.parametrize(
    ("projects", "stack", "countered", "stolen", "backdoor"),
    [
        (4, 3, False, 3, 0),
        (4, 3, True, 1, 0),
        (4, 0, False, 1, 0),
        (4, 0, True, 1, 0),
        (0, 0, True, 0, 0),
        (0, 0, False, 0, 1),
    ],
)
def test_what_an_apt_takes(projects, stack, countered, stolen, backdoor):
    table = facing(projects, stack)
    vuln = "Open port" if stack else None
    play(table, "attack", target="Ben", vuln=vuln, threat="apt", countered=countered)
    assert values(table, "Ada")["projects"] == stolen
    assert read(table, "Ben", "backdoored", "vulns") == (backdoor, 0)


@pytest.mark.parametrize("projects", [0, 3])
def test_a_ddos_does_only_what_is_then_entered_and_costs_one_card(projects):
    table = facing(projects, 0, players=3)
    play(table, "attack", target="Ben", threat="ddos")
    assert read(table, "Ben", "projects", "backdoored") == (projects, 0)
    (asked,) = [offer for offer in table.offers(Audience.PLAYERS) if offer.preselect]
    table.play({**asked.answered({}), "effect": "skip"})
    assert values(table, "Ada")["hand"] == 4
    play(table, "next-turn")
    assert (table.status.turn, table.status.active) == (2, "Cy")
    pass_turns(table, 2)
    assert table.status.active == "Ben"


def test_a_defender_who_counters_is_short_until_their_own_turn_ends():
    table = facing(1, 0)
    for _ in range(2):
        play(table, "attack", target="Ben", height=1, countered=True)
    play(table, "next-turn")
    assert "holds 3 cards" in table.preview({"do": "lay", "count": 4}).warning
    play(table, "lay", count=1)
    assert values(table, "Ben")["hand"] == 2
    assert "played nothing" in refused(table, "discard", count=1)
    before = len(table.state.draw_pile)
    play(table, "next-turn")
    assert (values(table, "Ben")["hand"], before - len(table.state.draw_pile)) == (5, 3)


def test_a_physical_play_beyond_the_counted_hand_is_believed_with_a_warning():
    table = facing(3, 1)
    for side in ("Ada", "Ben"):
        play(table, "adjust", by=side, tracker="hand", change=-5)
    play(table, "mitigate", height=1)
    attack = {"target": "Ben", "threat": "apt", "countered": True}
    assert "holds no cards" in table.preview({"do": "attack", **attack}).warning
    play(table, "attack", **attack)
    assert read(table, "Ben", "projects", "hand") == (2, 0)
    play(table, "next-turn")
    assert "5 projects at most" in refused(table, "lay", count=6)
    play(table, "lay", count=5)
    assert read(table, "Ben", "initiatives", "projects", "hand") == (1, 1, 0)
    assert values(table, "Ada")["hand"] == 5


def test_a_discard_after_laying_can_be_allowed_and_ends_the_play():
    table = game(discard_after_laying=True)
    play(table, "lay", count=1)
    assert "holds 4 cards" in table.preview({"do": "discard", "count": 5}).warning
    assert "holds 4 cards" in refused(table, "discard", count=6)
    play(table, "discard", count=3)
    assert "ends the turn" in refused(table, "attack", target="Ben", height=1)
    play(table, "next-turn")
    assert len(table.state.draw_pile) == 76 - 4


def test_the_draw_pile_is_rebuilt_in_the_middle_of_a_refill():
    table = game()
    for _ in range(16):
        play(table, "lay", count=0)
        play(table, "discard", count=5)
        play(table, "next-turn")
    # 76 - 15 * 5 leaves 1, which is joined by 80 discards before 5 are drawn.
    assert (len(table.state.draw_pile), len(table.state.discards)) == (76, 0)


@pytest.mark.parametrize(
    ("discarded", "skip", "left", "dealt"), [(6, False, 3, 4), (2, False, 3, 0), (6, True, 7, 0)]
)
def test_a_short_vuln_pile(discarded, skip, left, dealt):
    table, piles = game(4, skip_short_deal=skip), []
    for _ in range(4):
        pass_turns(table, 1)
        piles.append(len(table.state.vuln_pile))
    assert piles == [13, 9, 5, 1]
    play(table, "lay", count=0)
    for side in ("Ben", "Cy"):
        play(table, "attack", target=side, height=discarded // 2, countered=True)
    play(table, "next-turn")
    assert (len(table.state.vuln_pile), len(table.state.to_record)) == (left, dealt)


def test_recording_a_dealt_vuln_does_not_take_a_second_from_the_pile():
    table = game()
    give(table, "Ben", stack=1)
    assert (len(table.state.vuln_pile), table.state.to_record) == (19, (0,))


def test_the_order_of_a_turn_is_binding():
    table = table_of("apt", sides=NAMES[:2])
    give(table, "Ada", stack=1)
    assert "Start turn 1" in refused(table, "lay", count=0)
    play(table, "next-turn")
    assert "lay projects first" in refused(table, "next-turn")
    assert "lay projects first" in refused(table, "mitigate", vuln="Open port")
    assert "Ada's turn" in refused(table, "lay", by="Ben", count=0)
    play(table, "lay", count=0)
    assert "already" in refused(table, "lay", count=1)
    play(table, "attack", target="Ben", height=1)
    assert "before attacking" in refused(table, "mitigate", vuln="Open port")


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"target": "Ben"}, "needs one of Ben's vulns"),
        ({"target": "Ada", "height": 1}, "pick a Defender"),
        ({"target": "Bob", "height": 1}, "no player 'Bob'"),
        ({"target": "Ben", "vuln": "Old server"}, "The row holds Open port"),
        ({"target": "Ben", "vuln": "Open port", "height": 1}, "either"),
        ({"target": "Ben", "height": 1, "card": "AT-01"}, "does not know"),
    ],
)
def test_an_attack_needs_a_defender_and_one_real_stack(fields, why):
    assert why in refused(facing(1, 1), "attack", **fields)


@pytest.mark.parametrize(
    ("fields", "side", "key", "value"),
    [
        ({"effect": "steal", "target": "Ben", "amount": 9}, "Ada", "projects", 4),
        ({"effect": "destroy", "target": "Ben", "amount": 3}, "Ben", "projects", 1),
        ({"effect": "backdoor", "target": "Ben"}, "Ben", "backdoored", 1),
        ({"effect": "discard", "target": "Ben", "amount": 2}, "Ben", "hand", 3),
        ({"effect": "draw", "amount": 3}, "Ada", "hand", 7),
        ({"effect": "gain", "amount": 2}, "Ada", "projects", 2),
        ({"effect": "patch", "by": "Ben"}, "Ben", "vulns", 1),
        ({"effect": "patch", "by": "Ben", "vuln": "Old server"}, "Ben", "vulns", 2),
        ({"effect": "score", "by": "Ben", "amount": 2}, "Ben", "initiatives", 1),
        ({"effect": "none", "by": "Ben"}, "Ben", "hand", 4),
    ],
)
def test_the_palette_of_special_effects(fields, side, key, value):
    table = facing(4, 2)
    give(table, "Ben", stack=1, name="Old server")
    play(table, "special", **fields)
    assert values(table, side)[key] == value


def test_a_special_can_deal_vulns_or_remove_a_backdoor():
    table = backdoored()
    play(table, "special", effect="remove-backdoor")
    assert read(table, "Ben", "backdoored", "vulns") == (0, 0)
    play(table, "lay", count=0)
    play(table, "special", effect="expose", target="Ada", amount=2)
    # From 19: the second vuln of the backdoor, one deal of 2, and these 2.
    assert (table.state.to_record, len(table.state.vuln_pile)) == ((0, 0), 14)


def test_a_hand_above_five_draws_nothing_and_keeps_its_cards():
    table = facing(0, 0)
    play(table, "special", effect="draw", amount=3)
    play(table, "next-turn")
    assert values(table, "Ada")["hand"] == 7


def test_the_third_initiative_wins_and_a_correction_takes_it_back():
    table = game(4)
    give(table, "Ada", projects=11)
    play(table, "lay", count=1)
    assert list(table.status.outcomes.values()) == ["win", "loss", "loss", "loss"]
    play(table, "adjust", by="Ada", tracker="initiatives", change=-1)
    assert not table.status.finished


def test_correcting_vulns_takes_from_open_stacks_before_a_backdoor():
    table = backdoored()
    play(table, "adjust", tracker="vulns", change=2)
    assert values(table, "Ben")["vulns"] == 4
    play(table, "adjust", tracker="vulns", change=-3)
    assert (table.state.attacker.stacks, table.state.attacker.backdoor.height) == ((), 1)


@pytest.mark.parametrize(
    ("scores", "winners"),
    [
        ([(1, 0), (0, 4), (0, 0)], ["Ada"]),
        ([(1, 1), (1, 2), (0, 4)], ["Ben"]),
        ([(1, 2), (0, 4), (1, 2)], ["Ada", "Cy"]),
    ],
)
def test_calling_time_goes_by_initiatives_then_rows_then_shares(scores, winners):
    table = game(3)
    for side, (initiatives, projects) in zip(NAMES, scores, strict=False):
        play(table, "adjust", by=side, tracker="initiatives", change=initiatives)
        give(table, side, projects=projects)
    play(table, "end-now")
    assert [side for side, each in table.status.outcomes.items() if each == "win"] == winners


def test_the_debrief_names_the_costliest_vuln_and_the_biggest_theft():
    table = facing(4, 3)
    play(table, "attack", target="Ben", height=1)
    play(table, "attack", target="Ben", vuln="Open port")
    found = table.ruleset.findings(table.setup, table.state, table.record, Audience.PLAYERS)
    assert "Ada took 3 projects from Ben through Open port" in found.prompts.happened[0]
    assert found.sections[1].rows == (("Open port", "3"),)


def test_the_briefing_fills_in_every_number():
    slides = table_of("apt").briefing()
    assert slides[1].title == "Finish 3 initiatives first"
    assert "{" not in "".join(slide.title + "".join(slide.points) for slide in slides)


def test_the_guide_reads_the_teachers_own_story():
    table = table_of("apt", story="Two hospitals race to go paperless.")
    assert table.ruleset.guide(table.setup, table.state)[-1].text == table.options.story


def test_progress_counts_the_projects_in_initiatives_and_in_the_row():
    table = game()
    give(table, "Ada", projects=4)
    play(table, "lay", count=4)
    assert read(table, "Ada", "initiatives", "projects", "progress") == (1, 2, 8)


def test_a_stack_taller_than_the_known_vulns_is_played_with_a_warning():
    table = game(players=4)
    play(table, "lay", count=2)
    assert not table.preview({"do": "mitigate", "height": 1}).warning
    assert "Ada has 1 open vuln." in table.preview({"do": "mitigate", "height": 2}).warning
    play(table, "mitigate", height=1)
    play(table, "next-turn")
    play(table, "lay", count=1)
    attack = {"do": "attack", "target": "Ada"}
    assert not table.preview({**attack, "height": 1}).warning
    assert "Ada has 1 open vuln." in table.preview({**attack, "height": 2}).warning
    play(table, "attack", target="Ada", height=2)
    assert read(table, "Ada", "projects") == (0,)
