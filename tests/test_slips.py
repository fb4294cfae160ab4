"""Every public function answers a wrong type or a swapped argument in words, or understands it."""

import inspect
import os
import subprocess
import sys
import traceback
from itertools import permutations
from pathlib import Path

import pytest

import yaniv
from yaniv import CLASSIC, HOUSE, Call, Card, Game, Throw, parse_cards

RECORD = Path(__file__).parent / "samples" / "game-v1-house.yaniv"
JUNK = [None, 3, -1, 2.5, "text", b"bytes", [], [3], ["text"], {"a": 1}, len, Call, HOUSE, object()]


def dealt():
    game = Game(["Ann", "Bo"], seed=1)
    game.deal([parse_cards("9h Kd"), parse_cards("2c")])
    return game


def calls():
    """Each public function, and arguments that are right for it."""
    hands, nine = [parse_cards("9h"), parse_cards("2c")], Card("9", "h")
    run = {"games": 1, "seed": 0, "rules": HOUSE.replace(limit=0), "jobs": 1, "executor": None}
    return {
        "Game": (Game, [["Ann", "Bo"], HOUSE], {"seed": 1, "totals": [0, 0], "first": 0}),
        "Game.deal": (Game(["A", "B"]).deal, [hands], {"up": None, "draws": []}),
        "Game.view": (dealt().view, [0], {}),
        "Game.play": (dealt().play, [0, Throw([nine]), Card("3", "s")], {}),
        "Game.rewound": (dealt().rewound, [0, 0], {}),
        "Throw": (lambda *given: dealt().play(0, Throw(*given)), [[nine], None], {}),
        "Cut": (lambda cards: dealt().play(0, yaniv.Cut(cards)), [[nine]], {}),
        "Slap": (lambda card: dealt().play(0, yaniv.Slap(card)), [nine], {}),
        "Card": (lambda *given: dealt().play(0, Throw([Card(*given)])), ["9", "h"], {}),
        "Rules": (HOUSE.replace, [], dict(vars(HOUSE))),
        "parse_cards": (parse_cards, ["9h"], {}),
        "read_record": (yaniv.read_record, [RECORD.read_text(encoding="utf-8"), None], {}),
        "write_record": (yaniv.write_record, [dealt()], {}),
        "load": (yaniv.load, [RECORD, None], {}),
        "save": (yaniv.save, [dealt(), "game.yaniv"], {}),
        "arena": (yaniv.arena, [["easy", "easy"]], run | {"save": None}),
        "tournament": (yaniv.tournament, ["nowhere"], run),
        "invite": (
            lambda *given, **named: yaniv.invite(*given, **named).stop(),
            ["nowhere.py"],
            {"bots": None, "host": "127.0.0.1", "port": 0, "data": "tables"},
        ),
        "Table": (
            yaniv.Table,
            [HOUSE],
            dict.fromkeys(["puzzle", "bots", "game", "seed"]) | {"language": "en"},
        ),
        "Scorepad": (yaniv.Scorepad, [HOUSE], {"players": [], "language": "en", "path": None}),
    }


def test_every_public_function_is_tried():
    takes_nothing = {"Call", "Stand", "Show", "Move", "View", "IllegalMove", "RecordError"}
    names = {name for name in yaniv.__all__ if callable(getattr(yaniv, name))}
    methods = inspect.getmembers(Game, inspect.isfunction)
    names |= {
        f"Game.{name}" for name, f in methods if name[0] != "_" and f.__code__.co_argcount > 1
    }
    assert names - takes_nothing == set(calls())


@pytest.mark.parametrize("name", calls())
def test_a_slip_is_answered_in_words(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    _, given, named = calls()[name]
    tries = [(list(swapped), named) for swapped in permutations(given)]
    for junk in JUNK:
        tries += [([*given[:i], junk, *given[i + 1 :]], named) for i in range(len(given))]
        tries += [(given, named | {key: junk}) for key in named]
    unexplained = []
    for arguments, keywords in tries:
        try:
            calls()[name][0](*arguments, **keywords)
        except FileNotFoundError:
            pass
        except Exception as error:
            last = traceback.extract_tb(error.__traceback__)[-1]
            if not (last.line.startswith("raise") and f"{os.sep}yaniv{os.sep}" in last.filename):
                unexplained.append(f"{error!r} at {last.name}: {last.line}")
    assert sorted(set(unexplained)) == []


@pytest.mark.parametrize(
    "card", [Card(9, "h"), Card("9", "hearts"), Card("9", "♥"), Card("H", "9"), (9, "Heart")]
)
def test_a_card_that_is_spelled_another_way_is_the_card_that_was_meant(card):
    game = dealt()
    game.play(0, Throw([card]))
    assert game.view(1).offer == (Card("9", "h"),)
    assert "9" in repr(card)


def test_a_card_of_the_readers_own_deck_is_left_as_it_is():
    deck = [Card(str(rank), "hearts") for rank in range(2, 30)]
    game = Game(["Ann", "Bo"], HOUSE.replace(new_deck=lambda: deck))
    game.deal([deck[:1], deck[1:2]])
    game.play(0, Throw(deck[:1]))
    assert game.view(1).offer == (("2", "hearts"),)


def test_what_was_meant_is_done():
    assert Game(["Ann", "Bo"], "classic").rules == CLASSIC
    assert parse_cards("9♥, ♠10 kD") == parse_cards("9h 10s Kd")


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (lambda: HOUSE.replace(limt=50), "Did you mean limit"),
        (lambda: dealt().view(2), "Seats count from 0, so the last is 1"),
        (lambda: dealt().play(Call(), 0), "The seat comes first"),
        (lambda: dealt().play(0, Call), r"Call\(\)"),
        (lambda: dealt().play(0, Throw([Card("9", "cups")])), "'cups'.* is not a card"),
        (lambda: yaniv.save("game.yaniv", dealt()), "The game comes first"),
    ],
)
def test_the_words_name_the_cure(slip, words):
    with pytest.raises((TypeError, ValueError), match=words):
        slip()


@pytest.mark.skipif(sys.platform != "linux", reason="It needs /dev/full.")
@pytest.mark.parametrize("output", [">/dev/full", ">&-", ">/dev/full 2>&1", ">&- 2>&-"])
@pytest.mark.parametrize("words", [f"replay '{RECORD}'", "arena easy easy --games 1"])
def test_a_full_or_closed_output_gives_no_traceback(words, output):
    line = f"'{sys.executable}' -m yaniv {words} {output}"
    done = subprocess.run(line, shell=True, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert done.stderr.startswith("yaniv: The output") or "2>" in output
    assert done.stderr.count("\n") <= 1
