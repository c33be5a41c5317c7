"""The pictures and figures on the cards of Disaster Recovery, Network Building and Audit."""

import pytest

from facilitator.decks import catalog
from facilitator.drawing import icons
from facilitator.drawing.palette import HUES, MORE_HUES


def faces(game):
    return catalog.find_ruleset(game).faces()


@pytest.mark.parametrize(
    ("game", "kinds"),
    [
        ("disaster-recovery", ("Stakeholder",)),
        ("disaster-recovery", ("Crisis action",)),
        ("network-building", ("Server", "Device", "Architecture")),
        ("audit", ("Audit domain",)),
    ],
)
def test_no_two_cards_of_a_kind_share_an_icon(game, kinds):
    pictures = [face.icon for face in faces(game) if face.kind in kinds]
    assert len(set(pictures)) == len(pictures) >= 5


@pytest.mark.parametrize("game", ["disaster-recovery", "network-building", "audit"])
def test_every_card_has_an_icon_and_a_colour(game):
    assert [face.icon for face in faces(game) if not icons.exists(face.icon)] == []
    assert {face.ink for face in faces(game)} <= {*HUES, *MORE_HUES}
