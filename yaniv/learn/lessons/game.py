"""Chapter 8: a game made of rounds, and its record."""

import re
from collections.abc import Callable
from textwrap import dedent, indent
from typing import Any

from yaniv.engine.header import RecordError
from yaniv.engine.record import read_record
from yaniv.learn import LESS_THAN, Case, Exercise, Lesson, Mistake, Prediction, any_order
from yaniv.rules.house import HOUSE

STALE_TOTAL = Prediction(
    "stale_total",
    question="The 20 was written in the wrong column, so you strike it out. What does this give?",
    code="""
        sheet = Sheet()
        sheet.add(12)
        sheet.add(20)
        sheet.points.pop()  # removes the last item
        sheet.total
    """,
    choices={"`12`": "That is what the list of points adds up to now.", "`32`": ""},
    answer="`32`",
    why="`total` is a number that was stored earlier, and nothing tells it that the list has "
    "changed. The sheet holds one fact twice, and now the two disagree.",
)

EDITED_RECORD = Prediction(
    "edited_record",
    question="Bo edits that record, so that he draws the ace of spades and not the 5. "
    "What happens when it is read?",
    cards={"You hold": "As 2c", "Bo now claims to draw": "As"},
    code='read_record(record.replace("draws 5s", "draws As"))',
    choices={
        "It is read, and Bo scores 5 less": "It would be, if a record's moves were trusted.",
        "It is read, and Bo draws some other card": "A record leaves nothing to chance.",
        "It is refused with a `RecordError`": "",
    },
    answer="It is refused with a `RecordError`",
    why="There is one ace of spades, and it was dealt to you. Reading a record means playing "
    "it, so every line has to get past the referee.",
)


def _game_case(seat: int, text: str) -> Case:
    lines = dedent(text).strip()
    told = re.sub(r"(?m)^\d", lambda number: f"Seat {int(number[0]) - 1}", lines)
    label = f"drawn_by(game, {seat}), where the game went like this:\n\n{told}"
    return Case(label, record=f"yaniv 1\nplayer You\nplayer Bo\n{lines}", seat=seat)


_ONE_TURN_EACH = """
    round
    1 holds Kh 2c
    2 holds Qd 9s
    1 throws Kh draws 3d
    2 throws Qd draws 7h
"""

DRAWN_BY = Exercise(
    "drawn_by",
    cases=[
        _game_case(0, _ONE_TURN_EACH),
        _game_case(1, _ONE_TURN_EACH),
        _game_case(
            1,
            """
            round
            1 holds 2c 4h
            2 holds Qd 9s
            1 throws 4h draws 3d
            2 throws Qd takes 4h
            1 calls
            2 throws 9s draws Jc
            1 shows
            round
            1 holds 8c
            2 holds Ks
            1 throws 8c draws 6h
            2 throws Ks draws As
            """,
        ),
    ],
    probe=lambda answer, record, seat: answer(read_record(record), seat),
    solution="""
        def drawn_by(game, seat):
            cards = []
            for log in game.logs:
                for who, move, drawn in log.plays():
                    if who == seat and drawn is not None:
                        cards.append(drawn)
            return cards
    """,
    hints=[
        "You need two loops, one inside the other: over the rounds, and over a round's moves.",
        "The inner loop is `for who, move, drawn in log.plays():`. Don't call its first variable "
        "`seat`, since you need that name for the seat that was asked about.",
        "Keep `drawn` when `who == seat` and `drawn is not None`.",
    ],
    mistakes=[
        Mistake(
            "It gives every seat's draws. Compare the seat of each move with the one that was "
            "asked about, and keep the two under different names.",
            "def drawn_by(game, seat): return [c for log in game.logs for c in log.drawn]",
        ),
        Mistake(
            "It keeps a `None` for each move that drew nothing. Leave those out.",
            """
            def drawn_by(game, seat):
                return [c for log in game.logs for who, _, c in log.plays() if who == seat]
            """,
        ),
        Mistake(
            "It stops after the first round. Is the `return` inside a loop?",
            """
            def drawn_by(game, seat):
                return [c for who, _, c in game.logs[0].plays() if who == seat and c]
            """,
        ),
        Mistake(
            "It keeps only the last round. Make the list once, before the loop over `game.logs`.",
            """
            def drawn_by(game, seat):
                return [c for who, _, c in game.logs[-1].plays() if who == seat and c]
            """,
        ),
        Mistake(
            "`game.logs` is a list, with one log for each round. Loop over it, and ask each log "
            "for its `plays()`.",
            "def drawn_by(game, seat): return list(game.logs.plays())",
        ),
        Mistake(
            "Check the brackets. `game.logs` is a list and takes none, but `log.plays()` is a "
            "method and needs them.",
            "def drawn_by(game, seat): return [play for log in game.logs for play in log.plays]",
        ),
    ],
    also_right=[
        """
        def drawn_by(game, seat):
            return tuple(c for log in game.logs for s, _, c in log.plays() if s == seat and c)
        """
    ],
)

_OPENING = "yaniv 1\nplayer You\nplayer Bo\ntotals 80 40\n"


def _hands_shown(escape: Callable[[], Any]) -> Any:
    """The hands at the end of a record's first round, so that the feedback can draw them."""
    record = escape()
    if not isinstance(record, str):
        return record
    try:
        game = read_record(record)
    except RecordError:
        return _Shown((), record)
    return _Shown(game.results[0].hands if game.results else (), record)


