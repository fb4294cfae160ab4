"""Chapter 11: how many games it takes, a rule for calling, and a kinder penalty."""

import math

from yaniv.engine.game import Game
from yaniv.engine.moves import Call, Show, Stand
from yaniv.learn import LESS_THAN, Case, Exercise, Lesson, Mistake, Prediction
from yaniv.rules.cards import parse_cards
from yaniv.rules.deck import new_deck

HALF_THE_BAR = Prediction(
    "half_the_bar",
    question="With 100 games, the error bar reaches 10 percentage points to each side. "
    "How many games bring that down to 5?",
    choices={
        "200": "Twice the games only bring it down to 7.",
        "400": "",
        "1,000": "That is more than you need: they bring it down to 3.",
    },
    answer="400",
    why="The bar shrinks with the square root of the number of games. "
    "Half the bar costs four times the games, and a tenth of it a hundred times.",
)

WHEN_TO_HOLD_OUT = Prediction(
    "when_to_hold_out",
    question="You could call with 2. When does it pay to hold out for a second ace?",
    choices={
        "When Bo holds many cards": "You have time, but so has he, to throw his points away.",
        "When Bo holds few cards": "",
        "Never: a sure win is better": "It is less sure than it looks, and it is not always large.",
    },
    answer="When Bo holds few cards",
    why="A call costs Bo what is in his hand. With seven cards that is a lot, so call now. "
    "With one it is little, and if you wait he may call and be beaten.",
)

GAMES_NEEDED = Exercise(
    "games_needed",
    cases=[Case(reach=10), Case(reach=5), Case(reach=1), Case(reach=3), Case(reach=0.5)],
    solution="""
        def games_needed(reach):
            return math.ceil((100 / reach) ** 2)
    """,
    hints=[
        "Turn the rule round: the square root of the games is `100 / reach`.",
        "So the games are that number squared. `x ** 2` is `x` times itself.",
        "You cannot play part of a game. `math.ceil` rounds up.",
    ],
    mistakes=[
        Mistake(
            "That is the square root of the games. Square it.",
            "def games_needed(reach): return math.ceil(100 / reach)",
        ),
        Mistake(
            "It is one game short here. Round up with `math.ceil`, not down or to the nearest.",
            "def games_needed(reach): return int((100 / reach) ** 2)",
        ),
        Mistake(
            "You cannot play part of a game. Round up with `math.ceil`.",
            "def games_needed(reach): return (100 / reach) ** 2",
        ),
        Mistake(
            "It adds a game even when the number is whole already. `math.ceil` does not.",
            "def games_needed(reach): return int((100 / reach) ** 2) + 1",
        ),
        Mistake(
            "It rounds before it squares. Square first, and round up last.",
            "def games_needed(reach): return math.ceil(100 / reach) ** 2",
        ),
        Mistake(
            "To square a number in Python, write `x ** 2` or `x * x`. `^` means something else.",
            "def games_needed(reach): return math.ceil((100 / reach) ^ 2)",
        ),
    ],
    also_right=["def games_needed(reach): return math.ceil(10_000 / (reach * reach))"],
    praise="Ten thousand games, to be sure of one percentage point. No table plays that many.",
)


def _case(cards: str, others: list[int], seat: int = 0) -> Case:
    """Your turn with these cards, against hands of these sizes."""
    spare = (card for card in reversed(new_deck()) if card not in parse_cards(cards))
    hands = [[next(spare) for _ in range(size)] for size in others]
    hands.insert(seat, list(parse_cards(cards)))
    game = Game(["You"] * len(hands), seed=11, first=seat)
    game.deal(hands)
    view = game.view(seat)
    return Case(f"view.seat is {seat}, and view.hand_sizes is {view.hand_sizes}", view=view)


_READY = """
    def ready_to_call(view):
        others = [size for seat, size in enumerate(view.hand_sizes) if seat != view.seat]
        return view.value == 0 or min(others) >= 4
"""

