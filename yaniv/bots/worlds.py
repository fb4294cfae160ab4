"""Deals of the hidden cards that fit what a seat has seen."""

from bisect import bisect
from itertools import accumulate
from random import Random

from yaniv.bots.memory import KEEPS_HEAVIER, Memory, Reading
from yaniv.bots.playout import World, plans_of

EAGER = 0.6  # the share of rivals taken to call as soon as they may; the rest wait for half that
PASSES_A_CALL = 0.1  # how likely a rival is to play on with a hand that it likes to call
TRIES = 25  # to deal one hand that fits, before the last try has to do


class Dealer:
    """Deals one `World` after another, each about as often as it is likely."""

    def __init__(self, memory: Memory, rng: Random) -> None:
        self.memory, self.model, self.random = memory, memory.model, rng.random
        self.plans = plans_of(self.model)
        caller = memory.view.caller
        self.rivals = [
            (seat, rival, self._ladders(rival, seat == caller))
            for seat, rival in sorted(memory.rivals.items(), key=lambda item: item[0] != caller)
        ]

    def deal(self) -> World:
        """The next world. The seat's own hand is left empty."""
        model, random, view = self.model, self.random, self.memory.view
        left, call_at = self.memory.unseen, model.rules.call_at
        hands, calls_at = [0] * model.players, [call_at] * model.players
        for seat, rival, ladders in self.rivals:
            called = seat == view.caller
            for _ in range(TRIES * 8 if called else TRIES):
                hand, last, rest = self._hand(rival, ladders, left)
                calls_at[seat] = call_at if random() < EAGER else call_at // 2
                if random() < self._fit(rival, hand, last, called, calls_at[seat]):
                    break
            hands[seat], left = hand, rest
        stock = [unit for unit, count in zip(model.units, left, strict=True) for _ in range(count)]
        stock.sort(key=lambda _: random())
        if view.stock_size and not stock:  # a reader's deck that differs from call to call
            stock = model.units[-1:]
        return World(hands, stock, calls_at, int(random() * 2**31))

    def _ladders(self, rival: Reading, called: bool) -> list[list[float]]:
        """For each hidden card, the running total of its chances over the kinds."""
        values, hidden = self.model.values, rival.hidden
        if called:
            room = self.model.rules.call_at - sum(values[kind] for kind in rival.known)
            room -= min(0, values[0]) * len(hidden)
            hidden = [
                [w if value <= room else w / 1e6 for w, value in zip(weights, values, strict=True)]
                for weights in hidden
            ]
        return [list(accumulate(self.memory.odds(weights)))[:-1] for weights in hidden]

    def _hand(
        self, rival: Reading, ladders: list[list[float]], left: list[int]
    ) -> tuple[int, int, list[int]]:
        """A hand, the last card dealt to it, and the cards that are then left."""
        units, unseen, random = self.model.units, self.memory.unseen, self.random
        hand, last, left = 0, 0, left[:]
        for kind in rival.known:
            hand += units[kind]
        for ladder in ladders:
            for _ in range(TRIES):
                kind = bisect(ladder, random())
                if random() * unseen[kind] < left[kind]:
                    break
            else:
                kind = left.index(max(left))
            left[kind] -= 1
            last = units[kind]
            hand += last
        return hand, last, left

    def _fit(self, rival: Reading, hand: int, last: int, called: bool, calls_at: int) -> float:
        """How well a whole hand fits the rival's latest moves, from 0 to 1."""
        if called and self.plans[hand].value > calls_at:
            return 0.0
        if rival.threw is None:
            return 1.0
        if rival.newest is not None:
            hand -= last if rival.newest < 0 else self.model.units[rival.newest]
        kept = self.plans[hand]
        fit = PASSES_A_CALL if kept.value + rival.threw <= calls_at else 1.0
        if kept.throw.size > 1 and kept.throw.weight > rival.threw and rival.newest in (None, -1):
            fit *= min(1.0, 3 * KEEPS_HEAVIER + 0.3 * rival.slips)
        return fit
