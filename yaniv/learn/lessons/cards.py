"""Chapter 1: cards, and what they are worth."""

from yaniv.learn import ACE_AS_ONE, LESS_THAN, Case, Edit, Exercise, Lesson, Mistake, Prediction
from yaniv.learn.exercise import card, hand

CHEAT = Prediction(
    "cheat",
    question="Cy is dealt a king, and tries to turn it into an ace. What happens?",
    code="""
        card = Card("K", "s")
        card.rank = "A"
        card.rank
    """,
    choices={
        "It gives `'A'`": "It would, if a card could be changed the way a list can.",
        "It gives `'K'`": "The king does stay a king, but Python does not let it pass in silence.",
        "It stops with an `AttributeError`": "",
    },
    answer="It stops with an `AttributeError`",
    why="A `Card` is still a tuple, and a tuple can never be changed. That is why we chose one. "
    "A card can go from hand to hand all evening, and no slip in your code will alter it.",
)

KING = Prediction(
    "king",
    question="So far, so good. What does this first try make of a king?",
    code='card_value(Card("K", "h"))',
    choices={
        "`10`": "That is what we want, but nobody has told Python.",
        "`13`": "A king is the thirteenth rank, but `int` knows nothing about cards.",
        "It stops with a `ValueError`": "",
    },
    answer="It stops with a `ValueError`",
    why='`int` reads digits, and `"K"` has none. The jack, the queen and the ace fail in the same '
    "way. One good example proves little: always try the odd ones too.",
)

SORTING = Prediction(
    "sorting",
    question="In what order do these three come out?",
    cards={"": "9h 10h 2h"},
    code='sorted(parse_cards("9h 10h 2h"))',
    choices={
        "`[2h, 9h, 10h]`": "That is how you would hold them. But is a rank a number?",
        "`[10h, 2h, 9h]`": "",
        "`[10h, 9h, 2h]`": "The 10 does come first, but not because it is the highest.",
    },
    answer="`[10h, 2h, 9h]`",
    why="Ranks are strings, and strings are sorted like words, by their first character. "
    '`"10"` starts with a 1, so it comes before `"2"`.',
)

_OR = (
    'Python reads `card.suit == "h" or "d"` as two questions, and the second is only `"d"`, which '
    'counts as yes. Ask each in full: `card.suit == "h" or card.suit == "d"`.'
)

IS_RED = Exercise(
    "is_red",
    cases=[Case(card=card(name)) for name in ("8h", "Ks", "2d", "10c", "Ah", "Qd", "As", "8c")],
    solution="""
        def is_red(card):
            return card.suit in ("h", "d")
    """,
    hints=[
        'The suit is `card.suit`. It is one of `"c"`, `"d"`, `"h"` and `"s"`.',
        '`card.suit == "h"` is already `True` or `False`, so you can return it as it is. '
        "That takes care of the hearts.",
        'Join two such questions with `or`, or ask whether the suit is `in ("h", "d")`.',
    ],
    mistakes=[
        Mistake(_OR, 'def is_red(card): return card.suit == "h" or "d"'),
        Mistake(
            f"It calls every card red. Did you use `or`? {_OR}",
            'def is_red(card): return bool(card.suit == "h" or "d")',
        ),
        Mistake(
            "The hearts are right, but not the diamonds. Ask about each suit in full: "
            '`card.suit == "h" or card.suit == "d"`.',
            'def is_red(card): return card.suit == "h"',
        ),
        Mistake(
            'It finds no red card at all. A suit is one small letter, such as `"h"`, '
            "and it is in `card.suit`. No card has two, so join the questions with `or`.",
            'def is_red(card): return card.suit in ("hearts", "diamonds")',
        ),
        Mistake(
            "The red cards are right, but for a black one it returns nothing. "
            "End with `return False`.",
            """
            def is_red(card):
                if card.suit in ("h", "d"):
                    return True
            """,
        ),
    ],
    also_right=[
        'is_red = lambda card: card[1] not in "cs"',
        """
        def is_red(c):
            if c.suit == "h" or c.suit == "d":
                return True
            else:
                return False
        """,
    ],
    praise="Hold on to it: Cy has plans for the red cards.",
)