class _Shown(tuple[Any, ...]):
    """Hands, together with the record that they came from."""

    record: Any

    def __new__(cls, hands: tuple[Any, ...], record: Any) -> "_Shown":
        shown = super().__new__(cls, hands)
        shown.record = record
        return shown

    def __repr__(self) -> str:
        return " against ".join(str(list(hand)) for hand in self) or "no showdown"


def _judge_escape(shown: Any) -> str | None:
    if not isinstance(shown, _Shown):
        return "It has to return a string: the text of a record."
    try:
        game = read_record(shown.record)
    except RecordError as error:
        line = shown.record.split("\n")[error.line - 1].strip()
        return f"The referee stops at `{line}`. {error.reason}"
    if game.start != (80, 40) or game.rules != HOUSE:
        return "Keep the header as it was: the house rules, and totals of 80 and 40."
    if not game.results:
        return "The round has not ended. After a call, Bo plays or stands, and the caller shows."
    result = game.results[0]
    if result.totals[0] == 50:
        return None
    return (
        f"Your hand was worth {result.values[0]} and Bo's {result.values[1]}. You scored "
        f"{result.points[0]}, which takes you to {result.totals[0]}, not 50."
    )


def _escape(lines: str, opening: str = _OPENING) -> str:
    text = indent(f"{opening}round\n{dedent(lines).strip()}\n", "    ")
    return f'def escape():\n    return """\n{text}    """'


ESCAPE = Exercise(
    "escape",
    cases=[Case("The hands that are shown in your record, yours first")],
    probe=_hands_shown,
    judge=_judge_escape,
    same=lambda one, other: _judge_escape(one) == _judge_escape(other),
    solution=_escape("1 holds 5c\n2 holds 3h\n1 calls\n2 stands\n1 shows"),
    starter=_escape(""),
    hints=[
        "A total of 100 is halved to 50. What scores exactly 20?",
        "A wrong call does. Give yourself a hand worth 7 or less, and Bo a lower one.",
        "After the two `holds` lines come three moves: `1 calls`, `2 stands` and `1 shows`.",
    ],
    mistakes=[
        Mistake(
            "The round has not ended. After a call, Bo plays or stands, and the caller shows.",
            _escape("1 holds 5c\n2 holds 3h\n1 calls"),
        ),
        Mistake(
            "The referee stops at `2 calls`. It is not Bo's turn. Seat 1 opens the round.",
            _escape("1 holds Kh Ks\n2 holds 2c\n2 calls"),
        ),
    ],
    also_right=[
        _escape(
            """
            1 holds Kc Qd
            2 holds 3h
            1 throws Kc draws Js
            2 calls
            1 throws Qd draws 10h
            2 shows
            """
        )
    ],
    praise="Thirty points off, and every line of it legal.",
)

DAREDEVIL = Exercise(
    "daredevil",
    cases=[
        Case(totals=[78, 93, 112]),
        Case(totals=[104, 60, 12]),
        Case(totals=[100, 99, 101]),
        Case(totals=[90, 120, 90]),
        Case(totals=(-10, 105)),
        Case(totals=[103, 110]),
    ],
    same=any_order,
    solution="""
        def daredevil(totals):
            safe = [total for total in totals if total <= 100]
            if not safe:
                return []
            return [seat for seat, total in enumerate(totals) if total == max(safe)]
    """,
    hints=[
        "First find the winning total, then the seats that have it.",
        "Make a list of the totals that are 100 or less. If it is empty, nobody wins.",
        "`enumerate(totals)` gives each seat with its total. Keep those whose total is the `max` "
        "of your list.",
    ],
    mistakes=[
        Mistake(
            LESS_THAN,
            """
            def daredevil(totals):
                best = max([total for total in totals if total < 100], default=None)
                return [seat for seat, total in enumerate(totals) if total == best]
            """,
        ),
        Mistake(
            "It lets a total over 100 win. Those are out.",
            "def daredevil(totals): return [s for s, t in enumerate(totals) if t == max(totals)]",
        ),
        Mistake(
            "It gives the winning totals. The referee needs the seats that have them.",
            """
            def daredevil(totals):
                best = max([total for total in totals if total <= 100], default=None)
                return [total for total in totals if total == best]
            """,
        ),
        Mistake(
            "It finds only the first of two equal totals. Equals share the win.",
            """
            def daredevil(totals):
                safe = [total for total in totals if total <= 100]
                return [totals.index(max(safe))] if safe else []
            """,
        ),
        Mistake(
            "Everyone can go over in the same round, and `max` fails on an empty list. "
            "Return `[]` before you get that far.",
            """
            def daredevil(totals):
                best = max([total for total in totals if total <= 100])
                return [seat for seat, total in enumerate(totals) if total == best]
            """,
        ),
        Mistake(
            "It assumes that the best total is 0 or more. Aces can take a total below zero.",
            """
            def daredevil(totals):
                best = max([0] + [total for total in totals if total <= 100])
                return [seat for seat, total in enumerate(totals) if total == best]
            """,
        ),
    ],
    also_right=[
        """
        def daredevil(totals):
            return [
                seat
                for seat in range(len(totals))
                if totals[seat] < 101 and not any(totals[seat] < other < 101 for other in totals)
            ]
        """
    ],
    at_table=lambda game: list(game.rules.winners((78, 93, 112))),
)

LESSON = Lesson(predictions=[STALE_TOTAL, EDITED_RECORD], exercises=[DRAWN_BY, ESCAPE, DAREDEVIL])
