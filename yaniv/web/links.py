"""A record in a link. It goes after the #, which a browser never sends to the server."""

import base64
import re
import zlib

from yaniv.engine.game import Game
from yaniv.engine.record import MAX_BYTES, write_record
from yaniv.words import Refusal

VERSION = 1
PREFIX = "#game-"


def write_link(record: str) -> str:
    """The end of a link that holds this record.

    >>> read_link(write_link("yaniv 1"))
    'yaniv 1'
    """
    packed = base64.urlsafe_b64encode(zlib.compress(record.encode("utf-8"), 9))
    return f"{PREFIX}{VERSION}-{packed.decode('ascii').rstrip('=')}"


def read_link(fragment: str) -> str:
    """The record in the end of a link, or a `Refusal`."""
    damaged = Refusal("It is damaged, or a part of it is missing.")
    found = re.match(rf"{PREFIX}([0-9]{{1,9}})-([\w-]*)", fragment, re.ASCII)
    if not found:
        raise damaged
    if int(found[1]) > VERSION:
        raise Refusal("It is from a later version of the book.")
    unpacker = zlib.decompressobj()
    try:
        record = unpacker.decompress(base64.urlsafe_b64decode(found[2] + "=="), MAX_BYTES + 1)
        text = record.decode("utf-8") if unpacker.eof else None
    except (ValueError, zlib.error):
        raise damaged from None
    if len(record) > MAX_BYTES:
        raise Refusal("A record can be 5 MB at most.")
    if text is None:
        raise damaged
    return text


def deal_of(game: Game) -> str:
    """The record of the game as it was first dealt. Its seed gives the later deals."""
    return write_record(game.rewound(0, 0))
