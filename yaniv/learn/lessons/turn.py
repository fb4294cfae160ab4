"""Chapter 3: throwing and taking."""

from yaniv.engine.game import Game
from yaniv.engine.moves import Throw
from yaniv.learn import TEN_WITH_JACK, Case, Edit, Exercise, Lesson, Mistake, Prediction, hand
from yaniv.rules.cards import Cards, parse_cards


def _offer(game: Game) -> Cards:
    return game.view(0).offer


def _choices(game: Game) -> int:
    return len(game.view(0).legal_moves())


def _longest_second_throw(game: Game) -> int:
    """Throw the 4 and take a queen: how many cards can then go at once?"""
    game.play(0, Throw(parse_cards("4s"), take=game.view(0).offer[-1]))
    game.play(1, Throw(game.view(1).hand[:1]))
    return max(len(move.cards) for move in game.view(0).legal_moves() if isinstance(move, Throw))


TEN_AND_JACK = Prediction(
    "ten_and_jack",
    question="Would our first try let you throw these two together?",
    cards={"Your throw": "10h Jh"},
    code='same_value(parse_cards("10h Jh"))',
    choices={
        "`True`: it allows the throw": "",
        "`False`: it refuses": "That is what the rules say, but it is not what this code does.",
    },
    answer="`True`: it allows the throw",
    why="Both are worth 10, so the code is content. But the blog is firm that a 10 and a jack "
    "are different ranks, and may not go together. We compared the wrong thing.",
)

SEVEN_CARDS = Prediction(
    "seven_cards",
    question="Three cards gave 8 picks, counting the empty one. "
    "How many will a hand of seven different cards give?",
    choices={
        "16": "That would be two more for each card. Count the picks in each line above.",
        "49": "That is 7 times 7. Count the picks in each line above.",
        "128": "",
        "5,040": "That is the number of ways to put seven cards in order. A pick has no order.",
    },
    answer="128",
    why="Every card doubles the list: 2, 4, 8, 16, 32, 64, 128. That is few enough to try them "
    "all, at every turn.",
)

TOP_CARD_ONLY = Exercise(
    "top_card_only",
    cases=[
        Case(throw=hand("Qc Qs")),
        Case(throw=hand("9s 9d 9c")),
        Case(throw=hand("2d")),
        Case(throw=parse_cards("8h 8s 8c 8d")),
    ],
    solution="""
        def top_card_only(throw):
            return [throw[-1]]
    """,
    hints=[
        "The top card is the last one, however many were thrown. Which index means the last?",
        "`throw[-1]` is the card itself. The answer has to be a list with that card in it.",
    ],
    mistakes=[
        Mistake(
            "That is the right card, but on its own. The table wants a list of the cards on "
            "offer, even when there is only one: put square brackets round it.",
            "def top_card_only(throw): return throw[-1]",
        ),
        Mistake(
            "That is the bottom card. The top of a throw is its last card.",
            "def top_card_only(throw): return [throw[0]]",
        ),
        Mistake(
            "`throw[:-1]` is everything except the top card. Move the colon: `throw[-1:]`.",
            "def top_card_only(throw): return throw[:-1]",
        ),
        Mistake(
            "Index 1 is the top card only in a throw of two. Index -1 is the last of any number.",
            "def top_card_only(throw): return [throw[1]]",
        ),
        Mistake(
            "`list` and `tuple` take a card apart into its rank and its suit. "
            "To make a list that holds the card, use square brackets: `[card]`.",
            "def top_card_only(throw): return list(throw[-1])",
        ),
    ],
    also_right=[
        "def top_card_only(throw): return throw[-1:]",
        "def top_card_only(throw): return (throw[len(throw) - 1],)",
    ],
    praise="Bo is about to throw two queens, and only one will be on offer.",
    at_table=_offer,
)

