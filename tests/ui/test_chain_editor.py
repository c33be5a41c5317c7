"""Putting an attack chain in order."""

from PySide6.QtWidgets import QPushButton

from facilitator.decks.catalog import find_ruleset
from facilitator.games.incident_zero.cards import chain_ask
from facilitator.ui.widgets.editors import Many, editor_for


def test_an_added_threat_goes_in_at_its_step_and_can_be_moved(qtbot):
    threats = find_ruleset("incident-response").content.threats
    pivot = next(each for each in threats if each.step == "PIVOT_ESCALATE")
    own = pivot.but(id="MY-1", title="Our own pivot")
    ask = chain_ask((*threats, own), ("T-01", "T-04", "T-07"), 3, 6)
    editor = Many(ask)
    qtbot.addWidget(editor)
    editor.set(ask.default)
    editor.picker.picked.emit(next(each for each in ask.options if each.value == own.id))
    assert editor.value == ["T-01", "T-04", "MY-1", "T-07"]
    buttons = {each.accessibleName(): each for each in editor.findChildren(QPushButton)}
    buttons["Move MY-1 Our own pivot earlier"].click()
    assert editor.value == ["T-01", "MY-1", "T-04", "T-07"]


def test_a_long_chain_keeps_every_name_in_set_up(qtbot):
    threats = find_ruleset("incident-response").content.threats[:6]
    editor = editor_for(chain_ask(threats, [each.id for each in threats], 3, 6), in_play=False)
    qtbot.addWidget(editor)
    chips = " ".join(each.text().replace("&&", "&") for each in editor.findChildren(QPushButton))
    assert [each.title for each in threats if each.title not in chips] == []
