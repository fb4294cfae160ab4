"""The moves open to a seat. These lists hold exactly what `referee` accepts."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol

from yaniv.engine.moves import Call, Cut, Move, Show, Slap, Stand, Throw
from yaniv.engine.round import Round
from yaniv.rules.cards import JOKER, SUITS, Cards
from yaniv.rules.house import Rules
from yaniv.rules.seats import seats_in
from yaniv.rules.throws import by_rank, possible_throws, selections

LARGE_HAND = 12


class SeatView(Protocol):
    """What a turn depends on. A `View` has all of it, the package's or one from a notebook."""

    @property
    def rules(self) -> Rules: ...
    @property
    def seat(self) -> int: ...
    @property
    def hand(self) -> Cards: ...
    @property
    def value(self) -> int: ...
    @property
    def totals(self) -> tuple[int, ...]: ...
    @property
    def offer(self) -> Cards: ...
    @property
    def turn(self) -> int | None: ...
    @property
    def caller(self) -> int | None: ...


def chances(state: Round, seat: int) -> tuple[Move, ...]:
    """What this seat could lay out of turn: its cut-ins, smallest first, and its slap-down."""
    if not state.fresh:
        return ()
    rules, drew, rank = state.rules, state.drew, state.pile[-1].rank
    held: Cards = ()
    for card in state.hands[seat]:
        if card.rank == rank:
            held += (card,)
    moves: tuple[Move, ...] = cut_ins(rules, state.pile, held) if held and rules.cut_in else ()
    if drew and drew[0] == seat and rules.slap_down and rules.may_slap(state.throw, drew[1]):
        moves += (Slap(drew[1]),)
    return moves


def cut_ins(rules: Rules, pile: Cards, held: Cards) -> tuple[Cut, ...]:
    """The cut-ins that these cards of the top rank allow, smallest first."""
    moves: tuple[Cut, ...] = ()
    for cards in _picks(held):
        if rules.completes_four(pile, cards):
            moves += (Cut(cards),)
    return moves


@lru_cache(maxsize=1024)
def _picks(held: Cards) -> Sequence[Cards]:
    """The selections from cards of one rank, smallest first. The same few come up all the time."""
    return sorted(selections(held), key=len)


def can_call(view: SeatView) -> bool:
    """Could this seat call Yaniv, on its turn?"""
    rules = view.rules
    return view.caller is None and (not view.hand or rules.may_call(view.value, rules.call_at))


def can_stand(view: SeatView) -> bool:
    """Could this seat stand, on its turn?"""
    if view.caller is None or view.caller == view.seat:
        return False
    return not view.hand or view.rules.may_stand(len(seats_in(view.rules, view.totals)))


def throws_from(rules: Rules, hand: Cards) -> list[Cards]:
    """Every throw that these rules allow from a hand.

    Up to `LARGE_HAND` cards, every selection is tried. A larger hand has too many, so only those
    within one rank, or within one suit and the jokers, are. That covers sets and runs.
    """
    if len(hand) <= LARGE_HAND:
        return possible_throws(hand, rules.may_throw)
    jokers = [card for card in hand if card == JOKER]
    suits = [[*{card for card in hand if card.suit == suit}, *jokers] for suit in SUITS]
    groups = [*by_rank(hand).values(), *suits]
    found = (cards for group in groups for cards in possible_throws(group, rules.may_throw))
    return list(dict.fromkeys(found))


def turn_moves(view: SeatView) -> list[Move]:
    """The ways this seat could take its turn. There are none unless the turn is its own."""
    if view.turn != view.seat:
        return []
    if view.caller == view.seat:
        return [Show()]
    takes = [None, *dict.fromkeys(view.offer)]
    moves: list[Move] = [
        Throw(cards, take) for cards in throws_from(view.rules, view.hand) for take in takes
    ]
    if can_call(view):
        moves.append(Call())
    if can_stand(view):
        moves.append(Stand())
    return moves
