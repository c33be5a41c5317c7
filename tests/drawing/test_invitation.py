import pytest
import segno

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.marks import Text
from facilitator.drawing.projector.invitation import Invitation, Invited
from facilitator.drawing.qr import draw_qr
from facilitator.drawing.room import RoomView, draw_room
from facilitator.drawing.teams import LOOKS

URL = "http://192.168.100.120:45678"


@pytest.mark.parametrize(("teams", "seats"), [(1, 1), (4, 1), (12, 1), (12, 4)])
@pytest.mark.parametrize("locked", [False, True])
def test_the_invitation_can_be_read_from_the_back(teams, seats, locked):
    names = [f"The night shift of floor {number}" for number in range(teams)]
    invited = tuple(Invited(name, LOOKS[n], seats, n % 2, True) for n, name in enumerate(names))
    canvas, view = Canvas(), RoomView(invitation=Invitation(URL, invited, locked))
    draw_room(canvas, Box(0, 0, 1024, 768), view)
    sizes = {mark.text: mark.size for mark in canvas.marks if isinstance(mark, Text)}
    assert not canvas.clipped
    assert min(sizes.values()) >= 20
    assert sizes["192.168.100.120:45678"] >= 72


def test_a_qr_code_has_every_module_in_its_place():
    rows = [list(map(bool, row)) for row in segno.make_qr(URL).matrix_iter(border=4)]
    canvas, places = Canvas(), range(len(rows))
    draw_qr(canvas, Box(0, 0, len(rows), len(rows)), URL)
    bars = [mark.box for mark in canvas.marks if mark.fill == "black"]
    drawn = [[any(b.contains(x + 0.5, y + 0.5) for b in bars) for x in places] for y in places]
    assert drawn == rows
