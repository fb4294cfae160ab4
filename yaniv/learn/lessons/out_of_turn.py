"""Chapter 4: cut-ins and slap-downs."""

from yaniv.engine.game import Game
from yaniv.engine.moves import Move, Throw
from yaniv.learn import TEN_WITH_JACK, Case, Edit, Exercise, Lesson, Mistake, Prediction, card, hand
from yaniv.rules.cards import parse_cards


def _chances(game: Game) -> tuple[Move, ...]:
    return game.view(0).chances


def _chances_after_the_queen(game: Game) -> tuple[Move, ...]:
    """Bo moves, and then you throw your queen and draw a king."""
    game.play(2, Throw(parse_cards("9c 9h")))
    game.play(0, Throw(parse_cards("Qh")))
    return game.view(0).chances


BURIED = Prediction(
    "buried",
    question="One 8 lies buried under a king, and you hold the last. What does our first try say?",
    cards={"The pile, top card on the right": "8c Kd 8h 8s", "You lay": "8d"},
    code='makes_four(parse_cards("8c Kd 8h 8s"), parse_cards("8d"))',
    choices={
        "`True`: you may cut in": "",
        "`False`: you may not": "That is what the table would say. The code is less careful.",
    },
    answer="`True`: you may cut in",
    why="It searches the whole pile, finds three 8s, and adds yours. But the players see one 8 "
    "going on two, and the blog says that is no cut-in.",
)

LIST_AND_TUPLE = Prediction(
    "list_and_tuple",
    question="Both 8s match. `parse_cards` gives a tuple, and `matching` gives a list. "
    "What is the result?",
    code='cards = parse_cards("8c 8d")\nmatching(parse_cards("8h 8s"), cards) == cards',
    choices={
        "`True`": "The cards are the same, but Python looks at the container too.",
        "`False`": "",
        "A `TypeError`": "That would be kinder. `==` will compare anything with anything.",
    },
    answer="`False`",
    why="A list never equals a tuple, even with the same things in it, and Python gives no "
    "warning. Make the tuple into a list first: `matching(pile, cards) == list(cards)`.",
)

# An answer with its last line left to fill in, from which the likely mistakes are made.
_THREE = """
    def three_will_do(pile, cards):
        some = len(cards) > 0
        match = matching(pile, cards) == list(cards)
        out = top_stretch(pile) + len(cards)
        return {}
"""

THREE_WILL_DO = Exercise(
    "three_will_do",
    cases=[
        Case(pile=hand("Kd 8h 8s"), cards=hand("8c")),
        Case(pile=hand("Kd 8h"), cards=hand("8c")),
        Case(pile=hand("Kd 8h"), cards=hand("8c 8d")),
        Case(pile=hand("Kd 8h 8s"), cards=hand("8c 8d")),
        Case(pile=hand("8h 8s 8c"), cards=hand("8d")),
        Case(pile=hand("8h 8s"), cards=hand("Kd")),
        Case(pile=hand("8h 8s"), cards=hand("8c Kd")),
        Case(pile=hand("8s Kd 8h"), cards=hand("8c")),
        Case(pile=hand("10h 10s"), cards=hand("Jc")),
        Case(pile=hand("Kd"), cards=hand("8h 8s 8c")),
        Case(pile=hand("8h 8s 8c"), cards=hand("")),
        Case(pile=hand(""), cards=hand("8h 8s 8c")),
        Case(pile=parse_cards("9c 9h"), cards=parse_cards("9d")),
    ],
    solution="""
        def three_will_do(pile, cards):
            if not cards or matching(pile, cards) != list(cards):
                return False
            return top_stretch(pile) + len(cards) >= 3
    """,
    hints=[
        "There are three conditions. Return `False` early if there are no cards, or if they do "
        "not all match.",
        "They all match if `matching(pile, cards) == list(cards)`.",
        "Once they are laid, the stretch is `top_stretch(pile) + len(cards)`.",
    ],
    mistakes=[
        Mistake(
            "It refuses a stretch of exactly three. `>` leaves the 3 itself out; `>=` counts it.",
            _THREE.format("some and match and out > 3"),
        ),
        Mistake(
            "It wants exactly three, so an ordinary cut-in that makes four is refused. "
            "The rule is three or more.",
            _THREE.format("some and match and out == 3"),
        ),
        Mistake(
            "It refuses the fourth card once three are out. Under Cy's rule it does not matter "
            "how long the stretch was before.",
            _THREE.format("match and top_stretch(pile) < 3 <= out"),
        ),
        Mistake(
            "What if it is the wrong thing? It counts the cards without checking that they "
            "match the top of the pile.",
            _THREE.format("some and out >= 3"),
        ),
        Mistake(
            "It counts the cards that match, but lets others slip in with them. "
            "Every card has to match.",
            """
            def three_will_do(pile, cards):
                good = len(matching(pile, cards))
                return good > 0 and top_stretch(pile) + good >= 3
            """,
        ),
        *(
            Mistake(
                "What if there is nothing? With three out already, it allows a cut-in with no "
                "cards.",
                _THREE.format(f"{match} and out >= 3"),
            )
            for match in ("match", "matching(pile, cards) == cards")
        ),
        Mistake(
            "Nearly. When `cards` is empty, `cards and ...` gives back the empty list itself "
            "rather than `False`. Write `len(cards) > 0` in its place.",
            _THREE.format("cards and match and out >= 3"),
        ),
        Mistake(
            "The table passes its cards as a tuple, and a list never equals a tuple. "
            "Compare with `list(cards)`.",
            _THREE.format("some and matching(pile, cards) == cards and out >= 3"),
        ),
        Mistake(
            "It counts a card that is buried. Only the stretch on top is out: use `top_stretch`.",
            _THREE.format("some and match and len(matching(pile, pile)) + len(cards) >= 3"),
        ),
        Mistake(
            "What if there is nothing? An empty pile has no top card, so `pile[-1]` fails. "
            "`matching` takes care of that for you.",
            _THREE.format("some and all(c.rank == pile[-1].rank for c in cards) and out >= 3"),
        ),
        Mistake(
            TEN_WITH_JACK,
            _THREE.format(
                "some and bool(pile) and out >= 3 "
                "and all(card_value(c) == card_value(pile[-1]) for c in cards)"
            ),
        ),
    ],
    also_right=[
        _THREE.format("some and match and out > 2"),
        """
        def three_will_do(pile, cards):
            return bool(cards) and top_stretch([*pile, *cards]) > max(len(cards), 2)
        """,
    ],
    praise="Even a lone 9 may now come in useful.",
    at_table=_chances,
)

