"""Chapter 12: a rule of your own, and the tests that it has to pass."""

from collections.abc import Callable, Sequence
from typing import Any

from yaniv.learn import Case, Exercise, Lesson, Mistake, Prediction, card, hand
from yaniv.learn.exercise import Report
from yaniv.rules.cards import Card, hand_value, parse_cards
from yaniv.rules.throws import may_throw
from yaniv.table.puzzles.house_rules import ten_friends

Rule = Callable[[Sequence[Card]], bool]

_PASSES, _FAILS = Report("your test passes."), Report("your test fails.")

ACE_AND_KING = Prediction(
    "ace_and_king",
    question="Cy was thinking of 3 and 7, 4 and 6. What does his rule make of this throw?",
    cards={"Your throw": "As Kh"},
    code='ten_friends(parse_cards("As Kh"))',
    choices={"`True`": "", "`False`": "It would be, if an ace were worth 1."},
    answer="`True`",
    why="An ace is worth 0 and a king 10. No test objects, since nobody told the tests. Is it a "
    "bug? That is not a question about Python: only the table can say. Ours lets it stand, because "
    "giving up an ace is a price in itself.",
)

JOKER_ON_TOP = Prediction(
    "joker_on_top",
    question="A run cannot go round the corner from king to ace. So what does this give?",
    cards={"Your throw": "Qh Kh Jk"},
    code='classic_may_throw(parse_cards("Qh Kh Jk"))',
    choices={"`True`": "", "`False`": "`is_rising` does say no to the cards in that order."},
    answer="`True`",
    why="`classic_lay_out` gets to the cards first. There is no room above the king, so it puts "
    "the joker at the low end, where it stands for the jack.",
)

_BROKEN: dict[str, tuple[str, Rule]] = {
    "refuses a 4 with a 6": (
        "4c 6d",
        lambda cards: ten_friends(cards) and {card.rank for card in cards} != {"4", "6"},
    ),
    "allows two cards worth less than ten": (
        "2c 7d",
        lambda cards: may_throw(cards) or (len(cards) == 2 and hand_value(cards) <= 10),
    ),
    "allows two cards worth more than ten": (
        "4c 7d",
        lambda cards: may_throw(cards) or (len(cards) == 2 and hand_value(cards) >= 10),
    ),
    "allows three cards that make ten": (
        "2c 3d 5h",
        lambda cards: may_throw(cards) or hand_value(cards) == 10,
    ),
}


def _run_test(test: Callable[..., object], *arguments: object) -> Report:
    """Does the reader's test pass or fail?"""
    try:
        test(*arguments)
    except AssertionError:
        return _FAILS
    return _PASSES


def _tried(examine: Callable[[Rule], object], bug: str, *_: object) -> Report:
    """Run the reader's test on the rule with this bug, or with none."""
    return _run_test(examine, _BROKEN[bug][1] if bug else ten_friends)


def _judge_test(got: Any, bug: str, *_: object) -> str | None:
    if not bug:
        wrong = (
            "It fails the correct rule, so an `assert` is wrong. Is a `not` missing? Or have you "
            "ruled out a pair? That is always allowed, whatever it is worth."
        )
        return None if got == _PASSES else wrong
    missed = f"It passes a broken rule that {bug}. Add an `assert` that such a rule would fail."
    return None if got == _FAILS else missed


def _examine(*lines: str) -> str:
    return "def examine(rule):\n" + "".join(f"    {line}\n" for line in lines)


_ASSERTS = (
    'assert rule(parse_cards("4c 6d"))',
    'assert not rule(parse_cards("4c 5d"))',
    'assert not rule(parse_cards("4c 7d"))',
    'assert not rule(parse_cards("2c 3d 5h"))',
)

EXAMINE = Exercise(
    "examine",
    cases=[
        Case("examine(ten_friends)", bug=""),
        *(
            Case(f"examine(a rule that {bug})", bug=bug, the_rule_goes_wrong_on=parse_cards(cards))
            for bug, (cards, _) in _BROKEN.items()
        ),
    ],
    probe=_tried,
    judge=_judge_test,
    solution=_examine(*_ASSERTS),
    hints=[
        "Each bug needs one throw on which it and the correct rule disagree.",
        'For a throw that has to be refused, write `assert not rule(parse_cards("…"))`.',
        "Try a 4 with a 6, two cards worth 9, two worth 11, and three that make ten. "
        "Keep to different ranks, or the house rule lets them through.",
    ],
    mistakes=[
        Mistake(
            "It passes every rule, however broken. A test fails only by raising an error: use "
            "`assert`, not `return`, and call `rule`, not `ten_friends`.",
            _examine('return rule(parse_cards("4c 6d"))'),
        ),
        Mistake(
            "It checks only what is allowed. Three of the bugs allow too much, and it takes "
            "`assert not` to catch those.",
            _examine(_ASSERTS[0]),
        ),
        Mistake(
            'A rule is given cards, and not their names: write `rule(parse_cards("4c 6d"))`.',
            _examine('assert rule("4c 6d")'),
        ),
    ],
    also_right=[
        """
        def examine(rule):
            for text, allowed in {"6s 4s": 1, "As 9s": 0, "Kd 2d": 0, "As 3d 7c": 0}.items():
                assert rule(parse_cards(text)) == allowed
        """
    ],
    praise="Breaking code on purpose, to see whether the tests notice, is called mutation testing.",
)

