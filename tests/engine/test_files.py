"""Saving is all or nothing."""

import errno
import os

import pytest

from tests.engine.games import position
from yaniv import load, save, write_record


def test_a_saved_game_loads(tmp_path):
    game, path = position("8h", "2c", moves="1 throws 8h draws 3c"), tmp_path / "a game.yaniv"
    save(position("Kd", "Kc"), path)
    save(game, str(path))
    assert path.read_bytes() == write_record(game).encode("utf-8")
    assert load(path).view(0) == game.view(0)
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("trouble", [OSError(errno.ENOSPC, "No space"), KeyboardInterrupt()])
def test_a_save_that_fails_leaves_the_old_file_whole(tmp_path, monkeypatch, trouble):
    path = tmp_path / "game.yaniv"
    save(position("Kd", "Kc"), path)
    before = path.read_bytes()

    def fail(descriptor):
        raise trouble

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(type(trouble)):
        save(position("8h", "2c"), path)
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


def test_a_missing_folder_is_reported_under_the_name_that_was_given(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"game\.yaniv"):
        save(position("8h", "2c"), tmp_path / "missing" / "game.yaniv")
