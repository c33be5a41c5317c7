"""APT's practice deck, dealt by the app or printed."""

import random
from collections import Counter

import pytest

from facilitator.decks.catalog import find_ruleset
from facilitator.engine.errors import Refusal
from facilitator.engine.pages import Audience
from facilitator.engine.simulation import simulate
from facilitator.games.apt.state import Backdoor, Stack
from tests.games.kits.apt import FOUR, scramble
from tests.playing import play, random_game, refused, table_of, values

APT = find_ruleset("apt")
IDS = {face.title: face.id for face in APT.faces()}


def seat(*hand, stacks=(), **fields):
    stacks = tuple(Stack(name=name, height=height) for name, height in stacks)
    return {"hand": tuple(IDS[title] for title in hand), "stacks": stacks, **fields}


def dealt(ada, ben, *, laid=True, **setup):
    """Ada's first turn, with these hands and rows."""
    table = table_of("apt", sides=FOUR[:2], cards="dealt", **setup)
    play(table, "next-turn")
    players = tuple(p.but(**own) for p, own in zip(table.state.players, (ada, ben), strict=True))
    table._parsed = (table.entry, table.state.but(players=players))
    if laid:
        play(table, "lay")
    return table


def test_the_deck_has_the_real_composition_and_two_backs():
    kinds, backs = Counter(), Counter()
    for face in APT.faces():
        kinds[face.kind] += face.copies
        backs[face.back] += face.copies
        assert face.origin == "practice"
        assert face.text
    assert kinds == {
        "Project": 36,
        "Control": 22,
        "Threat": 21,
        "Vuln": 21,
        "Special threat": 4,
        "Special control": 3,
    }
    assert backs == {"Draw pile": 86, "Vuln pile": 21}


def test_every_threat_has_a_vuln_and_a_counter_and_every_vuln_a_fix():
    content = APT.content
    vulns = {vuln.title for vuln in content.vulns}
    assert all(threat.exploits for threat in content.threats if not threat.special)
    assert {name for threat in content.threats for name in threat.exploits} == vulns
    assert {name for control in content.controls for name in control.mitigates} == vulns
    countered = {name for control in content.controls for name in control.counters}
    assert countered == {threat.title for threat in content.threats}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_simulated_games_finish(players):
    tally = simulate(APT, {"sides": FOUR[:players]}, games=15, seed=2, bonus=True)
    assert (tally.called_time, "draw" in tally.outcomes) == (0, False)


@pytest.mark.parametrize("seed", range(3))
def test_no_card_is_made_or_lost_in_a_dealt_game(seed):
    for table in random_game(table_of("apt", sides=FOUR, cards="dealt", seed=seed), seed, 200):
        state = table.state
        loose = [*state.draw_pile, *state.discards, *(c for p in state.players for c in p.hand)]
        loose += [p.backdoor.card for p in state.players if p.backdoor]
        loose += [state.strike.card] if state.strike else []
        assert sum(card not in table.setup.deck.projects for card in loose) == 50
        vulns = len(state.vuln_pile) + len(state.vuln_discards)
        assert vulns + sum(player.vulns for player in state.players) == 21


def test_the_app_lays_every_project_in_a_dealt_hand():
    table = dealt(seat("Mobile App", "Phishing", "Online Shop"), seat())
    assert (values(table)["projects"], table.state.attacker.hand) == (2, (IDS["Phishing"],))


def test_a_card_must_be_held_and_must_list_its_target():
    weak = [("Weak Logins", 2)]
    table = dealt(seat("Web Shell", "Segmentation", "Passkeys", stacks=weak), seat(stacks=weak))
    aim = {"target": "Ben", "vuln": "Weak Logins"}
    assert "does not exploit" in refused(table, "play", card="Web Shell", **aim)
    assert "does not hold" in refused(table, "play", card="Phishing", **aim)
    assert "does not mitigate" in refused(table, "play", card="Segmentation", vuln="Weak Logins")
    play(table, "play", card="Passkeys", vuln="Weak Logins")
    assert values(table)["vulns"] == 0


@pytest.mark.parametrize(("answer", "stolen"), [(None, 2), ("Passkeys", 0), ("Response Team", 0)])
def test_the_defender_chooses_whether_to_counter(answer, stolen):
    ben = seat("Passkeys", "Response Team", "Segmentation", stacks=[("Weak Logins", 2)], projects=3)
    table = dealt(seat("Phishing"), ben)
    play(table, "play", card="Phishing", target="Ben", vuln="Weak Logins")
    assert "must answer" in refused(table, "next-turn")
    assert "does not counter" in refused(table, "respond", card="Segmentation")
    assert "Only Ben" in refused(table, "respond", by="Ada")
    play(table, "respond", card=answer)
    assert (values(table)["projects"], values(table, "Ben")["vulns"]) == (stolen, 0)


def test_the_game_waits_for_a_defender_who_has_no_counter():
    table = dealt(seat("DDoS"), seat("Mobile App"))
    play(table, "play", card="DDoS", target="Ben")
    (answer,) = [offer for offer in table.offers(Audience.PLAYERS) if not offer.why_not]
    assert (answer.move["do"], answer.asks[0].covered) == ("respond", True)
    play(table, "respond")
    play(table, "next-turn")
    assert table.status.active == "Ada"


