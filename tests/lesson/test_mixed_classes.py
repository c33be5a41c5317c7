"""Secrecy across a class: paper tables, Just trackers, other games, other turns and campaigns."""

import random
from dataclasses import replace

import pytest

from facilitator.decks.catalog import find_ruleset
from facilitator.engine.classroom import Classroom
from facilitator.engine.pages import Audience
from facilitator.engine.writing import CampaignStep, Details
from facilitator.games.incident_zero.campaign.next_module import SPLIT, NextModule
from facilitator.lesson.commands.play import Play, Undo
from facilitator.lesson.commands.room import Show
from facilitator.lesson.commands.rounds import PlayByRounds
from facilitator.lesson.commands.tables import GoToTable
from facilitator.lesson.debrief_slides import debrief_slides
from facilitator.lesson.in_step import NotReady
from facilitator.lesson.lesson import Lesson
from facilitator.lesson.viewers import FACILITATOR, ROOM
from facilitator.reports import formats, replay
from facilitator.reports.results import scoreboards
from tests.playing import (
    RULESETS,
    TEAM_GAMES,
    classroom_of,
    kit,
    play,
    random_game,
    random_move,
    standing_in,
)

RACES = [each for each in RULESETS if find_ruleset(each).race_is_secret]
CHAIN = ["T-01", "T-04", "T-07"]
MOVES = 24


def add(classroom, ruleset_id, how=None, **setup):
    ruleset = find_ruleset(ruleset_id)
    choices = {**ruleset.first_game(), "cards": "dealt", "seed": 3, **setup}
    classroom.add_tables(ruleset, choices, **how or {})
    return classroom


def race(ruleset_id, **third):
    """Two teams that do not move in step and, with `third`, one that the app does not referee."""
    classroom = add(Classroom("test"), ruleset_id, sides=["Blue", "Red"])
    return add(classroom, ruleset_id, third, sides=["Gold"]) if third else classroom


def one_chain_in_two_games():
    classroom = add(Classroom("test"), "incident-response", chain=CHAIN, sides=["Blue"])
    return add(classroom, "forensics", chain=CHAIN, sides=["Red"])


def every_game():
    classroom = Classroom("test")
    for ruleset_id in RULESETS:
        alone = ruleset_id in TEAM_GAMES
        add(classroom, ruleset_id, **{"sides": [ruleset_id]} if alone else {})
    return classroom


def after_a_race(module):
    """Blue has won Incident Response, and Red and Gold have lost it."""
    first = classroom_of("incident-response", sides=["Blue", "Red", "Gold"], budget=500, turns=20)
    first.details = Details(campaign=CampaignStep(id="c", title="Term"))
    blue, *losers = first.tables
    while not blue.status.finished:
        play(blue, "next-turn")
        play(blue, "investigate", 20)
        if blue.state.reward_due and not blue.status.finished:
            play(blue, "reward", pick="budget")
    for table in losers:
        play(table, "end-now")
    onward = NextModule([first], find_ruleset)
    onward.module = module
    return onward.classroom("test", 3, 0)


CLASSES = {
    **{f"{each} out of step": lambda each=each: race(each) for each in RACES},
    **{f"{each} and paper": lambda each=each: race(each, on_paper=True) for each in RACES},
    "just trackers": lambda: race("incident-response", refereed=False),
    "one chain in two games": one_chain_in_two_games,
    "every game": every_game,
    "campaign": lambda: after_a_race("hardening"),
    "split campaign": lambda: after_a_race(SPLIT),
}


@pytest.fixture
def in_sight(store):
    """Opens a class on a laptop that the room can see."""
    begun = []
    yield lambda classroom: begun.append(Lesson.create(store, classroom)) or begun[-1]
    for lesson in begun:
        lesson.close()


def do(lesson, table, *commands):
    for command in (GoToTable(table.seating.id), *commands):
        lesson.execute(FACILITATOR, command)