MARRIAGE = Exercise(
    "marriage",
    cases=[
        Case(cards=hand("Kh Qh")),
        Case(cards=parse_cards("Qs Ks")),
        Case(cards=hand("Kh Qs")),
        Case(cards=hand("Kh Qd")),
        Case(cards=hand("Kh Jh")),
        Case(cards=hand("4h 9h")),
        Case(cards=hand("Kh")),
        Case(cards=hand("Kh Kh")),
        Case(cards=hand("Kh Qh Jh")),
        Case(cards=hand("Kh Qh Qh")),
    ],
    solution="""
        def marriage(cards):
            ranks = sorted(card.rank for card in cards)
            return ranks == ["K", "Q"] and cards[0].suit == cards[1].suit
    """,
    hints=[
        "There are two conditions: which ranks, and one suit.",
        "Sort the ranks, and the order of the cards stops mattering. `sorted` gives a list.",
        'If the sorted ranks are `["K", "Q"]`, there are exactly two cards, and it is safe to '
        "compare `cards[0].suit` with `cards[1].suit`.",
    ],
    mistakes=[
        Mistake(
            "It depends on which card comes first. A player may pick them in either order.",
            "def marriage(cards): "
            "return [c.rank for c in cards] == ['K', 'Q'] and cards[0].suit == cards[1].suit",
        ),
        Mistake(
            "It marries a king to a queen of another suit.",
            "def marriage(cards): return sorted(c.rank for c in cards) == ['K', 'Q']",
        ),
        Mistake(
            "It takes a jack for a queen. They are worth the same, but they are different ranks: "
            "compare `card.rank`, not the cards' values.",
            "def marriage(cards): return len(by_rank(cards)) == len(cards) == 2 "
            "and hand_value(cards) == 20 and cards[0].suit == cards[1].suit",
        ),
        Mistake(
            "A set forgets how many there are. With two decks, a king could bring two queens. "
            "Check that there are exactly two cards.",
            "def marriage(cards): "
            "return {c.rank for c in cards} == {'K', 'Q'} and len({c.suit for c in cards}) == 1",
        ),
        Mistake(
            "It expects two cards, but the referee asks about throws of every size. "
            "Check `len(cards)` first.",
            "def marriage(cards): return len(cards) < 3 and "
            "cards[0].suit == cards[1].suit and {cards[0].rank, cards[1].rank} == {'K', 'Q'}",
        ),
        Mistake(
            "It wants the king first, and never counts the cards. A marriage is exactly two cards, "
            "in either order.",
            "def marriage(cards): return cards[0].rank == 'K' and cards[1].rank == 'Q' "
            "and cards[0].suit == cards[1].suit",
        ),
    ],
    also_right=[
        """
        def marriage(cards):
            return any(sorted(cards) == [Card("K", suit), Card("Q", suit)] for suit in SUITS)
        """
    ],
    at_table=lambda game: len(game.view(0).legal_moves()),
)


def _wedding(cards: Sequence[Card], guests_allowed: bool) -> bool:
    couple = any({Card("K", c.suit), Card("Q", c.suit)} <= set(cards) for c in cards)
    return couple and (guests_allowed or len(cards) == 2)


def _guest_case(cards: str, guest: str, broken: bool = False) -> Case:
    rule = "a rule that lets guests in" if broken else "a correct rule"
    label = f"no_guests({rule}, {hand(cards)}, {guest})"
    return Case(label, broken=broken, cards=hand(cards), guest=card(guest))


def _invited(test: Callable[..., object], broken: bool, cards: list[Card], guest: Card) -> Report:
    return _run_test(test, lambda throw: _wedding(throw, broken), cards, guest)


def _no_guests(*lines: str) -> str:
    return "def no_guests(rule, cards, guest):\n" + "".join(f"    {line}\n" for line in lines)


NO_GUESTS = Exercise(
    "no_guests",
    cases=[
        _guest_case("Kh Qh", "4c"),
        _guest_case("Kh Qh", "4c", broken=True),
        _guest_case("Kh 4c", "5d"),
        _guest_case("Kh", "Qh"),
        _guest_case("Qs Ks", "Qs", broken=True),
    ],
    probe=_invited,
    solution=_no_guests("if rule(cards):", "    assert not rule([*cards, guest])"),
    hints=[
        "It is an `if` with one `assert` inside it.",
        "`[*cards, guest]` is a new list with the guest at the end.",
        "Under `if rule(cards):`, write `assert not rule(…)` with that new list.",
    ],
    mistakes=[
        Mistake(
            "It fails a correct rule. A king alone is no marriage, and adding his queen makes "
            "one. Assert only if the rule allows `cards`.",
            _no_guests("assert not rule([*cards, guest])"),
        ),
        Mistake(
            "It demands that `cards` are a marriage. Hypothesis will send many that are not, and "
            "those have to pass: use `if`, not `assert`, for that part.",
            _no_guests("assert rule(cards)", "assert not rule([*cards, guest])"),
        ),
        Mistake(
            "It never fails. Use `assert`, not `return`, and call `rule`, not `marriage`, on the "
            "cards with the guest added.",
            _no_guests("return not (rule(cards) and rule([*cards, guest]))"),
        ),
        Mistake(
            "`guest` is one card, and `rule` wants one list with all the cards in it. "
            "`[*cards, guest]` makes that list.",
            _no_guests("if rule(cards):", "    assert not rule(cards + guest)"),
        ),
    ],
    also_right=[_no_guests("assert not (rule(cards) and rule(list(cards) + [guest]))")],
)

LESSON = Lesson(predictions=[ACE_AND_KING, JOKER_ON_TOP], exercises=[EXAMINE, MARRIAGE, NO_GUESTS])
