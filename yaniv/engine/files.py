"""Records on disk."""

import os
import secrets
import shutil
from pathlib import Path

from yaniv.engine.game import Game
from yaniv.engine.record import MAX_BYTES, read_record, write_record
from yaniv.rules.house import Rules


def load(path: str | os.PathLike[str], rules: Rules | None = None) -> Game:
    """Read a `.yaniv` file. `rules` is as for `read_record`."""
    with Path(path).open("rb") as file:
        return read_record(file.read(MAX_BYTES + 1), rules)


def save(game: Game, path: str | os.PathLike[str]) -> None:
    """Write a `.yaniv` file. If anything goes wrong, a file that was there is left whole."""
    write_atomically(path, write_record(game))


def write_atomically(path: str | os.PathLike[str], text: str) -> None:
    """Put all of `text` in a file, or leave the file as it was."""
    data = text.encode("utf-8")
    target = Path(path).resolve()
    draft = target.with_name(f".yaniv-{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        draft.unlink(missing_ok=True)
