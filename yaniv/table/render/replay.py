"""A step of the replay. A finished round shows every hand; the present one gives nothing away."""

from yaniv.table.host.history import Replay
from yaniv.table.host.protocol import ReplayState
from yaniv.table.host.seating import Seating
from yaniv.table.render.felt import felt
from yaniv.table.render.memo import Memo
from yaniv.table.render.scores import scores
from yaniv.table.render.voice import Voice
from yaniv.words import Phrase


def replay(place: Replay, seating: Seating, say: Voice) -> ReplayState:
    """The table at this step, and where the buttons lead."""
    index, moves, starts = place.round, place.moves, place.starts
    viewer = next(iter(seating.seats), 0) if place.finished else seating.owner
    so_far = scores(place.game, seating.owner, say, Memo(), face_up=place.finished)
    return {
        **felt(place.game, viewer, say, face_up=place.finished),
        **so_far,
        "phase": "replay",
        "can": {},
        "status": so_far["log"][-1][1],
        "heading": say(Phrase("Round {number}, move {move}", number=index + 1, move=moves)),
        "step": place.step,
        "last": starts[-1] - 1,
        "roundBack": starts[index if moves else max(index - 1, 0)],
        "roundForward": starts[index + 1],
    }