IS_TWO_PAIRS = Exercise(
    "is_two_pairs",
    cases=[
        Case(cards=hand("Kc Kd Qh Qs")),
        Case(cards=hand("8h 3c 8s 3d")),
        Case(cards=hand("8h 8s")),
        Case(cards=hand("8h 8s 3c 4c")),
        Case(cards=hand("8h 8s 8d 3c")),
        Case(cards=hand("8h 8s 3c")),
        Case(cards=hand("Kc Kd Kh Ks")),
        Case(cards=hand("10h Jh 5c 5d")),
        Case(cards=hand("2c 2d 5h 5s 9c 9d")),
        Case(cards=hand("8h 8s 3c 3d Kh")),
        Case(cards=hand("8h 8s 3c 3d 3h")),
        Case(cards=hand("3c 8h 8s 8d")),
        Case(cards=parse_cards("Ac 7d 7h As")),
    ],
    solution="""
        def is_two_pairs(cards):
            sizes = [len(group) for group in by_rank(cards).values()]
            return sizes == [2, 2]
    """,
    hints=[
        "Gather the cards with `by_rank`. For two pairs, how many groups are there, and how big?",
        "`by_rank(cards).values()` gives the groups. Make a list of their lengths.",
        "For two pairs, and for nothing else, that list equals `[2, 2]`.",
    ],
    mistakes=[
        Mistake(
            "Four cards in two ranks might be three and one. Look at the size of each group.",
            "def is_two_pairs(cards): return len(cards) == 4 and len(by_rank(cards)) == 2",
        ),
        Mistake(
            "It counts the ranks, but not how many cards each has. Both groups need two.",
            "def is_two_pairs(cards): return len(by_rank(cards)) == 2",
        ),
        Mistake(
            "It expects each pair to lie side by side, but the cards may come in any order. "
            "`by_rank` finds the pairs wherever they are.",
            """
            def is_two_pairs(cards):
                ranks = [card.rank for card in cards]
                return len(ranks) == 4 and ranks[0] == ranks[1] != ranks[2] == ranks[3]
            """,
        ),
        Mistake(
            "It makes sure that every group is a pair, but not that there are two groups.",
            "def is_two_pairs(cards): return all(len(g) == 2 for g in by_rank(cards).values())",
        ),
        Mistake(
            "It finds two pairs, but lets another card go along with them. "
            "There have to be exactly four cards.",
            "def is_two_pairs(cards): return [*map(len, by_rank(cards).values())].count(2) == 2",
        ),
        Mistake(
            "A loop over a dictionary gives its keys, which here are the ranks. "
            "To get the groups of cards, loop over `by_rank(cards).values()`.",
            """
            def is_two_pairs(cards):
                return [len(group) for group in by_rank(cards)] == [2, 2]
            """,
        ),
        Mistake(
            "A dictionary has no first or second entry to ask for: its keys here are ranks, such "
            'as `"K"`. Loop over `by_rank(cards).values()` to get the groups.',
            """
            def is_two_pairs(cards):
                groups = by_rank(cards)
                return len(groups) == 2 and len(groups[0]) == 2 and len(groups[1]) == 2
            """,
        ),
        Mistake(
            "Did you put an index after `.values()`? It can be looped over, but it is not a list. "
            "`list(by_rank(cards).values())` makes one.",
            """
            def is_two_pairs(cards):
                groups = by_rank(cards).values()
                return len(groups) == 2 and len(groups[0]) == 2 and len(groups[1]) == 2
            """,
        ),
        Mistake(
            TEN_WITH_JACK,
            """
            def is_two_pairs(cards):
                values = sorted(card_value(card) for card in cards)
                return len(values) == 4 and values[0] == values[1] != values[2] == values[3]
            """,
        ),
    ],
    also_right=[
        """
        def is_two_pairs(cards):
            ranks = [card.rank for card in cards]
            for rank in ranks:
                if ranks.count(rank) != 2:
                    return False
            return len(cards) == 4
        """
    ],
    praise="Two kings and two queens can now go out together.",
    at_table=_longest_second_throw,
)

# A right answer with one line left to fill in, from which the likely mistakes are made.
_RUN = """
    def is_run(cards):
        places = sorted(RANKS.index(card.rank) for card in cards)
        suits = {{card.suit for card in cards}}
        steps = {{b - a for a, b in zip(places, places[1:])}}
        return {}
"""