@pytest.mark.parametrize(
    ("card", "answer", "projects", "backdoor"),
    [
        ("APT", "Segmentation", 2, 0),
        ("Wiper", None, 1, 0),
        ("Wiper", "Offline Backups", 3, 0),
        ("Poisoned Update", None, 3, 1),
    ],
)
def test_the_special_threats(card, answer, projects, backdoor):
    table = dealt(seat(card), seat("Segmentation", "Offline Backups", projects=3))
    play(table, "play", card=card, target="Ben")
    play(table, "respond", card=answer)
    ben = values(table, "Ben")
    assert (ben["projects"], ben["backdoored"]) == (projects, backdoor)


def test_fix_it_week_clears_the_two_tallest_stacks():
    stacks = [("Weak Logins", 1), ("Flat Network", 3), ("Missing Patches", 2)]
    table = dealt(seat("Fix-It Week", stacks=stacks), seat())
    play(table, "play", card="Fix-It Week")
    assert [stack.name for stack in table.state.attacker.stacks] == ["Weak Logins"]


def test_secure_by_design_scores_a_row_that_is_one_short():
    table = dealt(seat("Secure by Design", projects=4), seat())
    assert "would do nothing" in refused(table, "play", card="Secure by Design")
    play(table, "adjust", tracker="projects", change=1)
    play(table, "play", card="Secure by Design")
    assert (values(table)["initiatives"], values(table)["projects"]) == (1, 0)


def test_only_a_backdoor_remover_is_played_before_laying():
    ada = seat("Endpoint Detection", "DDoS", "Mobile App", backdoor=Backdoor(owner=1))
    table = dealt(ada, seat(), laid=False)
    assert "lay projects first" in refused(table, "play", card="DDoS", target="Ben")
    play(table, "play", card="Endpoint Detection")
    play(table, "lay")
    assert (values(table)["projects"], values(table, "Ben")["projects"]) == (1, 0)


def test_a_dealt_discard_goes_by_place_so_that_twins_can_part():
    table = dealt(seat("Phishing", "Passkeys", "Phishing"), seat())
    play(table, "discard", places=[2, 3])
    assert table.state.attacker.hand == (IDS["Phishing"],)


def test_a_secret_hand_changes_neither_the_console_board_nor_the_guide():
    rng = random.Random(1)
    for table in random_game(table_of("apt", sides=FOUR, cards="dealt"), 4, 80):
        setup, state = table.setup, table.state
        other = scramble(setup, state, rng)[1]
        assert APT.guide(setup, state) == APT.guide(setup, other)
        assert APT.board(setup, state, Audience.FACILITATOR) == APT.board(
            setup, other, Audience.FACILITATOR
        )
        assert all(line.public for line in table.entry.lines)


@pytest.mark.parametrize("open_hands", [False, True])
def test_a_hand_is_either_behind_the_cover_or_on_the_board(open_hands):
    table = dealt(seat("Phishing"), seat("Passkeys"), open_hands=open_hands)
    ben = APT.board(table.setup, table.state, Audience.PLAYERS).seats[1]
    covered = APT.hands(table.setup, table.state).get("Ben", ())
    shown = [[card.title for card in each] for each in (covered, ben.hand or ())]
    assert shown == ([[], ["Passkeys"]] if open_hands else [["Passkeys"], []])


def test_the_printed_deck_is_checked_and_its_specials_run():
    table = table_of("apt", sides=FOUR[:2], practice_deck=True)
    assert "no vuln" in refused(table, "vuln", by="Ben", name="Open port")
    play(table, "vuln", by="Ben", name="AV-01")
    play(table, "next-turn")
    play(table, "lay", count=0)
    play(table, "adjust", by="Ben", tracker="projects", change=4)
    aim = {"target": "Ben", "vuln": "Weak Logins"}
    assert "does not exploit" in refused(table, "attack", card="Web Shell", **aim)
    assert "not counter" in refused(table, "attack", card="Phishing", control="Segmentation", **aim)
    play(table, "attack", card="Phishing", control="Passkeys", **aim)
    play(table, "attack", card="Wiper", target="Ben")
    assert (values(table, "Ben")["projects"], values(table, "Ben")["hand"]) == (2, 4)


def test_a_dealt_threats_further_effects_follow_its_first():
    also = [{"effect": "destroy"}, {"effect": "gain"}]
    own = {"apt-threat": [{"id": "U-01", "title": "Outage", "effect": "steal", "also": also}]}
    table = dealt({"hand": ("U-01",), "stacks": ()}, seat(projects=3), own_cards=own)
    play(table, "play", card="U-01", target="Ben")
    play(table, "respond")
    assert (values(table)["projects"], values(table, "Ben")["projects"]) == (2, 1)


def test_a_users_card_that_lists_nothing_is_taken_on_trust():
    own = {"apt-threat": [{"id": "U-01", "title": "Mystery"}]}
    ada = {"hand": ("U-01",), "stacks": ()}
    table = dealt(ada, seat(stacks=[("Flat Network", 1)], projects=1), own_cards=own)
    assert "Mystery" in APT.summary(table.setup)[-1].text
    play(table, "play", card="U-01", target="Ben", vuln="Flat Network")
    play(table, "respond")
    assert values(table)["projects"] == 1


@pytest.mark.parametrize(
    ("kind", "card", "why"),
    [
        ("project", {"id": "U-01", "copies": 29}, "need 30 projects"),
        ("vuln", {"id": "U-01"}, "need 2 vulns"),
        ("vuln", {"id": "U-01", "copies": 21}, "No threat"),
        ("control", {"id": "AT-01"}, "Two cards"),
    ],
)
def test_a_deck_that_cannot_be_played_is_refused(kind, card, why):
    own = {kind: [{"title": "Mine", **card}]}
    with pytest.raises(Refusal, match=why):
        table_of("apt", cards="dealt", own_cards=own, own_cards_only=True)