def uneven_play(lesson, rng):
    """The first table moves most, so that it runs ahead. Yields the one that has just moved."""
    for _ in range(MOVES):
        playing = [t for t in lesson.classroom.tables if t.entry.refereed and not t.status.finished]
        if not playing:
            return
        table = playing[0] if rng.random() < 0.6 else rng.choice(playing)
        do(lesson, table, Play(random_move(table, rng)))
        yield table


def on_screens(lesson):
    """The round and the table's own screens. A slip is matched by its words, which a scramble
    changes, so only who is given one is compared."""
    console = lesson.view(FACILITATOR)
    board = [lesson.view(ROOM), replace(console, round=None), lesson.overview()]
    if console.round:
        given = [(each.what.split()[-1], each.text) for each in console.round.grid.deliveries]
        board += [console.round.warning, console.round.grid.rows, given]
        lesson.execute(FACILITATOR, PlayByRounds(False))
        board += [lesson.view(ROOM), lesson.view(FACILITATOR)]
        lesson.execute(FACILITATOR, PlayByRounds(True))
    return (*board, debrief_slides(lesson._state), lesson.debrief_quotes())


def words_to_discover(table):
    """The titles of the cards that its players have yet to meet, whoever referees it."""
    titles = {face.id: face.title for face in table.ruleset.faces()}
    return [titles[card] for card in table.secrets().undiscovered if card in titles]


def rivals_of(lesson, table):
    hunted = table.ruleset.hunts(table.setup)
    return [t for t in lesson.classroom.tables if hunted and t.ruleset.hunts(t.setup) == hunted]


@pytest.mark.parametrize("name", CLASSES)
def test_nothing_public_names_what_any_team_has_yet_to_discover(in_sight, name):
    lesson, held_back = in_sight(CLASSES[name]()), False
    classroom = lesson.classroom
    for table in uneven_play(lesson, random.Random(1)):
        public = repr(on_screens(lesson))
        public += formats.markdown(lesson.debrief(for_players=False, whole_class=False))
        if len(rivals_of(lesson, table)) == len(classroom.tables):
            public += replay.log(classroom, public=True)
        for rival in rivals_of(lesson, table):
            assert [each for each in words_to_discover(rival) if each in public] == []
        assert all(lesson.is_secret(c) for t in classroom.tables for c in t.secrets().hidden)
        held_back |= lesson.view(FACILITATOR).rivals_watch
    assert held_back


@pytest.mark.parametrize("name", CLASSES)
def test_scrambling_any_tables_secrets_changes_nothing_that_the_room_sees(in_sight, name):
    lesson, rng, scrambled = in_sight(CLASSES[name]()), random.Random(2), False
    classroom = lesson.classroom
    for table in uneven_play(lesson, rng):
        other = rng.choice([each for each in classroom.tables if each.entry.refereed])
        if other.status.finished:
            continue
        shown, audiences = on_screens(lesson), list(map(classroom.room_audience, classroom.tables))
        changed = kit(other.ruleset.about.id).scramble(other.setup, other.state, rng)
        differs = changed != (other.setup, other.state)
        with standing_in(other, *changed):
            # A rival may now be waiting for a card that this table has met, which rightly hides it.
            if audiences == list(map(classroom.room_audience, classroom.tables)):
                assert on_screens(lesson) == shown
                scrambled |= differs and other is not table
    assert scrambled


def test_a_tactic_is_hidden_until_every_team_that_will_meet_it_has(in_sight):
    classroom = Classroom("test")
    for team, tactics in (("Blue", ["PT-02", "PT-08"]), ("Red", ["PT-02", "PT-03", "PT-08"])):
        choices = {"sides": [team], "tactics": tactics, "house": {"no_instant_loss": True}}
        classroom.add_tables(find_ruleset("hardening"), choices, contest="one")
    lesson, (blue, red) = in_sight(classroom), classroom.tables

    def both_play_until(turn):
        for table in (blue, red):
            while (table.status.turn, table.state.acted) != (turn, True):
                moves = ({"do": do} for do in ("drill", "defend", "next-turn"))
                do(lesson, table, Play(next(m for m in moves if not table.preview(m).why_not)))

    def projects(table, card):
        do(lesson, table)
        return card in repr(lesson.view(ROOM))

    both_play_until(4)
    assert "PT-08" in repr(lesson.team_scene()) + repr(blue.entry)
    assert not projects(blue, "PT-08")
    assert projects(red, "PT-03"), "Blue will never meet it"
    both_play_until(5)
    assert projects(blue, "PT-08")


