"""Chapter 6: points, totals and the end of the game."""

from yaniv.bots.simple import heaviest_throw
from yaniv.engine.game import Game
from yaniv.engine.moves import Call, Show, Stand, Throw
from yaniv.learn import Case, Edit, Exercise, Lesson, Mistake, Prediction, hand
from yaniv.learn.call_examples import CALL_EXAMPLES
from yaniv.rules.cards import parse_cards


def _totals_if_you_stand(game: Game) -> tuple[int, ...]:
    game.play(0, Stand())
    game.play(1, Show())
    return game.totals


def _over_if_you_stand(game: Game) -> bool:
    _totals_if_you_stand(game)
    return game.over


def _winners_if_you_draw(game: Game) -> list[int]:
    game.play(0, Throw(game.view(0).hand[:1]))
    game.play(1, Show())
    return game.winners


def _points_for_a_wrong_call(game: Game) -> int:
    """Bo's call is right, so play on into the next round, until a call can be made that is not."""
    _totals_if_you_stand(game)
    game.deal()
    for _ in range(1_000):
        seat = game.turn or 0
        view, other = game.view(seat), 1 - seat
        if Call() in view.legal_moves() and view.value >= game.view(other).value:
            game.play(seat, Call())
            game.play(other, Stand())
            game.play(seat, Show())
            return game.results[-1].points[seat]
        game.play(seat, Throw(heaviest_throw(view)))
    raise AssertionError("The two hands were never both low enough to call.")


NO_CARDS = Prediction(
    "no_cards",
    question="Ann has cut in with her last two cards. What does our first try say of her hand?",
    cards={"Ann's hand": ""},
    code="all_aces([])",
    choices={
        "`True`": "",
        "`False`": "She has no aces, so that would be fair. But it is not what `all` asks.",
        "An `IndexError`": "Nothing here asks for a card by its position.",
    },
    answer="`True`",
    why="`all` looks for one card that fails the test, and in an empty hand it finds none. "
    "So Ann would get −10 for the aces that she does not have.",
)

ASKING_TWICE = Prediction(
    "asking_twice",
    question="What are the two answers?",
    code="totals = [12, 41, 8]\nadd_points(totals, 0, 20), add_points(totals, 0, 20)",
    choices={
        "`(32, 32)`": "You would hope so. But look at what `+=` does to the list.",
        "`(32, 52)`": "",
        "`(52, 52)`": "The first answer has been handed back before the second call starts.",
    },
    answer="`(32, 52)`",
    why="A function is given your list itself, not a copy, and this one writes in it. "
    "You were only wondering, and it has cost you 40 points.",
)

POINTS_PER_ACE = Exercise(
    "points_per_ace",
    cases=[
        Case(hand=hand("As"), value=0, ace_bonus=10),
        Case(hand=hand("Ac Ah As"), value=0, ace_bonus=10),
        Case(hand=hand("9h 3c"), value=12, ace_bonus=10),
        Case(hand=hand("Ad 2h"), value=2, ace_bonus=10),
        Case(hand=hand("2d 3s"), value=0, ace_bonus=10),
        Case(hand=hand("Ac Ad"), value=0, ace_bonus=5),
        Case(hand=hand(""), value=0, ace_bonus=10),
        Case(hand=parse_cards("Ah As"), value=0, ace_bonus=10),
    ],
    solution="""
        def points_per_ace(hand, value, ace_bonus):
            if only_aces(hand):
                return -ace_bonus * len(hand)
            return value
    """,
    hints=[
        "Start from `hand_points`. Only one of its lines has to change.",
        "If a hand is aces alone, the number of aces is `len(hand)`.",
    ],
    mistakes=[
        Mistake(
            "It gives the bonus once, however many aces there are. Bo wants it for each.",
            """
            def points_per_ace(hand, value, ace_bonus):
                return -ace_bonus if only_aces(hand) else value
            """,
        ),
        Mistake(
            "The minus sign is missing. `ace_bonus` is 10, and points are bad, so it is taken off.",
            """
            def points_per_ace(hand, value, ace_bonus):
                return ace_bonus * len(hand) if only_aces(hand) else value
            """,
        ),
        Mistake(
            "It has 10 written into it, but this table has another bonus. Use `ace_bonus`.",
            """
            def points_per_ace(hand, value, ace_bonus):
                return -10 * len(hand) if only_aces(hand) else value
            """,
        ),
        Mistake(
            "It rewards an ace that has other cards beside it. The hand has to be aces alone.",
            """
            def points_per_ace(hand, value, ace_bonus):
                return value - ace_bonus * [card.rank for card in hand].count("A")
            """,
        ),
        Mistake(
            "It adds up the cards itself. This is a right caller, who scores 0: return `value`.",
            """
            def points_per_ace(hand, value, ace_bonus):
                return -ace_bonus * len(hand) if only_aces(hand) else hand_value(hand)
            """,
        ),
        Mistake(
            "A value of 0 does not always mean aces: a right caller is given 0 too. "
            "Look at the cards, with `only_aces`.",
            """
            def points_per_ace(hand, value, ace_bonus):
                return -ace_bonus * len(hand) if value == 0 else value
            """,
        ),
    ],
    also_right=[
        """
        def points_per_ace(hand, value, ace_bonus):
            points = 0
            for card in hand:
                if card.rank != "A":
                    return value
                points -= ace_bonus
            return points
        """
    ],
    praise="Bo is about to call with two cards. Guess what they are.",
    at_table=_totals_if_you_stand,
)

