"""The deck, the shuffle and the deal (chapter 2)."""

from collections.abc import Iterable, Sequence
from math import ceil
from random import Random

from yaniv.rules.cards import RANKS, SUITS, Card


def new_deck() -> list[Card]:
    """One deck, in order: 52 cards and no jokers.

    >>> len(new_deck()), new_deck()[:3]
    (52, [Ac, 2c, 3c])
    """
    return [Card(rank, suit) for suit in SUITS for rank in RANKS]


def decks_needed(players: int, hand_size: int = 7, deck_size: int = 52) -> int:
    """The fewest decks that leave ten cards or more after the deal.

    >>> decks_needed(6), decks_needed(7)
    (1, 2)
    """
    return ceil((players * hand_size + 10) / deck_size)


def shuffled(cards: Iterable[Card], rng: Random) -> list[Card]:
    """The same cards in a random order: each draws a lot, and they line up by their lots.

    Python promises that `random()` gives the same numbers for a seed in every version. It does
    not promise that of `shuffle()`.

    >>> shuffled(new_deck(), Random(1)) == shuffled(new_deck(), Random(1))
    True
    >>> shuffled(new_deck(), Random(1)) == shuffled(new_deck(), Random(2))
    False
    """
    return sorted(cards, key=lambda card: rng.random())


def deal(deck: Sequence[Card], players: int, hand_size: int = 7) -> list[list[Card]]:
    """A hand for each player, dealt one card at a time from the top, which is `deck[0]`.

    >>> deal(new_deck(), players=2, hand_size=3)
    [[Ac, 3c, 5c], [2c, 4c, 6c]]
    """
    dealt = deck[: players * hand_size]
    return [list(dealt[seat::players]) for seat in range(players)]
