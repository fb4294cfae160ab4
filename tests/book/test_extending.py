"""The examples in docs/extending.md work."""

import re

from tests.book.reader import Reader
from tools.notebooks import ROOT
from yaniv import learn, parse_cards
from yaniv.learn.exercise import define
from yaniv.learn.marking import mark

PAGE = (ROOT / "docs" / "extending.md").read_text(encoding="utf-8")
EXERCISE, RULE, BOT = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


def test_the_exercise():
    exercise = define("IS_PAIR", EXERCISE, vars(learn))
    codes = [exercise.solution, *exercise.also_right, exercise.mistakes[0].code]
    verdicts = [mark(exercise, define("is_pair", code, {}), {}) for code in codes]
    assert [verdict.status for verdict in verdicts] == ["right", "right", "wrong"]
    assert verdicts[-1].message == "One card is no pair."


def test_the_rule():
    reader = Reader()
    reader.run(RULE)
    assert list(map(reader.names["ace_is_one"], parse_cards("As 2s Ks"))) == [1, 2, 10]


def test_the_bot():
    reader = Reader()
    reader.run(BOT)
    assert "hasty" in reader.printed
