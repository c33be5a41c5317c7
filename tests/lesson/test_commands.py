"""The door for change: who may do what, all or nothing, and who is told."""

from types import SimpleNamespace

import pytest

from facilitator.decks.catalog import find_ruleset
from facilitator.engine.errors import Refusal
from facilitator.engine.stored import export_class
from facilitator.lesson.commands.base import Change
from facilitator.lesson.commands.play import EndEveryTable, EnterTotals, Play, Redo, Undo
from facilitator.lesson.commands.room import (
    ResetTimer,
    SetBlank,
    SetRoomSeesConsole,
    ShowDice,
    ToggleTimer,
)
from facilitator.lesson.commands.rounds import PlayByRounds
from facilitator.lesson.commands.tables import (
    AddTables,
    DropTable,
    GoToTable,
    SetInStep,
    SetOnPaper,
)
from facilitator.lesson.commands.writing import Describe, FinishDraft, KeepDraft
from facilitator.lesson.plans import Plan
from facilitator.lesson.viewers import FACILITATOR, ROOM, Seat, TableReferee
from facilitator.library.session import load_class

NEXT_TURN = Play({"do": "next-turn"})
BLUE, RED = Seat("t1", "Blue"), Seat("t2", "Red")


@pytest.fixture
def race(begin):
    lesson = begin("incident-response", sides=["Blue", "Red", "Green"])
    lesson.execute(FACILITATOR, SetInStep(True))
    lesson.execute(FACILITATOR, NEXT_TURN)
    return lesson


def refused(lesson, actor, command):
    """The message, having checked that nothing changed."""
    before = export_class(lesson.classroom)
    with pytest.raises(Refusal) as refusal:
        lesson.execute(actor, command)
    assert export_class(lesson.classroom) == before
    return str(refusal.value)


def turns(classroom):
    return [table.status.turn for table in classroom.tables]


def test_subscribers_hear_of_a_command_only_once_it_is_stored(race, store):
    race.execute(FACILITATOR, KeepDraft("Quick"))
    heard = []
    race.subscribe(
        lambda change: heard.append((change, load_class(store, "test").tables[0].cursor))
    )
    race.execute(FACILITATOR, Play({"do": "investigate"}))
    race.execute(FACILITATOR, ToggleTimer())
    race.execute(FACILITATOR, FinishDraft())
    refused(race, FACILITATOR, Play({"do": "investigate"}))
    assert heard == [(Change.GAME, 2), (Change.ROOM, 2), (Change.WRITING, 2)]


def test_a_command_for_several_tables_is_one_transaction(race, store):
    statements = []
    store._db.set_trace_callback(statements.append)
    race.execute(FACILITATOR, EndEveryTable())
    assert statements.count("COMMIT") == 1
    assert load_class(store, "test").finished


def test_a_command_refused_half_way_changes_nothing_here_or_on_disk(race, store):
    race.execute(FACILITATOR, SetOnPaper(True))
    stored = export_class(race.classroom)
    totals = EnterTotals({BLUE: {"turn": 5}, RED: {"turn": 5}})
    assert refused(race, FACILITATOR, totals).startswith("Red: ")
    race.execute(FACILITATOR, ToggleTimer())
    assert store.write()
    assert export_class(load_class(store, "test")) == stored


def test_tables_that_do_not_all_fit_are_not_added(begin):
    lesson = begin("incident-response", sides=[f"Team {n}" for n in range(11)])
    plan = Plan(find_ruleset("breach"), ({}, {}), {}, {})
    assert refused(lesson, FACILITATOR, AddTables(plan)) == "A class holds 12 tables at most."


def test_teams_in_step_wait_for_the_one_that_is_not_ready_which_comes_to_hand(race):
    for table in ("t3", "t1"):
        race.execute(TableReferee(table), Play({"do": "investigate", "dice": [2]}))
    assert refused(race, FACILITATOR, NEXT_TURN).startswith("Red is next.")
    assert race.view(FACILITATOR).seating.name == "Red"
    race.execute(FACILITATOR, Play({"do": "investigate", "dice": [2]}))
    race.execute(FACILITATOR, NEXT_TURN)
    assert turns(race.classroom) == [2, 2, 2]


@pytest.mark.parametrize("actor", [ROOM, BLUE, TableReferee("t1")], ids=["room", "seat", "referee"])
def test_only_the_facilitator_runs_the_class(race, actor):
    for command in (
        EndEveryTable(),
        DropTable(),
        GoToTable("t2"),
        SetBlank(True),
        SetRoomSeesConsole(False),
        Describe({"title": "Ours"}),
        Play({"do": "end-now"}),
        Play({"do": "just-trackers"}),
        NEXT_TURN,
    ):
        assert refused(race, actor, command)


def test_a_seat_cannot_undo_and_must_be_at_its_table(race):
    assert refused(race, BLUE, Undo()) == "Only the facilitator can do that."
    investigate = Play({"do": "investigate"})
    assert refused(race, Seat("t2", "Blue"), investigate) == "That seat is not at this table."
    assert refused(race, Seat("t9", "Blue"), investigate) == "That table is not in the class."


