"""A ruleset whose models have changed shape still opens what its earlier version stored."""

import json
import zlib

import pytest

from facilitator.decks.catalog import find_ruleset
from facilitator.engine.errors import Refusal
from facilitator.engine.stored import export_class, import_class
from facilitator.library import loading
from facilitator.library.session import Session, load_class
from tests.playing import classroom_of, play, values

CURRENT = find_ruleset("incident-response")


class Renamed(type(CURRENT)):
    """A second version, to which the first one's Budget went by the name of money."""

    version = 2

    def migrate(self, part, data, version):
        assert version == 1
        return {"budget" if key == "money" else key: value for key, value in data.items()}


def find_renamed(ruleset_id):
    return Renamed(CURRENT.about, CURRENT.content)


def as_money(data):
    return {"money" if key == "budget" else key: value for key, value in data.items()}


@pytest.fixture
def old_export():
    classroom = classroom_of("incident-response", budget=120)
    play(classroom.tables[0], "next-turn")
    exported = export_class(classroom)
    for table in exported["tables"]:
        table |= {part: as_money(table[part]) for part in ("setup", "prepared")}
        for entry in table["entries"]:
            entry["state"] = as_money(entry["state"])
    return exported


def test_options_setup_and_every_state_are_migrated(old_export):
    with pytest.raises(Refusal, match="'money' is not known"):
        import_class(old_export, find_ruleset)
    (table,) = import_class(old_export, find_renamed).tables
    assert (table.options.budget, table.setup.budget, table.state.budget) == (120, 120, 115)
    table.undo()
    assert table.state.budget == 120


def test_play_goes_on_in_the_new_shape_and_leaves_old_entries_alone(old_export, store, monkeypatch):
    monkeypatch.setattr(loading, "find_ruleset", find_renamed)
    opened = Session.create(store, import_class(old_export, find_renamed))
    opened.play(opened.classroom.tables[0], {"do": "investigate", "dice": [2]})
    opened.close()
    (table,) = load_class(store, "test").tables
    assert [entry.version for entry in table.entries] == [1, 1, 2]
    assert "money" in json.loads(zlib.decompress(table.entries[1].state))
    assert (values(table)["budget"], table.state_at(table.entries[1]).budget) == (110, 115)


def test_the_earlier_version_refuses_what_the_later_one_stored(old_export):
    newer = export_class(import_class(old_export, find_renamed))
    with pytest.raises(Refusal, match="newer version"):
        import_class(newer, find_ruleset)
