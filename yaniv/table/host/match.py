"""The match that every screen shares: the game, its bots, who is waited for, and undo."""

from collections.abc import Callable, Collection, Iterable, Mapping
from time import monotonic
from typing import Any

from yaniv.engine.game import Game
from yaniv.engine.moves import Call, Cut, Event, Move, Show, Slap, Throw
from yaniv.engine.options import chances
from yaniv.rules.cards import Card, card_order
from yaniv.rules.seats import laying_order, seats_in
from yaniv.table.host.opponents import Opponent
from yaniv.table.host.protocol import card_id
from yaniv.table.host.seen_draws import Pins, stack, turns_in
from yaniv.table.puzzle import FEATURES
from yaniv.words import Refusal

SKIPPING_SECONDS = 0.3  # of play in one step, so that the page hears how it goes


class Match:
    """A game with a bot in each seat of `bots`, and people in the others.

    One person among bots is asked about laying out of turn only when they can, and before the
    bots. With `several`, a wait must give nobody's cards away: the bots lay first, and then
    everybody is asked, whatever they hold.
    """

    features: Collection[str] = FEATURES

    def __init__(self, game: Game, bots: Mapping[int, Opponent]) -> None:
        self.game, self.bots = game, bots
        self.people = [seat for seat in range(len(game.players)) if seat not in bots]
        self.several = len(self.people) > 1
        self.order: Callable[[Card], Any] = card_order  # of a person's hand
        self.pins: Pins = {}
        self.skipping = False  # to the end, with nobody left to wait for
        self._passed: dict[int, object] = {}
        self._bots_asked: int | None = None
        if game.round is None:
            game.deal()

    @property
    def events(self) -> list[Event]:
        """The moves of the current round."""
        return self.game.logs[-1].events

    @property
    def stopped(self) -> bool:
        """Has play been ended in the middle of a round? Only a puzzle does that."""
        return False

    @property
    def mover(self) -> int | None:
        """The person whose turn it is, unless all that is left for them is to show."""
        turn, state = self.game.turn, self.game.round
        return turn if state and turn in self.people and turn != state.caller else None

    @property
    def playing(self) -> Collection[int]:
        """The seats that were dealt into the current round."""
        assert self.game.round
        return seats_in(self.game.rules, self.game.round.totals)

    @property
    def may_skip(self) -> bool:
        """Do only bots play on?"""
        people_left = any(seat in self.people for seat in self.game.playing)
        return not (people_left or self.game.over or self.skipping) and "score" in self.features

    @property
    def bots_first(self) -> bool:
        """Is a bot to be offered a lay before any person is asked?"""
        return self.several and bool(self.bots_waiting())

    @property
    def due(self) -> bool:
        """Is there a move to make that needs no person?"""
        if self.skipping:
            return not self.game.over
        if self.game.turn is None or self.stopped:
            return False
        if self.bots_first:
            return True
        return not self.asked() and (self.mover is None or bool(self.bots_waiting()))

    @property
    def offer_closed(self) -> bool:
        """Must this turn draw? It must if it drew once already, and was taken back."""
        return "take" not in self.features or bool(self.pins and turns_in(self.events) in self.pins)

    def asked(self) -> list[int]:
        """The people who are asked about laying out of turn, and have not passed."""
        return [s for s in self.people if self._chance(s) not in (None, self._passed.get(s))]

    def waits_for_others(self, seats: Collection[int]) -> bool:
        """Is a card yet to be laid, or let go, at any seat but these?"""
        return any(seat not in seats for seat in self.asked())

    def may_lay(self, seat: int) -> bool:
        """Is this person offered the cut-ins and the slap-down that their cards allow?"""
        return self.several or seat in self.asked()

    def bots_waiting(self) -> list[int]:
        """The bots that could lay a card and have not been asked, from the thrower round."""
        state = self.game.round
        if state is None or not state.fresh or self._bots_asked == len(self.events):
            return []
        order = laying_order(state.rules, self.events[-1].seat, len(state.hands))
        return [seat for seat in order if seat in self.bots and chances(state, seat)]

    def play(self, seat: int, move: Move) -> None:
        """Make a person's move."""
        takes = isinstance(move, Throw) and move.take is not None
        if (takes and "take" not in self.features) or (
            isinstance(move, Call) and "call" not in self.features and self.game.view(seat).hand
        ):
            raise Refusal("That move comes in a later chapter.")
        if takes and self.offer_closed:
            raise Refusal("You have seen the top card of the stock, so this turn has to draw it.")
        self.make(seat, move)

    def make(self, seat: int, move: Move) -> None:
        """Make any seat's move, if the referee allows it."""
        self._stack()
        self.game.play(seat, move)
        self.game.call_off_if_stuck()
        self.moved()

    def let_pass(self, seats: Iterable[int]) -> None:
        """These people do not want to lay a card now."""
        self._passed |= {seat: self._chance(seat) for seat in seats}

    def step(self) -> None:
        """Make the one next move that needs no person or, when skipping to the end, several."""
        until = monotonic() + SKIPPING_SECONDS
        self._step()
        while self.skipping and self.due and monotonic() < until:
            if self.game.turn is None:
                self.next_round()
            self._step()

    def skip(self) -> None:
        """Let the bots play the rest of the game without a pause."""
        if not self.may_skip:
            raise Refusal("Somebody is still playing.")
        self.skipping = True

    def _step(self) -> None:
        game, seat = self.game, self.game.turn
        if not self.due or seat is None or game.round is None:
            return
        if waiting := self.bots_waiting():
            if not any(self.bots[each].lay(game, each) for each in waiting):
                self._bots_asked = len(self.events)
                return self._step()
        elif seat == game.round.caller:
            game.play(seat, Show())
        else:
            self._stack()
            self.bots[seat].take_turn(game, seat)
        game.call_off_if_stuck()
        self.moved()

    def next_round(self) -> None:
        """Deal again."""
        self.game.deal()
        self.pins, self._passed, self._bots_asked = {}, {}, None

    def undo_point(self, seat: int | None) -> int | None:
        """Where this seat's latest move stands in the round, if it can be taken back.

        It cannot once the hands have been shown, or once another person has moved.
        """
        if self.game.turn is None or "undo" not in self.features:
            return None
        for index in reversed(range(len(self.events))):
            if self.events[index].seat in self.people:
                return index if self.events[index].seat == seat else None
        return None

    def undo(self, seat: int | None) -> None:
        """Take back this seat's latest move, and all that the bots did after it."""
        if (index := self.undo_point(seat)) is None:
            raise Refusal("There is no move of yours to take back.")
        _, move, drawn = list(self.game.logs[-1].plays())[index]
        if drawn:
            self.pins[turns_in(self.events[:index])] = card_id(drawn)
        self.rewind(index)
        self._passed = {}
        # The bots had let their chances go before a turn, but not before a card laid out of turn.
        self._bots_asked = None if isinstance(move, Cut | Slap) else index

    def rewind(self, moves: int) -> None:
        """Go back to where this many of the round's moves had been made."""
        self.game = self.game.rewound(len(self.game.logs) - 1, moves)

    def moved(self) -> None:
        """Called after each move."""

    def _stack(self) -> None:
        if self.pins and self.game.round:
            stack(self.game.round.stock, self.pins, turns_in(self.events))

    def _chance(self, seat: int) -> object:
        """Something that names this person's present chance to lay a card, or None."""
        state = self.game.round
        if state is None or not state.fresh or seat not in self.playing:
            return None
        if not self.several:
            moves = chances(state, seat)
            return (turns_in(self.events), moves) if moves else None
        drew = state.rules.slap_down and state.drew is not None and state.drew[0] == seat
        # The table waits for the mover in any case.
        return len(self.events) if (state.rules.cut_in or drew) and seat != self.mover else None
