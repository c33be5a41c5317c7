"""Whatever is skipped or painted ahead, the screen must show what a fresh painting would."""

import gc

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QImage, QPainter, QTextDocument

from facilitator.decks.catalog import find_ruleset
from facilitator.ui import theme
from facilitator.ui.buffer import Buffer
from facilitator.ui.painted import picture
from tests.playing import RULESETS
from tests.ui.teacher import visible_words

every_ruleset = pytest.mark.parametrize("ruleset_id", RULESETS)


def assert_as_if_fresh(teacher):
    teacher.settle()
    for painted in (teacher.projector, teacher.console.stage):
        window = painted.window()
        on_screen = window.screen().grabWindow(window.winId()).toImage()
        kept, ahead = painted.canvas, (painted._rehearsed, painted._buffer)
        painted.canvas = painted._rehearsed = painted._buffer = None
        afresh = window.grab().toImage()
        painted._rehearsed, painted._buffer = ahead
        ratio = painted.devicePixelRatioF()
        area = QRect(painted.mapTo(window, QPoint()) * ratio, painted.size() * ratio)
        assert on_screen.convertToFormat(afresh.format()).copy(area) == afresh.copy(area)
        assert (painted.canvas.words, painted.canvas.hotspots) == (kept.words, kept.hotspots)


@pytest.fixture(autouse=True)
def rehearse_only_when_told(monkeypatch):
    monkeypatch.setattr("facilitator.ui.rehearsal.PAUSE_MILLISECONDS", 10**6)


@pytest.fixture
def copies(monkeypatch):
    """Lists each time that a buffer is copied to the screen."""
    made, paint = [], Buffer.paint
    monkeypatch.setattr(Buffer, "paint", lambda *given: made.append(paint(*given)))
    return made


@every_ruleset
@pytest.mark.parametrize("guess", ["none", "early", "right"])
def test_repainting_leaves_the_same_picture(teacher, ruleset_id, guess, copies, monkeypatch):
    teacher.open(ruleset_id, **{**find_ruleset(ruleset_id).first_game(), "seed": 1})
    teacher.press("F5")
    rehearsal, play, side = (
        teacher.window.open_class.rehearsal,
        teacher.desk.play,
        teacher.console.side,
    )

    def foreseen(move):
        monkeypatch.setattr(teacher.console.bar, "likely_move", lambda: move)
        rehearsal.run()
        return play(move)

    if guess == "right":
        monkeypatch.setattr(teacher.desk, "play", foreseen)
    while not teacher.table.status.finished and teacher.table.cursor < 12:
        if guess == "early":
            rehearsal.run()
        teacher.play_to_the_end(seed=teacher.table.cursor, most=teacher.table.cursor + 1)
        teacher.console.bar.cancel()
        assert_as_if_fresh(teacher)
        shown = (side.guide.toPlainText(), side.guide.document().size())
        side.guide.setHtml("".join(side._guide_for(teacher.table)))
        assert shown == (side.guide.toPlainText(), side.guide.document().size())
    assert bool(copies) == (guess != "none")


@every_ruleset
def test_rehearsing_a_move_changes_nothing_and_shows_nothing(teacher, ruleset_id):
    teacher.start(ruleset_id)
    teacher.press("F5")
    table, windows = teacher.table, (teacher.window, teacher.projector)

    def seen():
        pictures = [window.grab().toImage() for window in windows]
        return list(table.entries), table.state, *map(visible_words, windows), *pictures

    if not teacher.console.bar.likely_move():
        teacher.press("N")  # it opens a form
    before = seen()
    teacher.window.open_class.rehearsal.run()
    assert teacher.projector._rehearsed
    assert seen() == before


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda teacher: teacher.window.privacy.answer(True),
        lambda teacher: teacher.desk.toggle_blank(),
        lambda teacher: teacher.desk.show_dice("d20: 7"),
        lambda teacher: teacher.projector.resize(700, 500),
        lambda teacher: teacher.window.run("room_larger"),
        lambda teacher: theme.apply("light"),
    ],
    ids=["mirrored", "blanked", "dice", "resized", "zoomed", "theme"],
)
def test_a_change_after_the_rehearsal_still_shows(teacher, meanwhile):
    teacher.start("incident-response")
    teacher.press("F5")
    teacher.window.open_class.rehearsal.run()
    meanwhile(teacher)
    teacher.projector.update()
    assert_as_if_fresh(teacher)
    teacher.make({"do": "next-turn"})
    assert_as_if_fresh(teacher)


def test_rehearsed_guides_do_not_pile_up(teacher):
    teacher.start("incident-response")

    def documents_after(moves):
        for _ in range(moves):
            teacher.window.open_class.rehearsal.run()
            teacher.press("N", "Ctrl+Z")
        return sum(isinstance(each, QTextDocument) for each in gc.get_objects())

    assert documents_after(2) >= documents_after(6)


def test_the_same_strokes_in_another_order_leave_the_buffer_as_it_is(qapp):
    def two_panels(canvas, box):
        for half in box.columns([1, 1], 4):
            canvas.panel(half, "accent")

    fresh, canvas = picture(two_panels, 60, 30)
    buffer, copy = Buffer(fresh.size(), 1, "page"), QImage(fresh.size(), fresh.format())
    buffer.bring_to(canvas.strokes)
    with QPainter(copy) as painter:
        buffer.paint(painter, canvas.strokes[::-1])
    assert copy == fresh
