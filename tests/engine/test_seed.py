"""A seed deals the same game in every release: saved games and shared deals rely on it."""

from pathlib import Path

import pytest

from yaniv import Game, load

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.mark.parametrize("name", ["house", "classic", "settings"])
def test_the_seed_of_a_version_1_sample_still_deals_its_cards(name):
    saved = load(SAMPLES / f"game-v1-{name}.yaniv")
    game = Game(saved.players, saved.rules, seed=saved.seed, totals=saved.start, first=saved.first)
    for log in saved.logs:
        game.deal()
        for seat, move, _ in log.events:
            game.play(seat, move)
    assert game.logs == saved.logs