READY_TO_CALL = Exercise(
    "ready_to_call",
    cases=[
        _case("As 5h", [6]),
        _case("As 5h", [2]),
        _case("As 2h", [3]),
        _case("3c 4h", [4]),
        _case("As Ah", [1]),
        _case("As 5h", [5], seat=1),
        _case("As Ah 2c 2d", [2], seat=1),
        _case("As 5h", [5, 2]),
        _case("As 5h", [5, 4], seat=2),
    ],
    solution=_READY,
    hints=[
        "There are two ways to be ready, so the answer is one thing `or` another.",
        "`enumerate(view.hand_sizes)` gives each seat with its number of cards. "
        "Leave out the seat that equals `view.seat`.",
        "Every other hand has four cards or more if the smallest of them has: use `min`.",
    ],
    mistakes=[
        Mistake(LESS_THAN, _READY.replace(">= 4", "> 4")),
        Mistake(
            "It holds out with a hand worth 0, which cannot get any better. Call with that.",
            _READY.replace("view.value == 0 or ", ""),
        ),
        Mistake(
            "It counts your own hand too. Leave out the one at `view.seat`.",
            _READY.replace("min(others)", "min(view.hand_sizes)"),
        ),
        Mistake(
            "One large hand is enough for it. Every other hand needs four cards or more.",
            _READY.replace("min(others)", "max(others)"),
        ),
        Mistake(
            "It looks at seat 1 alone. The arena moves you from seat to seat, and there may be "
            "more than one opponent.",
            _READY.replace("min(others)", "view.hand_sizes[1]"),
        ),
        Mistake(
            "That works for two players, and this table has three. Look at every seat but yours.",
            _READY.replace("min(others)", "view.hand_sizes[1 - view.seat]"),
        ),
        Mistake(
            "It wants both things at once. Either one is enough: use `or`.",
            _READY.replace(" or ", " and "),
        ),
    ],
    also_right=[
        """
        def ready_to_call(view):
            for seat in range(len(view.hand_sizes)):
                if seat != view.seat and view.hand_sizes[seat] < 4:
                    return hand_value(view.hand) == 0
            return True
        """
    ],
    praise="Now run the next cell, and let the arena judge it.",
)


def _points_for_a_rash_call(game: Game) -> int:
    for seat, move in ((0, Call()), (1, Stand()), (0, Show())):
        game.play(seat, move)
    return game.results[0].points[0]


BOLD_POINTS = Exercise(
    "bold_points",
    cases=[
        Case(value=0, penalty=20),
        Case(value=7, penalty=20),
        Case(value=3, penalty=30),
        Case(value=5, penalty=10),
        Case(value=7, penalty=10),
    ],
    solution="""
        def bold_points(value, penalty):
            return max(0, penalty - 2 * value)
    """,
    hints=[
        "Start from `penalty` and take away twice the `value`.",
        "`max(0, x)` is `x`, unless that is below 0.",
    ],
    mistakes=[
        Mistake(
            "It goes below 0, and so rewards a wrong call. Stop at 0.",
            "def bold_points(value, penalty): return penalty - 2 * value",
        ),
        Mistake(
            "It always starts from 20. Use `penalty`: a table may agree on another.",
            "def bold_points(value, penalty): return max(0, 20 - 2 * value)",
        ),
        Mistake(
            "It takes off 1 for each point in the hand. The rule takes off 2.",
            "def bold_points(value, penalty): return max(0, penalty - value)",
        ),
        Mistake(
            "`min` picks the smaller number. To stop at 0, you want the larger: `max`.",
            "def bold_points(value, penalty): return min(0, penalty - 2 * value)",
        ),
    ],
    also_right=[
        """
        def bold_points(value, penalty):
            if 2 * value > penalty:
                return 0
            return penalty - value - value
        """
    ],
    at_table=_points_for_a_rash_call,
)

LESSON = Lesson(
    predictions=[HALF_THE_BAR, WHEN_TO_HOLD_OUT],
    exercises=[GAMES_NEEDED, READY_TO_CALL, BOLD_POINTS],
    given={"math": math},
)