_NEAR = """
    def near_enough(throw, drawn):
        place = RANKS.index(throw[0].rank)
        step = RANKS.index(drawn.rank) - place
        return {}
"""

NEAR_ENOUGH = Exercise(
    "near_enough",
    cases=[
        Case(throw=hand("7h"), drawn=card("7c")),
        Case(throw=hand("7h"), drawn=card("8c")),
        Case(throw=hand("7h 7s"), drawn=card("6d")),
        Case(throw=hand("7h"), drawn=card("9h")),
        Case(throw=hand("7h"), drawn=card("5h")),
        Case(throw=hand("10h"), drawn=card("Jc")),
        Case(throw=hand("10h"), drawn=card("Qc")),
        Case(throw=hand("2d"), drawn=card("Ac")),
        Case(throw=hand("As"), drawn=card("2c")),
        Case(throw=hand("As"), drawn=card("Kc")),
        Case(throw=hand("Kd Ks"), drawn=card("Qc")),
        Case(throw=hand("Kd"), drawn=card("Ac")),
        Case(throw=parse_cards("Qh"), drawn=card("Kh")),
    ],
    solution="""
        def near_enough(throw, drawn):
            step = RANKS.index(drawn.rank) - RANKS.index(throw[0].rank)
            return abs(step) <= 1
    """,
    hints=[
        "Turn both ranks into numbers: their places in `RANKS`. Any card of the throw will do.",
        "Subtract one place from the other. Which three results mean near enough?",
        "The step has to be -1, 0 or 1. `abs` makes that into one comparison.",
    ],
    mistakes=[
        Mistake(
            "Did you ask for `throw.rank`? `throw` is a list of cards, and only a card has a "
            "rank. Take one of them: `throw[0].rank`.",
            _NEAR.replace("throw[0]", "throw").format("abs(step) <= 1"),
        ),
        Mistake(
            "Did you look for a whole card in `RANKS`? It holds only ranks. "
            "Look for the card's rank: `RANKS.index(drawn.rank)`.",
            _NEAR.replace("drawn.rank", "drawn").format("abs(step) <= 1"),
        ),
        Mistake(
            "It allows the neighbours but not the rank itself. An ordinary slap-down still counts.",
            _NEAR.format("abs(step) == 1"),
        ),
        Mistake(
            "It allows only the same rank. A step of 1 is near enough too: `<` leaves the 1 out, "
            "and `<=` counts it in.",
            _NEAR.format("abs(step) < 1"),
        ),
        Mistake(
            "It lets in every lower card, since -2 and -5 are less than 1 too. "
            "Use `abs` on the step.",
            _NEAR.format("step <= 1"),
        ),
        Mistake(
            "It lets in every higher card, since the difference is then below zero. "
            "Use `abs` on it.",
            _NEAR.format("-step <= 1"),
        ),
        Mistake(
            "It falls off the ends of the row. Before the ace comes `RANKS[-1]`, which is the "
            "king, and after the king there is nothing. Compare the two places instead.",
            _NEAR.format("drawn.rank in (RANKS[place - 1], RANKS[place], RANKS[place + 1])"),
        ),
        Mistake(
            "For an ace the slice starts at -1, which is the far end of the row, so it comes out "
            "empty. Compare the two places instead.",
            _NEAR.format("drawn.rank in RANKS[place - 1 : place + 2]"),
        ),
        Mistake(
            "It goes by the cards' values, where a 10 and a queen are both 10 and an ace is two "
            "below a 2. Go by their places in `RANKS`.",
            _NEAR.format("abs(card_value(drawn) - card_value(throw[0])) <= 1"),
        ),
    ],
    also_right=[
        _NEAR.format("step in (-1, 0, 1)"),
        _NEAR.format("drawn.rank in RANKS[max(place - 1, 0) : place + 2]"),
    ],
    praise="Where three cards in the deck could follow your queen, eleven can now.",
    at_table=_chances_after_the_queen,
)

LESSON = Lesson(
    predictions=[BURIED, LIST_AND_TUPLE],
    exercises=[THREE_WILL_DO, NEAR_ENOUGH],
    edits=[
        Edit("completes_four", old="out < 4 <=", new="out < 3 <=", at_table=_chances),
        Edit("top_stretch", old="count = 0", new="count = 1", at_table=_chances),
        Edit("matching", old="card.rank == rank", new="card.rank != rank", at_table=_chances),
        Edit("may_slap", old="== {drawn", new="!= {drawn", at_table=_chances_after_the_queen),
    ],
)
