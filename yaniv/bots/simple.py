"""Three simple bots, which the stronger ones are measured against (chapter 10)."""

from random import Random

from yaniv.engine.moves import Call, Move, Stand, Throw
from yaniv.engine.options import can_call, can_stand, throws_from, turn_moves
from yaniv.engine.view import View
from yaniv.rules.cards import Card, Cards
from yaniv.rules.throws import by_rank, without


class RandomBot:
    """Any legal move, each as likely as the next. Out of turn, passing is one of the choices."""

    __name__ = "random"

    def __call__(self, view: View, rng: Random) -> Move:
        moves = turn_moves(view)
        return moves[int(rng.random() * len(moves))]

    def react(self, view: View, rng: Random) -> Move | None:
        moves = [*view.chances, None]
        return moves[int(rng.random() * len(moves))]


random = RandomBot()


def heaviest_throw(view: View) -> Cards:
    """All the cards of the rank that is worth most in sum, and more cards on a tie."""
    value_of = view.rules.card_value

    def weight(cards: Cards | list[Card]) -> tuple[int, int]:
        return sum(map(value_of, cards)), len(cards)

    best = tuple(max(by_rank(view.hand).values(), key=weight))
    if view.rules.may_throw(best):
        return best
    return max(throws_from(view.rules, view.hand), key=weight, default=best)


def greedy(view: View, rng: Random) -> Move:
    """Call as soon as it may. Otherwise throw the heaviest rank, and take a card of 3 or less."""
    if can_call(view):
        return Call()
    if can_stand(view) and view.value <= 7:
        return Stand()
    lowest = min(view.offer, key=view.rules.card_value) if view.offer else None
    if lowest and view.rules.card_value(lowest) <= 3:
        return Throw(heaviest_throw(view), take=lowest)
    return Throw(heaviest_throw(view))


def pairs(view: View, rng: Random) -> Move:
    """As `greedy`, but outside a last lap also take a card whose rank it still holds."""
    move = greedy(view, rng)
    if isinstance(move, Throw) and move.take is None and view.caller is None:
        kept = by_rank(without(view.hand, move.cards))
        for card in view.offer:
            if card.rank in kept:
                return Throw(move.cards, take=card)
    return move
