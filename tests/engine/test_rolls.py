from facilitator.engine.rolls import Modifier, Roll


def test_a_modifier_is_known_by_its_id_after_storing_whatever_its_words():
    reworded = Modifier(id="gap fixed", label="lacune comblée", value=2)
    roll = Roll(label="Defend", target=12, modifiers=(reworded,), face=10)
    assert roll.sum() == "10 +2 lacune comblée = 12, needs 12: success"
    stored = roll.model_dump(mode="json")
    assert stored["modifiers"] == [{"label": "gap fixed", "value": 2, "earned": None}]
    assert Roll.model_validate(stored).modifiers[0].key == reworded.key == "gap fixed"
