import json

from facilitator.cli import main
from facilitator.decks.files import decode


def test_the_only_accent_may_be_at_the_end_of_a_large_file():
    text = "plain words " * 100_000 + "Łódź"
    assert decode(text.encode()) == text


def test_a_script_whose_encoding_is_guessed_is_played_with_a_warning(tmp_path, capsys):
    script = {"ruleset": "incident-response", "setup": {"sides": ["Синяя команда"]}, "moves": []}
    for encoding, warned in (("cp1251", True), ("utf-8", False)):
        (tmp_path / "game.json").write_bytes(
            json.dumps(script, ensure_ascii=False).encode(encoding)
        )
        assert main(["replay", str(tmp_path / "game.json"), "--json"]) == 0
        out, err = capsys.readouterr()
        assert list(json.loads(out)["sides"]) == ["Синяя команда"]
        assert ("game.json: Its encoding was guessed to be Windows-1251" in err) == warned
