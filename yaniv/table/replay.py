"""The replay viewer: a game, one move at a time, forwards or backwards."""

from bisect import bisect_right
from itertools import accumulate
from typing import Any

from yaniv.engine.game import Game
from yaniv.table import sheets
from yaniv.table.match import Match
from yaniv.table.scene import scene
from yaniv.table.voice import Voice
from yaniv.words import Phrase


class Replay:
    """A place in a match. A finished round shows every hand; the present one gives nothing away."""

    def __init__(self, match: Match) -> None:
        self.match = match
        # A round has a step for its deal and one for each move.
        self.starts = [0, *accumulate(len(log.events) + 1 for log in match.game.logs)]
        self.step = 0

    def go_to(self, step: int) -> None:
        """Move to this step, or as near as the game has."""
        self.step = min(max(step, 0), self.starts[-1] - 1)

    def describe(self, say: Voice) -> dict[str, Any]:
        """The table at this step, and where the buttons lead."""
        match, index = self.match, bisect_right(self.starts, self.step) - 1
        moves = self.step - self.starts[index]
        game = match.game.rewound(index, moves)
        face_up = index < len(match.game.results)
        owner = None if match.shared else match.viewer
        viewer = next(iter(match.people), 0) if face_up else owner
        return position(game, viewer, owner, say, face_up=face_up) | {
            "heading": say(Phrase("Round {number}, move {move}", number=index + 1, move=moves)),
            "step": self.step,
            "last": self.starts[-1] - 1,
            "roundBack": self.starts[index if moves else max(index - 1, 0)],
            "roundForward": self.starts[index + 1],
        }


def position(
    game: Game, viewer: int | None, owner: int | None, say: Voice, *, face_up: bool
) -> dict[str, Any]:
    """A table to look at, where nothing can be done."""
    log = sheets.log(game, owner, say, face_up=face_up)
    return scene(game, viewer, say, face_up=face_up) | {
        "phase": "replay",
        "can": {},
        "status": log[-1][1],
        "log": log,
        "scores": sheets.score_sheet(game),
        "showdown": sheets.showdown(game, say),
    }
