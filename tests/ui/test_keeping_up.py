"""The card games at a table's speed: few keys, the same keys, and nothing lost between them."""

import pytest

from facilitator.engine.pages import Audience
from facilitator.games.apt import hands
from facilitator.reports import analysis
from tests.games.kits.apt import FOUR
from tests.playing import play, table_of, values
from tests.ui.teacher import visible_words

BNB, MOST_KEYS = "backdoors-breaches", 12


def keys(teacher, line):
    """Types a line in which a space stands for Enter, and gives how many keys it took."""
    before = teacher.inputs
    for key in line:
        teacher.press("Return") if key == " " else teacher.type(key)
    return teacher.inputs - before


def chain(teacher, by, on, cards):
    teacher.play({"do": "adjust", "by": by, "tracker": f"chain:{on}", "change": cards})


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("track_vulns", [True, False])
def test_an_apt_turn_that_lays_mitigates_and_attacks_keeps_up(teacher, players, track_vulns):
    teacher.open("apt", sides=FOUR[:players], track_vulns=track_vulns)
    keys(teacher, "n3 ")
    assert keys(teacher, "n1 m1 a12 ") <= MOST_KEYS
    assert [values(teacher.table, side)["projects"] for side in FOUR[:2]] == [1, 3]
    assert teacher.table.state.players[1].mitigated == 1


def test_a_digit_is_still_a_height_once_a_vuln_has_a_name(teacher):
    teacher.open("apt", sides=FOUR)
    teacher.play({"do": "vuln", "by": "Ada", "name": "Open port"})
    keys(teacher, "n3 n0 a12 ")
    assert values(teacher.table, "Ben")["projects"] == 2
    keys(teacher, "a1\top  ")
    assert teacher.table.entry.move["vuln"] == "Open port"


def test_a_breach_turn_with_a_card_from_each_side_keeps_up(teacher):
    teacher.open("breach")
    assert keys(teacher, "nd123 a112 ") <= MOST_KEYS
    lane = [values(teacher.table, side)["lane:1"] for side in ("Defender", "Attacker")]
    assert lane == [3, 2]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_turn_with_a_prep_effect_a_hit_and_a_miss_keeps_up(teacher, players):
    teacher.open(BNB, sides=FOUR[:players])
    assert keys(teacher, "nwg2 a214 5 ") <= MOST_KEYS
    assert [values(teacher.table, "Ada")[key] for key in ("rp", "chain:Ben")] == [12, 1]
    assert teacher.table.entry.rolls[0].face == 5


@pytest.mark.parametrize("complete", [0, 4])
def test_an_opponents_key_is_their_seat_whoever_else_can_be_attacked(teacher, complete):
    teacher.open(BNB, sides=FOUR[:3])
    if complete:
        chain(teacher, "Ada", "Ben", complete)
    keys(teacher, "nfa35 ")
    entry = teacher.table.entry
    assert (entry.move["target"], entry.rolls[0].face) == (FOUR[2], 5)


def test_the_whole_of_an_attacks_keys_also_work_in_the_middle_of_a_run(teacher):
    teacher.open(BNB, sides=FOUR[:2])
    keys(teacher, "nfa214 a25 ")
    assert teacher.table.entry.rolls[0].face == 5


@pytest.mark.parametrize("attackers", [FOUR[2:3], FOUR[1:]])
def test_a_defence_is_seat_slot_and_detection_however_many_attack(teacher, attackers):
    teacher.open(BNB, sides=FOUR)
    for side in attackers:
        chain(teacher, side, "Ada", 2)
    assert keys(teacher, "nfd32015 ") <= MOST_KEYS
    assert [bool(card) for card in teacher.table.state.chain(2, 0)] == [True, False, False, False]


def test_another_action_waits_for_a_half_entered_move_and_is_taken_the_second_time(teacher):
    teacher.open("breach")
    keys(teacher, "nd123n")
    assert teacher.table.status.turn == 1
    assert "“Defender card” is not recorded yet" in teacher.console.bar.message.text()
    keys(teacher, " ")
    assert values(teacher.table, "Defender")["lane:1"] == 3
    keys(teacher, "a112nn")
    assert (teacher.table.status.turn, values(teacher.table, "Attacker")["lane:1"]) == (2, 0)


def test_a_half_entered_move_that_a_correction_closes_is_said_to_be_lost(teacher):
    teacher.open("incident-response")
    keys(teacher, "nij")
    teacher.play({"do": "adjust", "tracker": "budget", "change": 1})
    assert "is not recorded" in teacher.console.bar.message.text()


def test_space_uncovers_the_cards_and_picks_no_lane(teacher):
    teacher.open("breach", cards="dealt")
    keys(teacher, "n")
    teacher.play({"do": "adjust", "by": "Defender", "tracker": "energy", "change": 5})
    keys(teacher, "o")
    teacher.press("Space")
    lane, card = teacher.console.bar.form.editors
    assert (lane.value, bool(card.ask.options)) == (None, True)


def test_the_cover_names_the_player_whose_hand_is_on_show(teacher):
    teacher.open("apt", sides=FOUR[:2], cards="dealt")
    teacher.press("Ctrl+L", "2")
    assert [button.isChecked() for button in teacher.dialog.buttons] == [False, True]
    assert "For Ben only" in visible_words(teacher.dialog)
    teacher.press("Escape")


def test_a_dealt_apt_player_chooses_from_the_whole_hand_with_no_hint(teacher):
    teacher.open("apt", sides=FOUR[:2], cards="dealt", seed=3)
    keys(teacher, "nlp")
    teacher.press("Space")
    setup, state = teacher.table.setup, teacher.table.state
    held = set(state.attacker.hand)
    assert held - {use.card.id for use in hands.uses(setup, state)}, "some card is of no use"
    hand, on = teacher.console.bar.form.editors
    assert {option.value.get("card") for option in hand.ask.options} == {*held, None}
    teacher.press("Return")
    assert not any(on.picker.why_not(option) for option in on.ask.options)
    (offer,) = (each for each in teacher.table.offers(Audience.PLAYERS) if each.key == "P")
    assert offer.asks[0].covered


def test_steals_and_criticals_count_towards_luck():
    table = table_of(BNB, sides=FOUR[:2])
    play(table, "next-turn")
    play(table, "prep")
    play(table, "attack", 20)
    play(table, "steal", 20)
    said = analysis.faces_verdict(analysis.entries_of(table, "Ada"))
    assert "averaged 20.0, where a fair die gives 10.5. The dice were kind" in said
    assert table.ruleset.about.faces_count