# An answer with two places left to fill in, from which the likely mistakes are made.
_TWINS = """
    def wipe_twins(total, points, halve_at):
        landed = total + points
        twins = range(11, 100, 11)
        return 0 if {} else {}
"""
_WIPED = "points != 0 and landed in twins"
_USUAL = "new_total(total, points, halve_at)"

WIPE_TWINS = Exercise(
    "wipe_twins",
    cases=[
        *(
            Case(total=total, points=points, halve_at=(50, 100))
            for total, points in [
                (30, 8),
                (30, 3),
                (92, 7),
                (4, 7),
                (33, 5),
                (92, 8),
                (88, 0),
                (50, 0),
                (54, -10),
                (0, 5),
                (95, 15),
                (-1, -10),
                (95, 16),
                (45, 5),
            ]
        ),
        Case(total=70, points=10, halve_at=(40, 80)),
    ],
    solution="""
        def wipe_twins(total, points, halve_at):
            landed = total + points
            if points != 0 and 11 <= landed <= 99 and landed % 11 == 0:
                return 0
            return new_total(total, points, halve_at)
    """,
    hints=[
        "Work out where the total lands. If that is a twin, return 0. If not, ask `new_total`.",
        "11, 22, 33 and the rest are the numbers that leave no remainder when divided by 11. "
        "So are 110 and -11, which a chained comparison can keep out.",
        "The round changed the total if `points != 0`.",
    ],
    mistakes=[
        Mistake(
            "It wipes a total that was sitting on a twin already. With 0 points it has not moved.",
            _TWINS.format("landed in twins", _USUAL),
        ),
        Mistake(
            "Dividing by 11 is a good start, and two things are left. A total that scored 0 "
            "points has not moved, so it is not wiped. And 110 and -11 are not twins.",
            _TWINS.format("landed % 11 == 0", _USUAL),
        ),
        Mistake(
            "110 and -11 can be divided by 11 too, but they are not twins. "
            "Keep to the totals from 11 to 99.",
            _TWINS.format("points != 0 and landed % 11 == 0", _USUAL),
        ),
        Mistake(
            "-11 can be divided by 11 too, but it is not a twin. Keep to the totals from 11 to 99.",
            _TWINS.format("points != 0 and landed % 11 == 0 and landed < 100", _USUAL),
        ),
        Mistake(
            "It misses a twin at the very end of the range. 11 and 99 both count: "
            "use `<=` rather than `<`.",
            _TWINS.format("points != 0 and landed % 11 == 0 and 11 < landed < 99", _USUAL),
        ),
        Mistake(
            "It misses 99. `range` stops short of its second number, and so does `<`.",
            _TWINS.format("points != 0 and landed in range(11, 99, 11)", _USUAL),
        ),
        Mistake(
            "It looks at the total before the round. What counts is where it lands.",
            _TWINS.format("points != 0 and total in twins", _USUAL),
        ),
        Mistake(
            "A total can land on a twin from above too, with the aces' -10. Use `points != 0`.",
            _TWINS.format("points > 0 and landed in twins", _USUAL),
        ),
        Mistake(
            "It has forgotten halving. Hand every total that is not wiped to `new_total`.",
            _TWINS.format(_WIPED, "landed"),
        ),
        Mistake(
            "It always halves at 50 and 100, but this table halves at other totals. "
            "Pass `halve_at` on to `new_total`.",
            _TWINS.format(_WIPED, "new_total(total, points)"),
        ),
    ],
    also_right=[
        _TWINS.format(_WIPED, _USUAL),
        """
        def wipe_twins(total, points, halve_at):
            digits = str(total + points)
            if points and len(digits) == 2 and digits[0] == digits[1]:
                return 0
            return new_total(total, points, halve_at)
        """,
    ],
    praise="You will start on 92. How far is that from a twin?",
    at_table=_totals_if_you_stand,
)

LESSON = Lesson(
    predictions=[NO_CARDS, ASKING_TWICE],
    exercises=[POINTS_PER_ACE, CALL_EXAMPLES, WIPE_TWINS],
    edits=[
        Edit("call_is_right", old="< min(", new="> min(", at_table=_totals_if_you_stand),
        Edit(
            "wrong_call_points",
            "return penalty",
            "return penalty + value",
            _points_for_a_wrong_call,
        ),
        Edit("only_aces", old='== {"A"}', new='== {"K"}', at_table=_totals_if_you_stand),
        Edit("hand_points", "return value", "return 2 * value", at_table=_totals_if_you_stand),
        Edit("new_total", old="// 2", new="// 5", at_table=_totals_if_you_stand),
        Edit("is_over", old="> limit", new="> limit - 10", at_table=_over_if_you_stand),
        Edit("winners", old="min(totals)", new="max(totals)", at_table=_winners_if_you_draw),
    ],
)
