"""Cut-ins and slap-downs (chapter 4). The top of a pile is its last card."""

from collections.abc import Iterable, Sequence

from yaniv.rules.cards import Card


def top_stretch(pile: Sequence[Card]) -> int:
    """How many cards of one rank lie unbroken on top of the pile?

    >>> from yaniv import parse_cards
    >>> top_stretch(parse_cards("8c Kd 8h 8s"))
    2
    """
    count = 0
    for card in reversed(pile):
        if card.rank != pile[-1].rank:
            break
        count += 1
    return count


def matching(pile: Sequence[Card], cards: Iterable[Card]) -> list[Card]:
    """Those of `cards` that have the rank of the pile's top card.

    >>> from yaniv import parse_cards
    >>> matching(parse_cards("Kd 8h"), parse_cards("8c Ks 8d"))
    [8c, 8d]
    """
    if not pile:
        return []
    rank = pile[-1].rank
    return [card for card in cards if card.rank == rank]


def completes_four(pile: Sequence[Card], cards: Sequence[Card]) -> bool:
    """Is this a cut-in: would laying `cards` put all four of the top rank out at once?

    >>> from yaniv import parse_cards
    >>> completes_four(parse_cards("Kd 8h 8s"), parse_cards("8c 8d"))
    True
    >>> completes_four(parse_cards("Kd 8h 8s"), parse_cards("8c"))
    False
    >>> completes_four(parse_cards("Kd"), parse_cards("8h 8s 8c 8d"))
    False
    """
    out = top_stretch(pile)
    return out < 4 <= out + len(cards) and matching(pile, cards) == list(cards)


def may_slap(throw: Sequence[Card], drawn: Card) -> bool:
    """May the card just drawn from the stock be slapped down on the player's own throw?

    >>> from yaniv import parse_cards
    >>> may_slap(parse_cards("8h 8s"), Card("8", "d"))
    True
    >>> may_slap(parse_cards("8h 8s"), Card("9", "h"))
    False
    """
    return {card.rank for card in throw} == {drawn.rank}
