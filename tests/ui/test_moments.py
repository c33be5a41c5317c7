"""The projector's moments take a second, delay nothing, and can be kept still."""

from PySide6.QtCore import QVariantAnimation


def moving(teacher):
    return teacher.projector.motion.state() == QVariantAnimation.State.Running


def roll(teacher):
    teacher.open("incident-response")
    teacher.press("F5", "N")
    assert not moving(teacher)
    teacher.play({"do": "investigate", "dice": [15]})


def test_a_roll_moves_once_and_then_holds(teacher):
    roll(teacher)
    assert moving(teacher)
    teacher.projector.motion.setCurrentTime(teacher.projector.motion.duration())
    teacher.projector.repaint()
    assert not moving(teacher)
    assert "Success" in teacher.projector.canvas.words


def test_the_next_key_does_not_wait_for_it_and_undo_does_not_replay_it(teacher):
    roll(teacher)
    teacher.press("N")
    assert (teacher.table.status.turn, moving(teacher)) == (2, False)
    teacher.press("Ctrl+Z")
    assert (teacher.table.status.turn, moving(teacher)) == (1, False)


def test_with_reduced_motion_the_whole_moment_is_there_at_once(teacher):
    teacher.window.commands["reduced_motion"].trigger()
    roll(teacher)
    teacher.projector.repaint()
    assert not moving(teacher)
    assert "Success" in teacher.projector.canvas.words
