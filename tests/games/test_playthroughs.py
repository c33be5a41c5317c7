"""Any change to what a game shows appears as a difference in tests/games/playthroughs."""

import pytest

from tests.games.playthrough import AUDIENCES, FOLDER, path_of, playthrough
from tests.playing import RULESETS

REMAKE = "Run `python -m tests.games.playthrough`, and read what it changes."


def test_every_ruleset_has_a_playthrough_for_every_audience_and_there_is_no_other():
    wanted = {path_of(each, audience) for each in RULESETS for audience in AUDIENCES}
    assert set(FOLDER.iterdir()) == wanted, REMAKE


@pytest.mark.parametrize("audience", AUDIENCES)
@pytest.mark.parametrize("ruleset_id", RULESETS)
def test_a_seeded_game_reads_as_it_did(ruleset_id, audience):
    golden = path_of(ruleset_id, audience).read_text(encoding="utf-8")
    assert playthrough(ruleset_id, audience).splitlines() == golden.splitlines(), REMAKE
