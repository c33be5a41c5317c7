"""Reading a move back into the answers of its form."""

from facilitator.engine.offers import Ask, Option


def test_a_move_is_read_as_the_option_that_adds_nothing_to_it():
    on_a_stack, on_nothing = {"target": "Ben", "vuln": "Flat Network"}, {"target": "Ben"}
    ask = Ask("", "On", "pick", options=(Option(on_a_stack, "A"), Option(on_nothing, "B")))
    assert [ask.answer_in(move, None) for move in (on_a_stack, on_nothing)] == [
        on_a_stack,
        on_nothing,
    ]
