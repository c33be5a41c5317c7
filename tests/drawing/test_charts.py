"""A chart shows only what is known, in the teams' own colours."""

from facilitator.decks.catalog import find_ruleset
from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.charts import Chart, Series, draw_plot
from facilitator.drawing.marks import Path
from facilitator.engine.classroom import Classroom
from facilitator.engine.pages import Audience
from facilitator.reports import analysis, debrief
from tests.playing import classroom_of, play


def plotted(chart):
    canvas = Canvas()
    draw_plot(canvas, Box(0, 0, 700, 260), chart)
    return canvas


def lines_of(chart):
    return [mark for mark in plotted(chart).marks if isinstance(mark, Path) and mark.width == 2.5]


def test_a_team_named_for_a_colour_is_drawn_in_it():
    tables = classroom_of("hardening", sides=["Gold", "Red", "Blue"]).tables
    lines = lines_of(analysis.comparison(tables, "score", "Score"))
    assert [line.edge for line in lines[-3:]] == ["warn", "bad", "accent"]


def test_totals_typed_late_invent_no_earlier_turn():
    (table,) = Classroom("test").add_tables(find_ruleset("hardening"), {}, on_paper=True)
    play(table, "totals", turn=6)
    play(table, "totals", values={"score": 40})
    chart = debrief.chart(table, Audience.PLAYERS)
    score, budget, _ = chart.series
    assert (score.points, budget.points) == (((0, 10), (6, 40)), ((0, 150),))
    assert {len(line.points) for line in lines_of(Chart("", (score,)))} == {1}


def test_turning_points_that_would_touch_share_a_label():
    marks = ((1.0, "One"), (1.1, "Two"), (5.0, "Three"))
    words = plotted(Chart("", (Series("", ((0, 0), (20, 900))),), marks)).words
    assert "1-2" in words