def test_a_team_proposes_and_its_referee_awards_the_bonus_and_rolls(race):
    referee, red = TableReferee("t2"), race.classroom.tables[1]
    assert refused(race, RED, Play({"do": "investigate", "reasoning": True})).startswith(
        "Only a ref"
    )
    race.execute(RED, Play({"do": "deploy", "card": "D-01"}))
    race.execute(RED, Play({"do": "investigate"}))
    (proposal,) = race.view(referee).proposals
    assert (proposal.side, proposal.move, red.cursor) == ("Red", {"do": "investigate"}, 1)
    assert race.view(TableReferee("t1")).proposals == ()
    race.execute(referee, Play({**proposal.move, "reasoning": True, "dice": [9]}))
    assert red.entry.rolls[0].sum() == "9 +2 reasoning = 11, needs 11: success"
    assert (race.view(referee).proposals, race.view(RED).proposed) == ((), None)


def test_a_proposal_outlasts_a_clue_and_goes_when_another_action_is_played(race):
    race.execute(BLUE, Play({"do": "investigate"}))
    race.execute(FACILITATOR, Play({"do": "clue", "grade": 1}))
    assert race.view(BLUE).proposed == {"do": "investigate"}
    race.execute(FACILITATOR, Play({"do": "deploy", "card": "D-09", "dice": [2]}))
    assert race.view(BLUE).proposed is None


def test_a_move_with_nothing_to_judge_applies_at_once(race):
    race.execute(FACILITATOR, Play({"do": "deploy", "card": "D-01", "dice": [20]}))
    race.execute(BLUE, Play({"do": "reward", "pick": "fast-track"}))
    assert race.classroom.tables[0].entry.label == "Reward: Fast-Track"


def test_between_opponents_a_physical_card_waits_for_the_referee_and_a_dealt_one_does_not(begin):
    for cards, waits in (("table", True), ("dealt", False)):
        lesson = begin("apt", cards=cards, sides=["Ada", "Ben"])
        lesson.execute(FACILITATOR, NEXT_TURN)
        ada = Seat("t1", "Ada")
        lesson.execute(ada, Play(lesson.view(ada).offers[0].answered({})))
        assert (lesson.view(ada).proposed is not None) == waits
        assert lesson.classroom.tables[0].entry.move["do"] == ("next-turn" if waits else "lay")


def test_a_move_at_another_table_leaves_the_projector_alone(race):
    race.execute(FACILITATOR, ShowDice("d6: 4"))
    race.execute(TableReferee("t2"), Play({"do": "investigate"}))
    assert race.view(ROOM).dice == "d6: 4"
    race.execute(FACILITATOR, Play({"do": "investigate"}))
    assert race.view(ROOM).dice == ""


def test_the_timer_runs_down_pauses_and_starts_again(race, monkeypatch):
    clock = [100.0]
    monkeypatch.setattr(
        "facilitator.lesson.timer.time", SimpleNamespace(monotonic=lambda: clock[0])
    )

    def after(seconds, command=None):
        if command:
            race.execute(FACILITATOR, command)
        clock[0] += seconds
        return race.view(ROOM).clock

    race.execute(FACILITATOR, PlayByRounds(False))  # the race screen has a timer of its own
    assert after(5, ResetTimer(60)) == ""
    assert after(15, ToggleTimer()) == "0:45"
    assert after(15, ToggleTimer()) == "0:45"
    assert after(50, ToggleTimer()) == "Time!"
    assert after(1, ToggleTimer()) == "0:59"


def test_a_referee_cannot_undo_redo_or_preview_what_only_the_facilitator_may_play(race):
    referee = TableReferee("t1")
    assert "in step" in refused(race, referee, Undo())
    race.execute(FACILITATOR, Play({"do": "end-now"}))
    assert refused(race, referee, Undo()) == "Only the facilitator can do that."
    race.execute(FACILITATOR, Undo())
    assert refused(race, referee, Redo()) == race.preview(referee, {"do": "end-now"}).why_not
    race.execute(referee, Play({"do": "investigate"}))
    race.execute(referee, Undo())
    assert race.classroom.tables[0].cursor == 1


@pytest.mark.parametrize("actor", [FACILITATOR, TableReferee("t1"), BLUE], ids=str)
@pytest.mark.parametrize("junk", [None, [], "x", {}, {"do": ["investigate"]}], ids=str)
def test_what_is_not_a_move_is_refused(race, actor, junk):
    assert refused(race, actor, Play(junk)) == race.preview(actor, junk).why_not


def test_a_proposal_is_put_by_while_its_turn_is_undone(race):
    race.execute(BLUE, Play({"do": "investigate"}))
    race.execute(FACILITATOR, Undo())
    assert race.view(BLUE).proposed is None
    race.execute(FACILITATOR, NEXT_TURN)
    assert (turns(race.classroom), race.view(BLUE).proposed) == ([1, 1, 1], {"do": "investigate"})
