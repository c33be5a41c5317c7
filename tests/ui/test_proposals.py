"""Moves that arrive from the players' devices, on the console."""

from facilitator.lesson.commands.play import Play
from facilitator.lesson.commands.room import TurnDebrief
from facilitator.lesson.commands.writing import AnswerRound
from facilitator.lesson.viewers import Seat
from tests.lesson.racing import race_of
from tests.playing import seats_of
from tests.ui.teacher import visible_words

INVESTIGATE = {"do": "investigate"}


def send(teacher, seat, move, reason=""):
    teacher.client.lesson.execute(seat, Play(move, reason))
    teacher.settle()


def test_a_round_that_devices_filled_takes_three_keys_a_team(teacher):
    teacher.adopt(race_of("incident-response"), by_rounds=True)
    teacher.press("N")
    tables = teacher.classroom.tables
    for table in tables:
        send(teacher, *seats_of(table), INVESTIGATE, f"{table.seating.name} reads the logs")
    assert "Gold reads the logs" in visible_words(teacher.window)
    teacher.inputs = 0
    teacher.press(*["J", "T", "Down"] * 5, "J", "T", "Return")
    assert teacher.inputs == 3 * len(tables)
    assert [(t.entry.rolls[0].bonus, t.entry.reason) for t in tables] == [
        (3, f"{t.seating.name} reads the logs") for t in tables
    ]


def test_another_teams_move_leaves_a_half_entered_one_alone(teacher):
    teacher.adopt(race_of("incident-response", 2), by_rounds=True)
    teacher.press("N", "D")
    teacher.type("ma")
    send(teacher, Seat("t2", "Red"), INVESTIGATE)
    assert teacher.window.focusWidget().text() == "ma"
    assert "1 of 2 ready" in visible_words(teacher.window)


def test_one_teams_move_opens_in_the_form_to_be_judged_or_sent_back(teacher):
    teacher.open("incident-response")
    teacher.press("N")
    (seat,) = seats_of(teacher.table)
    send(teacher, seat, INVESTIGATE, "Check the mail")
    assert "Check the mail" in visible_words(teacher.window)
    teacher.press("Esc")
    assert teacher.client.lesson.view(seat).proposed is None
    send(teacher, seat, INVESTIGATE, "Check the mail")
    teacher.press("J", "Return")
    assert (teacher.table.entry.rolls[0].bonus, teacher.table.entry.reason) == (2, "Check the mail")


def test_a_reason_stays_off_a_screen_that_the_room_can_see(teacher):
    teacher.adopt(race_of("incident-response", 2), by_rounds=True)
    teacher.press("N")
    send(teacher, Seat("t1", "Blue"), INVESTIGATE, "Something rude")
    assert "Something rude" in visible_words(teacher.window)
    teacher.share_screen()
    assert "Something rude" not in visible_words(teacher.window) + repr(teacher.client.view)


def test_a_table_that_is_not_at_hand_calls_for_the_facilitator(teacher):
    teacher.open("incident-response", sides=["Blue", "Red"])
    teacher.press("]", "N", "]")
    send(teacher, Seat("t2", "Red"), INVESTIGATE)
    teacher.click(teacher.console.header.calling)
    assert (teacher.table.seating.name, teacher.console.bar.form.offer.label) == (
        "Red",
        "Investigate",
    )


def test_a_debrief_answer_reaches_the_room_only_once_it_is_ticked(teacher):
    teacher.open("incident-response")
    teacher.end_every_table()
    teacher.press("F5", "Ctrl+B")
    (seat,) = seats_of(teacher.table)
    teacher.client.lesson.execute(seat, AnswerRound("change", "Turn on MFA everywhere"))

    def slides():
        seen = ""
        for _ in range(15):
            teacher.client.execute(TurnDebrief(1))
            seen += visible_words(teacher.projector)
        return seen

    assert "MFA everywhere" not in slides()
    (tick,) = teacher.page.writing.quotes
    tick.click()
    assert "MFA everywhere" in slides()


def test_words_typed_into_a_move_stay_folded_on_a_screen_that_the_room_can_see(teacher):
    teacher.open("hardening")
    teacher.share_screen()
    teacher.press("N")
    playbook = {"do": "playbook", "vector": "MALWARE", "text": "Something rude"}
    send(teacher, *seats_of(teacher.table), playbook)
    assert "Something rude" not in visible_words(teacher.window)
    teacher.press(".")
    assert "Something rude" in visible_words(teacher.window)