def test_a_crisis_event_is_projected_only_once_every_team_has_reached_its_turn(in_sight):
    lesson = in_sight(race("disaster-recovery"))
    blue, red = lesson.classroom.tables
    event = next(each for each in blue.setup.schedule if each.turn == 2)
    to_turn_two = [{"do": "next-turn"}, {"do": "act", "card": "holding-statement"}] * 2
    do(lesson, blue, *map(Play, to_turn_two))
    assert event.name in repr(lesson.team_scene())
    assert event.name not in repr(on_screens(lesson))
    do(lesson, red, *map(Play, to_turn_two))
    do(lesson, blue)
    assert event.name in repr(lesson.view(ROOM))


def test_a_verdict_shows_in_no_tracker_while_another_team_has_yet_to_mark(in_sight):
    lesson = in_sight(classroom_of("audit", subject="bank", sides=["Blue", "Red"]))
    blue, red = lesson.classroom.tables
    moves = [{"do": "next-turn"}, {"do": "mark", "verdict": "pass"}, {"do": "reveal"}]
    do(lesson, blue, PlayByRounds(False), *map(Play, moves))
    assert blue.entry.values["Blue"]["passed"] == 1
    room = lesson.view(ROOM).table
    assert "passed" not in [tracker.key for tracker in room.trackers]
    assert room.board.subject.domains[0].verdict == ""
    assert "passed" not in lesson.overview().rows[0].values
    do(lesson, red, *map(Play, moves))
    assert lesson.view(ROOM).table.board.subject.domains[0].verdict == "PASS"


def test_a_race_waits_for_blank_marks_until_the_facilitator_has_passed_over_them(in_sight):
    classroom = add(Classroom("test", Details(in_step=True)), "audit", sides=["A", "B", "C"])
    lesson, next_turn = in_sight(classroom), Play({"do": "next-turn"})
    do(lesson, classroom.tables[0], next_turn, next_turn, Play({"do": "mark-all"}))
    for waiting in "BC":
        with pytest.raises(NotReady, match=f"{waiting} is next. The team has not marked"):
            lesson.execute(FACILITATOR, next_turn)
    lesson.execute(FACILITATOR, next_turn)
    assert [table.status.turn for table in classroom.tables] == [3, 3, 3]


def test_the_scoreboard_keeps_back_a_figure_that_would_help_a_team_still_racing(in_sight):
    classroom = add(Classroom("test"), "audit", sides=["A", "B"], mode="module")
    ahead = classroom.tables[0]
    assert any(table.state.cases[0].revealed for table in random_game(ahead, 1))
    lesson = in_sight(classroom)
    label = next(each.label for each in classroom.tables[0].trackers() if each.key == "passed")
    assert label in scoreboards(classroom)[0].columns
    lesson.execute(FACILITATOR, Show("scoreboard"))
    assert label not in lesson.view(ROOM).scoreboards[0].columns
    assert label not in repr(lesson.debrief(for_players=True).parts[0])


@pytest.mark.parametrize("ruleset_id", RULESETS)
def test_undoing_any_reveal_says_that_it_has_been_seen(in_sight, ruleset_id):
    classroom, said = add(Classroom("test"), ruleset_id), set()
    table = classroom.tables[0]
    shown = [
        repr(table.referee.board(table.setup, table.state, Audience.PLAYERS)) + repr(table.entry)
        for _ in random_game(table, 1, most=25)
    ]
    lesson = in_sight(classroom)
    while table.cursor:
        lesson.execute(FACILITATOR, Undo())
        notice = lesson.view(FACILITATOR).notice
        if any(each in shown[table.cursor + 1] for each in words_to_discover(table)):
            assert notice == "The room has already seen what that move revealed."
        said.add(bool(notice))
    assert said == {True, False}
