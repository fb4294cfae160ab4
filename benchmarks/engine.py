"""Turns a second: `greedy` games through the checked engine, against OpenSpiel's gin rummy.

Needs `pip install open_spiel`. The two take turns in one process, so that a busy machine slows
both alike.
"""

import argparse
from collections.abc import Callable
from importlib import import_module
from itertools import count
from random import Random
from statistics import median
from time import process_time

from yaniv import Game
from yaniv.bots.play import play_game
from yaniv.bots.simple import greedy

# Gin rummy's two ways to draw. Each is followed by a discard, and the pair counts as one turn.
DRAWS = (52, 53)


def yaniv_games() -> Callable[[], int]:
    """A function that plays one more two-player game, deals included, and counts its turns."""
    seeds = count()
    return lambda: play_game(Game(["Ann", "Bo"], seed=next(seeds)), [greedy, greedy])


def gin_rummy_games() -> Callable[[], int]:
    """The same for gin rummy, played at random."""
    try:
        gin_rummy = import_module("pyspiel").load_game("gin_rummy")
    except ModuleNotFoundError:
        raise SystemExit("This benchmark needs OpenSpiel: pip install open_spiel") from None
    rng = Random(0)

    def play() -> int:
        state, turns = gin_rummy.new_initial_state(), 0
        while not state.is_terminal():
            # Every card is as likely as the next, so a chance node needs no weights.
            action = rng.choice(state.legal_actions())
            turns += action in DRAWS
            state.apply_action(action)
        return turns

    return play


def turns_a_second(play: Callable[[], int], seconds: float) -> float:
    """Play whole games until `seconds` of processor time have gone."""
    turns, start = 0, process_time()
    while (spent := process_time() - start) < seconds:
        turns += play()
    return turns / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--laps", type=int, default=15, help="seconds to give each side")
    ours, theirs = yaniv_games(), gin_rummy_games()
    laps = [
        (turns_a_second(ours, 1), turns_a_second(theirs, 1))
        for _ in range(parser.parse_args().laps)
    ]
    ratios = [yaniv / gin for yaniv, gin in laps]
    print(f"Yaniv, greedy     {median(lap[0] for lap in laps):9,.0f} turns a second")
    print(f"gin rummy, random {median(lap[1] for lap in laps):9,.0f} turns a second")
    print(f"ratio             {median(ratios):9.2f} (from {min(ratios):.2f} to {max(ratios):.2f})")


if __name__ == "__main__":
    main()
