"""The process that thinks for a server: a bot's move, a hint, or a round of a review."""

import base64
import os
import pickle
from contextlib import suppress
from typing import Any, NamedTuple

from yaniv.bots import coach, review
from yaniv.engine.game import Game
from yaniv.engine.moves import Move
from yaniv.guard.rules import Faults, guarded
from yaniv.table.host import saves
from yaniv.table.host.opponents import Opponent, find_bot, luck
from yaniv.table.puzzle import FEATURES


class Decision(NamedTuple):
    """A bot's move, or None to let a chance go. One that was `stopped` is not asked again."""

    move: Move | None
    faults: Faults
    stopped: bool


def packed(value: object) -> str:
    """A value as text. Both ends are this server's own: no guest's bytes are unpickled."""
    return base64.b64encode(pickle.dumps(value)).decode()


def unpacked(text: str) -> Any:
    """The value that `packed` was given."""
    return pickle.loads(base64.b64decode(text))


class Thinker:
    """It keeps nothing of a table: each question comes with the game's record."""

    def __init__(self) -> None:
        with suppress(AttributeError, OSError):
            os.nice(10)  # the tables come first
        self.faults: Faults = {}

    def learn(self, source: str) -> None:
        """Make the server's `Offer`."""
        offer = unpacked(source)()
        self.rules, self.bots = guarded(offer.rules, self.faults), offer.bots

    def decide(self, record: str, seat: int, name: str, laying: bool) -> str:
        """The `Decision` of the bot with this name, on its turn or else out of turn."""
        game, bot = self._game(record), find_bot(name, self.bots)
        assert bot
        opponent, moves = Opponent(name, bot, FEATURES, self.faults), len(game.logs[-1].events)
        (opponent.lay if laying else opponent.take_turn)(game, seat)
        move = next((event.move for event in game.logs[-1].events[moves:]), None)
        answer = packed(Decision(move, self.faults, opponent.bot is not bot))
        self.faults.clear()  # the next question may be another table's
        return answer

    def hint(self, record: str, seat: int, may_take: bool, may_lay: bool) -> str:
        """The coach's `Hint`."""
        game = self._game(record)
        view = game.view(seat)
        view = view._replace(offer=view.offer * may_take, chances=view.chances * may_lay)
        return packed(coach.hint(view, luck(game, seat)))

    def blunders(self, record: str, seat: int, round_index: int) -> str:
        """A list of the seat's `Blunder`s in one round."""
        judged = review.judged(self._game(record), seat, round_index)
        return packed([blunder for _, blunder in judged if blunder])

    def _game(self, record: str) -> Game:
        return saves.read(record, self.rules).game
