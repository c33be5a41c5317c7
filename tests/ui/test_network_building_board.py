"""Network Building through the real widgets."""

import pytest

from facilitator.drawing.hotspots import Choose
from facilitator.drawing.table import BOARD_HEIGHT, BOARD_WIDTH, draw_board
from facilitator.engine.pages import Audience
from facilitator.engine.views import view_of
from facilitator.ui.widgets import theme
from facilitator.ui.widgets.painter import picture
from tests.playing import play, table_of, values

ID = "network-building"


def drawn(table):
    view = view_of(table, Audience.FACILITATOR)
    return picture(lambda canvas, box: draw_board(canvas, box, view), BOARD_WIDTH, BOARD_HEIGHT)[1]


def test_the_printed_game_is_played_to_its_48_points(teacher):
    teacher.open(ID)
    for requirement, event, purchases in (
        ("REQ-01", "EVT-06", ["SRV-02"]),
        ("REQ-02", "EVT-01", ["SRV-03"]),
        ("REQ-12", "EVT-13", ["SRV-07", "SEC-02", "SRV-08"]),
        ("REQ-03", "EVT-12", ["SEC-05"]),
        ("REQ-18", "EVT-15", ["SEC-06"]),
        ("REQ-17", "EVT-16", []),
    ):
        teacher.make({"do": "next-turn"})
        teacher.make({"do": "reveal", "requirement": requirement, "event": event})
        for card in purchases:
            teacher.make({"do": "server" if card.startswith("SRV") else "device", "card": card})
        if event == "EVT-15":
            teacher.make({"do": "recall", "server": 3})
            teacher.make({"do": "pay"})
    teacher.make({"do": "next-turn"})
    assert teacher.table.status.finished
    assert values(teacher.table)["score"] == 48


def test_a_server_is_bought_by_key_and_given_a_service_by_a_click(teacher):
    teacher.open(ID, requirements=["REQ-01"], events=["EVT-16"])
    teacher.press("N", "S")
    teacher.type("dev")
    teacher.press("Return", "C", "Return")
    teacher.click_spot(teacher.console.stage, lambda spot: spot == Choose("host", {"server": 1}))
    teacher.press("1", "Return")
    (server,) = teacher.table.state.network.servers
    assert (server.card, server.location, server.services) == ("SRV-06", "cloud", ("dev", "file"))


def test_the_board_names_zones_overloads_gaps_and_points(qapp):
    theme.apply("dark")
    table = table_of(ID, requirements=["REQ-01"], events=["EVT-16"])
    play(table, "next-turn")
    play(table, "server", card="SRV-02")
    play(table, "host", service="file", server=1)
    assert "DMZ" not in drawn(table).words
    play(table, "architecture", card="ARCH-02")
    words = " ".join(drawn(table).words).replace("\u00a0", " ")
    for expected in ("DMZ", "+File", "Web Server is overloaded", "Segmentation +3", "Met"):
        assert expected in words


@pytest.mark.parametrize("architecture", ["ARCH-01", "ARCH-03"])
def test_the_largest_network_is_drawn_whole(qapp, architecture):
    theme.apply("dark")
    table = table_of(ID, budget=999, expansion=True, requirements=["REQ-09"], events=["EVT-16"])
    play(table, "next-turn")
    play(table, "architecture", card=architecture)
    for card in [*table.setup.devices] * 2:
        play(table, "device", card=card)
    for card in ([*table.setup.servers] * 2)[:24]:
        play(table, "server", card=card)
        assert not drawn(table).clipped
    assert sum(word.startswith("#") for word in drawn(table).words) == 24
