"""Fuzz the record parser with Atheris (`pip install atheris`). Arguments go to libFuzzer.

python -m tools.fuzz_records .cache/corpus tests/cases tests/samples -max_total_time=600
"""

import sys
from importlib import import_module

from yaniv import RecordError, read_record, write_record
from yaniv.engine.story import tell_game
from yaniv.words import LANGUAGES


def try_record(data: bytes) -> None:
    """Any bytes are either refused in words, or are a game that can be told, saved and read."""
    try:
        game = read_record(data)
    except RecordError as error:
        assert error.line >= 1
        for language in LANGUAGES:
            assert error.phrase.say(language).encode("utf-8")
        return
    assert "\n".join(tell_game(game)).encode("utf-8")
    again = read_record(write_record(game).encode("utf-8"))
    assert (again.players, again.bots, again.rules) == (game.players, game.bots, game.rules)
    assert (again.logs, again.results) == (game.logs, game.results)


def main() -> None:
    atheris = import_module("atheris")
    atheris.instrument_all()
    atheris.Setup(sys.argv, try_record)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
