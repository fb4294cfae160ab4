"""What may be thrown and what may be taken (chapter 3)."""

from collections.abc import Callable, Iterable, Sequence

from yaniv.rules.cards import Card, Cards, card_order
from yaniv.words import Refusal


class IllegalMove(Refusal):
    """The rules do not allow this move. Nothing has changed."""


class NotInHand(IllegalMove):
    """The move uses a card that the player does not hold."""


def may_throw(cards: Sequence[Card]) -> bool:
    """May these cards be thrown together? One card may, and so may several of one rank.

    >>> from yaniv import parse_cards
    >>> may_throw(parse_cards("8h 8s")), may_throw(parse_cards("10h Jh"))
    (True, False)
    """
    return len({card.rank for card in cards}) == 1


def by_rank(hand: Iterable[Card]) -> dict[str, list[Card]]:
    """The cards of a hand, gathered by rank.

    >>> from yaniv import parse_cards
    >>> by_rank(parse_cards("8h Kd 8s"))
    {'8': [8h, 8s], 'K': [Kd]}
    """
    groups: dict[str, list[Card]] = {}
    for card in hand:
        groups.setdefault(card.rank, []).append(card)
    return groups


def selections(cards: Iterable[Card]) -> list[Cards]:
    """Every way to pick one or more of these cards.

    >>> from yaniv import parse_cards
    >>> selections(parse_cards("8h Kd"))
    [(8h,), (Kd,), (8h, Kd)]
    >>> selections(parse_cards("8h 8h"))
    [(8h,), (8h, 8h)]
    """
    picks: list[Cards] = [()]
    for card in sorted(cards, key=card_order):
        picks += [(*pick, card) for pick in picks]
        picks = list(dict.fromkeys(picks))  # two decks can give the same pick twice
    return picks[1:]


def possible_throws(
    hand: Iterable[Card], allowed: Callable[[Cards], bool] = may_throw
) -> list[Cards]:
    """Every throw that can be made from a hand.

    >>> from yaniv import parse_cards
    >>> possible_throws(parse_cards("8h Kd 8s"))
    [(8h,), (8s,), (8h, 8s), (Kd,)]
    """
    return [cards for cards in selections(hand) if allowed(cards)]


def without(hand: Iterable[Card], cards: Iterable[Card]) -> Cards:
    """What is left of a hand once `cards` have gone from it.

    >>> from yaniv import parse_cards
    >>> without(parse_cards("8h Kd 8s"), parse_cards("Kd"))
    (8h, 8s)
    >>> without(parse_cards("8h Kd 8s"), parse_cards("8c"))
    Traceback (most recent call last):
    yaniv.rules.throws.NotInHand: You do not hold the 8 of clubs.
    """
    rest = list(hand)
    for card in cards:
        if card not in rest:
            raise NotInHand("You do not hold {card:card}.", card=card)
        rest.remove(card)
    return tuple(rest)


def lay_out(cards: Sequence[Card]) -> Cards:
    """How a throw lies on the pile: as the player put it down.

    >>> from yaniv import parse_cards
    >>> lay_out(parse_cards("8s 8h"))
    (8s, 8h)
    """
    return tuple(cards)


def on_offer(throw: Sequence[Card]) -> Cards:
    """The cards of the previous throw that may be taken: any one of them.

    >>> from yaniv import parse_cards
    >>> on_offer(parse_cards("8h 8s"))
    (8h, 8s)
    """
    return tuple(throw)
