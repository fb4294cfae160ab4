"""Chapter 5: the call, the last lap and the next opener."""

from yaniv.engine.game import Game
from yaniv.engine.moves import Call, Stand, Throw
from yaniv.learn import LESS_THAN, Case, Edit, Exercise, Lesson, Mistake, Prediction


def _may_call_now(game: Game) -> bool:
    return Call() in game.view(0).legal_moves()


def _who_is_next(game: Game) -> int | None:
    game.play(0, Throw(game.view(0).hand[:1]))
    return game.turn


def _call(game: Game) -> None:
    """Throw the 5s and take the 4, let the others throw a card each, and call."""
    view = game.view(0)
    game.play(0, Throw(view.hand[:2], take=view.offer[0]))
    while seat := game.turn:
        game.play(seat, Throw(game.view(seat).hand[:1]))
    game.play(0, Call())


def _next_may_stand(game: Game) -> bool:
    _call(game)
    return Stand() in game.view(1).legal_moves()


def _who_opens(game: Game) -> int | None:
    _call(game)
    while (seat := game.turn) is not None:
        game.play(seat, game.view(seat).legal_moves()[0])
    game.deal()
    return game.turn


BACKWARDS = Prediction(
    "backwards",
    question="You are in seat 0 at a table of three, and step back one. What does Python give?",
    code="(0 - 1) % 3",
    choices={
        "`-1`": "Some other languages say so. Python does not.",
        "`1`": "That would be dropping the minus sign. Think of the clock.",
        "`2`": "",
        "A `ValueError`": "`%` has no objection to a number below zero.",
    },
    answer="`2`",
    why="One hour before 12 o'clock is 11, and one seat before 0 is 2, which is Bo's. "
    "In Python, any whole number `% 3` is 0, 1 or 2.",
)

TIE = Prediction(
    "tie",
    question="You, in seat 0, and Ann, in seat 1, both have 5. What does our first try give?",
    code="lowest_seat([5, 5, 9])",
    choices={
        "`0`": "",
        "`1`": "That is what the ruling wants, but this code has not been told who called.",
        "`[0, 1]`": "`min` always gives one item, however many are equal.",
        "`5`": "The key only does the judging. What comes back is the seat.",
    },
    answer="`0`",
    why="Of several that are equally low, `min` keeps the first that it meets. That is you, but "
    "you called, so Ann should open.",
)

LUCKY_THIRTEEN = Exercise(
    "lucky_thirteen",
    cases=[
        *(Case(value=value, call_at=7) for value in (5, 7, 8, 13, 12, 14, 0, 26)),
        *(Case(value=value, call_at=5) for value in (5, 6, 13)),
        Case(value=10, call_at=10),
    ],
    solution="""
        def lucky_thirteen(value, call_at):
            return value <= call_at or value == 13
    """,
    hints=[
        "There are two ways to be allowed to call, and either is enough.",
        "Write each as a whole comparison, and join them with `or`.",
    ],
    mistakes=[
        Mistake(
            LESS_THAN, "def lucky_thirteen(value, call_at): return value < call_at or value == 13"
        ),
        Mistake(
            "It has 7 written into it, but this table calls at another number. Use `call_at`.",
            "def lucky_thirteen(value, call_at): return value <= 7 or value == 13",
        ),
        Mistake(
            "It allows everything up to 13. Only 13 itself is lucky.",
            "def lucky_thirteen(value, call_at): return value <= 13",
        ),
        Mistake(
            "`or 13` does not compare anything with 13. Each side of `or` has to be a whole "
            "question: `value == 13`.",
            "def lucky_thirteen(value, call_at): return value <= call_at or 13",
        ),
        Mistake(
            "It never says yes. If you used `and`, both sides have to be true at once; "
            "`or` needs only one.",
            "def lucky_thirteen(value, call_at): return value <= call_at and value == 13",
        ),
        Mistake(
            "It allows 13 and nothing else. An ordinary low hand may still call.",
            "def lucky_thirteen(value, call_at): return value == 13",
        ),
    ],
    also_right=[
        """
        def lucky_thirteen(value, call_at):
            if value == 13:
                return True
            return may_call(value, call_at)
        """
    ],
    praise="By a happy chance, your next hand is worth 13.",
    at_table=_may_call_now,
)

