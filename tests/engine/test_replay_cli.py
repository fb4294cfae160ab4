"""`python -m yaniv replay`, and the story that it tells."""

import json
import os
import subprocess
import sys

import pytest

from tests.engine.games import position, record
from yaniv import HOUSE
from yaniv.__main__ import main
from yaniv.engine.story import tell_game

MOVES = "1 throws 8h 8s draws 8d; 1 slaps 8d; 2 cuts 8c; 2 throws Kd takes 8h; 1 calls"
GAME = record("8h 8s As", "Kd 8c", header="totals 5 92", moves=f"{MOVES}; 2 stands; 1 shows")


@pytest.fixture
def good(tmp_path):
    path = tmp_path / "good.yaniv"
    path.write_text(GAME, encoding="utf-8")
    return path


def test_a_game_is_told_in_words(good, capsys):
    assert main(["replay", str(good)]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "Ann and Bo play the house rules to 100.",
        "",
        "Round 1",
        "  Ann held 8♥ 8♠ A♠.",
        "  Bo held K♦ 8♣.",
        "  Ann threw 8♥ 8♠ and drew 8♦.",
        "  Ann slapped down 8♦.",
        "  Bo cut in with 8♣.",
        "  Bo threw K♦ and took 8♥.",
        "  Ann called Yaniv!",
        "  Bo stood.",
        "  Ann showed, and so did everyone else.",
        "  Ann called with 0 and won the round.",
        "    Ann: A♠. Aces alone score −10. 5 − 10 = −5.",
        "    Bo: 8♥. The hand scores 8. 92 + 8 = 100, halved to 50.",
        "",
        "The game is not over. Totals: Ann -5, Bo 50.",
    ]


@pytest.mark.parametrize(
    ("hands", "header", "rules", "told"),
    [
        (("5c", "2c"), "", None, "Ann called with 5, but Bo had 2."),
        (("5c", "5d", "5h"), "", None, "but Bo and Cy had 5 too. A tie is not enough."),
        (("5c", "2c"), "", None, "A wrong call costs 20. 0 + 20 = 20."),
        (("5c", "2c"), "rules classic", None, "A wrong call costs the hand, 5, plus 30."),
        (("2c", "9c"), "limit 8", None, "Ann won the game with 0."),
        (("2c", "9c", "3c"), "limit 8; totals 3 0 0", None, "Ann and Cy shared the win with 3."),
        (("2c", "9c"), "", HOUSE.replace(hand_points=lambda *_: 4), "rules make it 4."),
        (("2c", "9c"), "", HOUSE.replace(new_total=lambda *_: 7), "which this table makes 7."),
    ],
)
def test_an_ending_is_explained(hands, header, rules, told):
    game = position(*hands, header=f"last-lap no; {header}", moves="1 calls", rules=rules)
    assert told in "\n".join(tell_game(game))


def test_json_gives_a_line_for_each_file_in_order(good, tmp_path, capsys):
    bad = tmp_path / "bad.yaniv"
    bad.write_text(GAME.replace("2 stands", "2 calls"), encoding="utf-8")
    assert main(["replay", str(bad), str(tmp_path / "none"), str(good), "--json"]) == 1
    refused, missing, result = map(json.loads, capsys.readouterr().out.splitlines())
    assert refused["error"]["line"] == 13
    assert refused["error"]["message"].startswith("Yaniv has been called already.")
    assert "cannot be read" in missing["error"]["message"]
    assert result == {
        "rounds": [{"caller": 1, "hands": [0, 8], "points": [-10, 8], "totals": [-5, 50]}],
        "totals": [-5, 50],
        "over": False,
        "winners": [],
        "players": ["Ann", "Bo"],
    }


def test_a_refusal_names_the_file_and_the_line(good, capsys):
    good.write_text("yaniv 1\nplayers Ann", encoding="utf-8")
    assert main(["replay", str(good)]) == 1
    assert capsys.readouterr().err.startswith(f"{good}, line 2: “players” is not a word")


def test_a_terminal_without_unicode_gets_letters(good):
    good.write_text(GAME.replace("Ann", "Åsa"), encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-m", "yaniv", "replay", good],
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
        check=True,
    )
    assert rb"\xc5sa threw 8h 8s and drew 8d." in done.stdout
