from facilitator.decks.lookup import everything


def test_a_list_never_passes_a_practice_card_off_as_the_publishers():
    labelled = {
        (each.face.origin, "not the publisher's" in each.listing[1]) for each in everything()
    }
    assert labelled == {("publisher", False), ("practice", True)}