PREVIOUS_SEAT = Exercise(
    "previous_seat",
    cases=[
        Case(seat=2, players=3),
        Case(seat=1, players=3),
        Case(seat=0, players=3),
        Case(seat=0, players=2),
        Case(seat=4, players=5),
        Case(seat=0, players=5),
    ],
    solution="""
        def previous_seat(seat, players):
            return (seat - 1) % players
    """,
    hints=[
        "`seat - 1` is right for every seat but one. Which?",
        "`next_seat` has the same problem at the other end, and the same cure works here.",
    ],
    mistakes=[
        Mistake(
            "There is no seat -1. Use `% players` to go round, and put brackets round the "
            "subtraction so that it is done first.",
            "def previous_seat(seat, players): return seat - 1 % players",
        ),
        Mistake(
            "That is the next seat. Step the other way.",
            "def previous_seat(seat, players): return (seat + 1) % players",
        ),
        Mistake(
            "It works for a table of three only. Use `players`.",
            "def previous_seat(seat, players): return (seat - 1) % 3",
        ),
        Mistake(
            "That is off by one. Seats count from 0, so the last is `players - 1`.",
            "def previous_seat(seat, players): return seat - 1 if seat else players",
        ),
        Mistake(
            "`//` counts whole laps. The seat is what is left over, which is `%`.",
            "def previous_seat(seat, players): return (seat - 1) // players",
        ),
    ],
    also_right=["def previous_seat(seat, players): return seat - 1 if seat > 0 else players - 1"],
    praise="Bo will now play after you, and Ann after him.",
    at_table=_who_is_next,
)

# An answer with the order of the seats left to fill in, from which the likely mistakes are made.
_HIGHEST = """
    def highest_opens(values, caller):
        lap = seats_after(caller, len(values))
        return max({}, key=lambda seat: values[seat])
"""

HIGHEST_OPENS = Exercise(
    "highest_opens",
    cases=[
        Case(values=[5, 12, 9], caller=0),
        Case(values=[20, 3], caller=1),
        Case(values=[4, 7, 2], caller=1),
        Case(values=[5, 9, 9], caller=0),
        Case(values=[9, 5, 9], caller=1),
        Case(values=[6, 6, 2], caller=0),
        Case(values=[8, 8, 3, 8], caller=2),
        Case(values=(4, 4, 4, 4), caller=3),
    ],
    solution="""
        def highest_opens(values, caller):
            players = len(values)
            backwards = [(caller - step) % players for step in range(1, players + 1)]
            return max(backwards, key=lambda seat: values[seat])
    """,
    hints=[
        "Start from `next_opener`, with `max` in place of `min`. Only the order of seats is left.",
        "With four players and seat 2 calling, the order you want is `[1, 0, 3, 2]`: "
        "one step back from the caller, two steps back, and so on round to the caller.",
        "`seats_after` adds each step to the seat. Write the same comprehension, and subtract.",
    ],
    mistakes=[
        Mistake(
            "That is the highest value. The answer has to be the seat that holds it.",
            "def highest_opens(values, caller): return max(values)",
        ),
        Mistake(
            "It picks the lowest hand. Bo's rule wants the highest: use `max`.",
            "def highest_opens(values, caller): return next_opener(values, caller)",
        ),
        Mistake(
            "In a tie it picks the lowest seat number, whoever called. "
            "Line the seats up starting from the caller.",
            _HIGHEST.format("range(len(values))"),
        ),
        Mistake(
            "In a tie it picks the player who went first in the last lap. "
            "Go round from the caller the other way.",
            _HIGHEST.format("lap"),
        ),
        Mistake(
            "The direction is right, but the caller is now first in line, and so wins ties. "
            "The caller has to come last.",
            _HIGHEST.format("reversed(lap)"),
        ),
        Mistake(
            "It leaves the caller out. A caller whose hand is higher than all the others opens.",
            _HIGHEST.format("reversed(lap[:-1])"),
        ),
    ],
    also_right=[
        _HIGHEST.format("[*reversed(lap[:-1]), caller]"),
        """
        def highest_opens(values, caller):
            seat = (caller - 1) % len(values)
            while values[seat] != max(values):
                seat = (seat - 1) % len(values)
            return seat
        """,
    ],
    praise="Make a call that holds, and you will be told who opens next.",
    at_table=_who_opens,
)

LESSON = Lesson(
    predictions=[BACKWARDS, TIE],
    exercises=[LUCKY_THIRTEEN, PREVIOUS_SEAT, HIGHEST_OPENS],
    edits=[
        Edit("may_call", old="<= call_at", new="<= 2 * call_at", at_table=_may_call_now),
        Edit("next_seat", old="(seat + 1)", new="(seat + 2)", at_table=_who_is_next),
        Edit("seats_after", old="players + 1)", new="players)", at_table=_who_opens),
        Edit("may_stand", old="players == 2", new="True", at_table=_next_may_stand),
        Edit("next_opener", old="return min(", new="return max(", at_table=_who_opens),
    ],
)