IS_RUN = Exercise(
    "is_run",
    cases=[
        Case(cards=hand("4c 5c 6c")),
        Case(cards=hand("4c 5c 7c")),
        Case(cards=hand("4c 5h 6c")),
        Case(cards=hand("4c 5c")),
        Case(cards=hand("6c 4c 5c")),
        Case(cards=hand("2d 3d 4d 5d")),
        Case(cards=hand("2d 3d 4d 6d")),
        Case(cards=hand("9h 10h Jh")),
        Case(cards=hand("Jd Qd Kd")),
        Case(cards=hand("As 2s 3s")),
        Case(cards=hand("Qs Ks As")),
        Case(cards=hand("8h 8s 8d")),
        Case(cards=hand("4c 4c 6c")),
        Case(cards=hand("Kd")),
        Case(cards=parse_cards("8s 7s 10s 9s")),
    ],
    solution="""
        def is_run(cards):
            if len(cards) < 3 or len({card.suit for card in cards}) != 1:
                return False
            places = sorted([RANKS.index(card.rank) for card in cards])
            return places == list(range(places[0], places[0] + len(cards)))
    """,
    hints=[
        "There are three things to check: the number of cards, the suit and the ranks. "
        "Return `False` as soon as one of them fails.",
        "One suit is like one rank in `may_throw`: make a set, and look at its length.",
        "Turn the cards into a sorted list of places, with `RANKS.index(card.rank)`. "
        "For a 6, a 4 and a 5 that gives `[3, 4, 5]`.",
        "Each place has to be one more than the place before it. You can loop and compare, or "
        "build the list it ought to be: `list(range(3, 6))` is `[3, 4, 5]`.",
    ],
    mistakes=[
        *(
            Mistake(
                "It never looks at the suits. A run is all of one suit.",
                _RUN.format(f"len(cards) >= 3 and {in_a_row}"),
            )
            for in_a_row in ("steps == {1}", "places[-1] - places[0] == len(cards) - 1")
        ),
        Mistake(
            "It never says yes. If you compare a list with a `range`, they are not equal even "
            "when they hold the same numbers. Make the range into a list: `list(range(…))`.",
            _RUN.format("places == range(places[0], places[0] + len(cards))"),
        ),
        Mistake(
            "Two cards in a row are not enough. A run has three or more.",
            _RUN.format("len(suits) == 1 and steps == {1}"),
        ),
        Mistake(
            "It lets one or two cards count as a run. A run has three or more.",
            _RUN.format("len(suits) == 1 and steps <= {1}"),
        ),
        Mistake(
            "It wants more than three cards, but three are enough. "
            "`>` leaves the number itself out, and `>=` counts it in.",
            _RUN.format("len(cards) > 3 and len(suits) == 1 and steps == {1}"),
        ),
        Mistake(
            "It only knows runs of exactly three. A run may be longer.",
            _RUN.format("len(cards) == 3 and len(suits) == 1 and steps == {1}"),
        ),
        Mistake(
            "The two ends are the right distance apart, but with two decks a repeated card can "
            "hide a gap between them. Check every step.",
            _RUN.format(
                "len(cards) >= 3 and len(suits) == 1 and places[-1] - places[0] == len(cards) - 1"
            ),
        ),
        Mistake(
            "It works when the cards come in rising order, but they may come in any. "
            "Sort their places first.",
            _RUN.replace("sorted", "list").format(
                "len(cards) >= 3 and len(suits) == 1 and steps == {1}"
            ),
        ),
        Mistake(
            "It goes by the cards' values, where a 10 and a jack are both 10 and an ace is 0. "
            "Go by their places: `RANKS.index(card.rank)`.",
            _RUN.replace("RANKS.index(card.rank)", "card_value(card)").format(
                "len(cards) >= 3 and len(suits) == 1 and steps == {1}"
            ),
        ),
        Mistake(
            "Sorting the cards themselves sorts their ranks as text, so `'10'` comes before `'9'`. "
            "Find the places first, and sort those.",
            """
            def is_run(cards):
                places = [RANKS.index(card.rank) for card in sorted(cards)]
                row = list(range(places[0], places[0] + len(cards)))
                return len(cards) >= 3 and len({c.suit for c in cards}) == 1 and places == row
            """,
        ),
    ],
    also_right=[
        _RUN.format("len(cards) >= 3 and len(suits) == 1 and steps == {1}"),
        """
        def is_run(cards):
            cards = sorted(cards, key=card_order)
            for i in range(1, len(cards)):
                if cards[i].suit != cards[0].suit:
                    return False
                if RANKS.index(cards[i].rank) != RANKS.index(cards[i - 1].rank) + 1:
                    return False
            return len(cards) > 2
        """,
    ],
    praise="You are about to be dealt the 4, 5 and 6 of spades.",
    at_table=_choices,
)

LESSON = Lesson(
    predictions=[TEN_AND_JACK, SEVEN_CARDS],
    exercises=[TOP_CARD_ONLY, IS_TWO_PAIRS, IS_RUN],
    edits=[
        Edit("may_throw", old="== 1", new="<= 2", at_table=_choices),
        Edit("lay_out", old="tuple(cards)", new="tuple(cards[::-1])", at_table=_offer),
        Edit("on_offer", old="tuple(throw)", new="tuple(throw[:1])", at_table=_offer),
    ],
)