KEEPERS = Exercise(
    "keepers",
    cases=[
        Case(hand=hand("2c 9d Ah"), limit=5),
        Case(hand=hand("4s 3d Kh 2c"), limit=3),
        Case(hand=hand("As 2h Ad"), limit=0),
        Case(hand=hand("Jc Qd 9s"), limit=3),
        Case(hand=hand("Kd 7s 10h Ac"), limit=10),
        Case(hand=hand(""), limit=3),
    ],
    solution="""
        def keepers(hand, limit):
            kept = []
            for card in hand:
                if card_value(card) <= limit:
                    kept.append(card)
            return kept
    """,
    hints=[
        "Start with an empty list, and go through the hand with `for card in hand:`.",
        "`card_value(card) <= limit` asks whether a card is a keeper. "
        "If it is, `append` it to your list.",
        "Return the list after the loop has finished, so line the `return` up with the `for`.",
    ],
    mistakes=[
        Mistake(
            f"A card that is worth exactly the limit is a keeper too. {LESS_THAN}",
            "def keepers(hand, limit): return [c for c in hand if card_value(c) < limit]",
        ),
        Mistake(
            ACE_AS_ONE,
            "def keepers(hand, limit): return [c for c in hand if (card_value(c) or 1) <= limit]",
        ),
        Mistake(
            "It always draws the line at 3, as Bo does. Use `limit`.",
            "def keepers(hand, limit): return [c for c in hand if card_value(c) <= 3]",
        ),
        Mistake(
            "It returns the values. Bo wants the cards themselves.",
            "def keepers(hand, limit): return [v for v in map(card_value, hand) if v <= limit]",
        ),
        Mistake(
            "Did you compare the card, or its rank, with `limit`? Neither is a number. "
            "`card_value(card)` is.",
            "def keepers(hand, limit): return [c for c in hand if c.rank <= limit]",
        ),
        Mistake(
            "`int` cannot read an ace or a king. `card_value(card)` can.",
            "def keepers(hand, limit): return [c for c in hand if int(c.rank) <= limit]",
        ),
        *(
            Mistake(
                "It returns before it has seen the whole hand. A `return` inside the loop ends the "
                "function there and then: line it up with the `for`.",
                f"""
                def keepers(hand, limit):
                    kept = []
                    for card in hand:
                        if card_value(card) <= limit:
                            kept.append(card)
                        {indent}return kept
                """,
            )
            for indent in ("", "    ")
        ),
    ],
    also_right=[
        "def keepers(hand, limit): return tuple(c for c in hand if not card_value(c) > limit)",
        "def keepers(cards, most): return filter(lambda c: card_value(c) < most + 1, cards)",
    ],
    praise="Chapter 2 has a way to say it in one line.",
)

CYS_VALUE = Exercise(
    "cys_value",
    cases=[
        Case(card=card(name))
        for name in ("Kh", "Kd", "Ks", "Kc", "Qh", "Jd", "10h", "7d", "2s", "9c", "Ah", "As")
    ],
    solution="""
        def cys_value(card):
            if card.rank == "K" and card.suit in ("h", "d"):
                return 0
            return card_value(card)
    """,
    hints=[
        "Deal with the red kings first, and then with all the other cards.",
        'Two things have to be true at once: `card.rank == "K"`, `and` the card is red. '
        "If you finished `is_red`, you can call it here.",
        "After the `if`, end with `return card_value(card)`.",
    ],
    mistakes=[
        Mistake(
            "It makes every king free. The black ones are still worth 10.",
            'def cys_value(card): return 0 if card.rank == "K" else card_value(card)',
        ),
        Mistake(
            "It makes other red cards free too. A card has to be a king `and` red. If you mix "
            "`and` with `or`, put brackets round the `or` part.",
            """
            def cys_value(card):
                free = card.rank == "K" and card.suit == "h" or card.suit == "d"
                return 0 if free else card_value(card)
            """,
            when=lambda got, right: got == 0 and right < 10,
        ),
        Mistake(
            "It makes every red card free. Check the rank as well as the suit.",
            'def cys_value(card): return 0 if card.suit in "hd" else card_value(card)',
        ),
        Mistake(
            "The king of hearts is right. The king of diamonds is red too.",
            'def cys_value(card): return 0 if card == ("K", "h") else card_value(card)',
        ),
        Mistake(
            "Those are the usual values: no king is free yet. A card is shown as `Kh`, but it "
            'does not equal the string `"Kh"`. Ask about `card.rank`, a capital `"K"`, and '
            "`card.suit`, a small letter.",
            'def cys_value(card): return 0 if card in ("Kh", "Kd") else card_value(card)',
        ),
        Mistake(
            "It returns the function `card_value` itself. Call it, with brackets, to get a "
            "number: `card_value(card)`.",
            'def cys_value(card): return 0 if repr(card) in "Kh Kd" else card_value',
            when=lambda got, right: callable(got),
        ),
        Mistake(
            ACE_AS_ONE,
            'def cys_value(card): return 0 if repr(card) in "Kh Kd" else card_value(card) or 1',
        ),
    ],
    also_right=[
        """
        def cys_value(card):
            if card in parse_cards("Kh Kd") or card.rank == "A":
                return 0
            return min(RANKS.index(card.rank) + 1, 10)
        """
    ],
    praise="Cy is delighted.",
    at_table=lambda game: game.view(0).value,
)

LESSON = Lesson(
    predictions=[CHEAT, KING, SORTING],
    exercises=[IS_RED, KEEPERS, CYS_VALUE],
    edits=[
        Edit("card_value", "return 0", "return 1", at_table=lambda game: game.view(0).value),
        Edit("hand_value", "return sum(", "return max(", at_table=lambda game: game.view(0).value),
    ],
)
