"""What each message from the page does."""

from collections.abc import Mapping, Sequence
from typing import Any

from yaniv.bots import coach
from yaniv.engine.moves import Call, Cut, Slap, Stand, Throw
from yaniv.rules.cards import Card, Cards
from yaniv.table import saves
from yaniv.table.lookback import Lookback
from yaniv.table.match import Match
from yaniv.table.opponents import luck
from yaniv.table.replay import Replay
from yaniv.table.room import Room
from yaniv.table.setup import unclear
from yaniv.table.voice import card_id
from yaniv.words import Refusal


def act(room: Room, message: Mapping[Any, Any]) -> None:
    """Do what the message asks, or raise `Refusal` and leave the game as it was."""
    room.hint, room.download, room.halted = None, None, False
    # A notice stays while the bots play, or there would be no time to read it.
    if message.get("do") != "tick":
        room.notice = ""
    match message:
        case {"do": "options", "options": dict(options)}:
            room.choose(options)
        case {"do": "again"}:
            room.again()
        case {"do": "table"}:
            room.screen = "table" if room.match else "setup"
        case {"do": "setup"} if not room.puzzle:
            _leave(room)
            room.screen = "setup"
        case {"do": "start", "form": form} if room.screen == "setup":
            room.start(form)
        case {"do": "load", "data": data} if not room.puzzle:
            room.load(saves.uploaded(data))
        case {"do": "save"} if room.match and not room.puzzle:
            room.download = saves.write(room.match, room.options)
        case {"do": "replay", "step": int(step)} if room.match and not room.puzzle:
            _leave(room)
            room.screen = room.screen if isinstance(room.screen, Replay) else Replay(room.match)
            room.screen.go_to(int(step))
        case {"do": "review"} if room.match and not room.puzzle and room.match.game.over:
            room.screen = Lookback(room.match)
        case {"do": "tick"} if isinstance(room.screen, Lookback):
            room.screen.work()
        case {"do": "play_on", "index": int(index)} if isinstance(room.screen, Lookback):
            room.sit(room.screen.game_before(index))
        case _ if room.match and room.screen == "table":
            _play(room, room.match, message)
        case {"do": "tick"}:
            pass
        case _:
            raise unclear()


def _leave(room: Room) -> None:
    """Whoever comes back to a shared table may be somebody else."""
    if room.match:
        room.match.hide_cards()


def _play(room: Room, match: Match, message: Mapping[Any, Any]) -> None:
    match message:
        case {"do": "tick"}:
            match.step()
        case {"do": "throw", "cards": list(ids)}:
            hand, take = match.view().hand, message.get("take")
            assert match.game.round
            taken = None if take is None else _named([take], match.game.round.throw)[0]
            match.move(Throw(_named(ids, hand), taken))
        case {"do": "call"}:
            match.move(Call())
        case {"do": "stand"}:
            match.move(Stand())
        case {"do": "cut", "seat": int(seat)} if match.shared and seat in match.people:
            _cut_from_curtain(match, int(seat))
        case {"do": "cut"}:
            _cut(match, message.get("cards"))
        case {"do": "slap"}:
            slaps = [move for move in match.view().chances if isinstance(move, Slap)]
            if not slaps:
                raise Refusal("You have nothing to slap down now.")
            match.move(slaps[0])
        case {"do": "pass"}:
            match.let_pass()
        case {"do": "show"}:
            match.show_cards()
        case {"do": "hide"}:
            match.hide_cards()
        case {"do": "next"} if "score" in match.features:
            match.next_round()
        case {"do": "undo"}:
            match.undo()
        case {"do": "hint"} if "hint" in match.features:
            view = match.view()
            if not match.may_move and not view.chances:
                raise Refusal("It is not your turn.")
            room.hint = coach.hint(view, luck(match.game, view.seat))
        case _:
            raise unclear()


def _cut_from_curtain(match: Match, seat: int) -> None:
    if match.viewer is not None:
        raise unclear()
    match.cut_in(seat)


def _cut(match: Match, selected: object) -> None:
    """Cut in with the selected cards if they make a cut-in, and otherwise with all that can go."""
    cuts = [move for move in match.view().chances if isinstance(move, Cut)]
    if not cuts:
        raise Refusal("Those cards do not allow a cut-in now.")
    ids = sorted(map(str, selected)) if isinstance(selected, list) else []
    match.move(next((cut for cut in cuts if sorted(map(card_id, cut.cards)) == ids), cuts[-1]))


def _named(ids: Sequence[object], among: Sequence[Card]) -> Cards:
    """The cards that the page means. It can only mean ones that it was shown."""
    known = {card_id(card): card for card in among}
    if not all(isinstance(each, str) and each in known for each in ids):
        raise Refusal("That card is not there.")
    return tuple(known[str(each)] for each in ids)
