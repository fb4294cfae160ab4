"""Chapter 7: moves as values, a round's state, and what a seat can see."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any

from yaniv.engine.moves import Call, Cut, Event, Move, Show, Slap, Stand, Throw
from yaniv.learn import Case, Edit, Exercise, Lesson, Mistake, Prediction, any_order, card
from yaniv.rules.cards import Cards, parse_cards
from yaniv.rules.house import HOUSE, Rules
from yaniv.rules.settings import Settings

TWO_CLASSES = Prediction(
    "two_classes",
    question="The package has a `Call` too, with the same lines as yours. What does this give?",
    code="""
        import yaniv

        Call() == yaniv.Call()
    """,
    choices={
        "`True`": "They print alike and have the same fields, but a dataclass asks one more thing.",
        "`False`": "",
    },
    answer="`False`",
    why="Every time a `class` statement runs, it makes a new class, whatever its name. Two "
    "dataclass objects are equal only if they come from the very same class. Cards never had this "
    "trouble, since a `NamedTuple` compares only its contents.",
)

TWO_NAMES = Prediction(
    "two_names",
    question="It is your turn, seat 0. Cy wants to remember how things stood. What does this give?",
    code="""
        state = new_round()
        before = state
        pass_turn(state, 0)
        before.turn
    """,
    choices={"`0`": "That would be so if `before = state` made a copy.", "`1`": ""},
    answer="`1`",
    why="`before = state` copies nothing. It gives the one round a second name, and a change shows "
    "under both. That is what lets `pass_turn` change your round without returning anything. It is "
    "also why only the referee gets to hold one.",
)


def _move_case(move: Move, cards: str = "") -> Case:
    return Case(f"cards_laid({move!r})", move=move, cards_in_the_move=parse_cards(cards))


CARDS_LAID = Exercise(
    "cards_laid",
    cases=[
        _move_case(Throw(parse_cards("8h 8s")), "8h 8s"),
        _move_case(Throw(parse_cards("Kd"), card("2c")), "Kd 2c"),
        _move_case(Cut(parse_cards("8c 8d")), "8c 8d"),
        _move_case(Slap(card("8d")), "8d"),
        _move_case(Call()),
        _move_case(Stand()),
        _move_case(Show()),
    ],
    probe=lambda answer, move, _: answer(move),
    solution="""
        def cards_laid(move):
            match move:
                case Throw(cards, _) | Cut(cards):
                    return list(cards)
                case Slap(card):
                    return [card]
                case _:
                    return []
    """,
    hints=[
        "Three kinds of move lay cards, and three lay none. Start with `match move:`.",
        "`case Cut(cards):` gives you the cards of a cut-in. A `Slap` holds one card, not several.",
        "End with `case _:`, and return an empty list there.",
    ],
    mistakes=[
        Mistake(
            "A `Slap` holds one card, and the answer is always a list. Put it in one: `[card]`.",
            """
            def cards_laid(move):
                match move:
                    case Throw(cards, _) | Cut(cards): return cards
                    case Slap(card): return card
                return []
            """,
        ),
        Mistake(
            "A card is a tuple of a rank and a suit, so `list(card)` takes it apart. "
            "Write `[card]` for a list with one card in it.",
            """
            def cards_laid(move):
                match move:
                    case Throw(cards, _) | Cut(cards): return list(cards)
                    case Slap(card): return list(card)
                return []
            """,
        ),
        Mistake(
            "No `case` fits a call, a stand or a show, so the function ends and gives `None`. "
            "Add a last `case _:` that returns an empty list.",
            """
            def cards_laid(move):
                match move:
                    case Throw(cards, _) | Cut(cards): return cards
                    case Slap(card): return [card]
            """,
        ),
        Mistake(
            "`Throw(cards, None)` fits only a throw that draws from the stock. "
            "`Throw(cards, _)` fits every throw.",
            """
            def cards_laid(move):
                match move:
                    case Throw(cards, None) | Cut(cards): return cards
                    case Slap(card): return [card]
                return []
            """,
        ),
        Mistake(
            "Only a `Throw` and a `Cut` have `cards`. A `Slap` has one `card`, and the rest have "
            "none. Use `match` to tell them apart.",
            "def cards_laid(move): return list(move.cards)",
        ),
    ],
    also_right=[
        """
        def cards_laid(move):
            if isinstance(move, Slap):
                return (move.card,)
            return getattr(move, "cards", ())
        """
    ],
)

_YOU_THROW = Event(0, Throw(parse_cards("Qh")))
_BO_TAKES = Event(1, Throw(parse_cards("9c"), card("Qh")))


def _seen(story: str, seat: int, *events: Event) -> Case:
    taken = [e.move.take for e in events if isinstance(e.move, Throw) and e.move.take]
    label = f"known_cards(events, {seat})\n\n{story}"
    return Case(label, events=events, seat=seat, taken_from_the_pile=tuple(taken))


KNOWN_CARDS = Exercise(
    "known_cards",
    cases=[
        _seen("Seat 0 throws Qh. Seat 1 throws 9c and takes Qh.", 1, _YOU_THROW, _BO_TAKES),
        _seen("Seat 0 throws Qh. Seat 1 throws 9c and takes Qh.", 0, _YOU_THROW, _BO_TAKES),
        _seen(
            "Seat 1 takes Qh. Next turn, seat 1 throws Qh Qs and takes 2d.",
            1,
            _YOU_THROW,
            _BO_TAKES,
            Event(0, Throw(parse_cards("2d"))),
            Event(1, Throw(parse_cards("Qh Qs"), card("2d"))),
        ),
        _seen(
            "Seat 1 takes Qh, later cuts in with Qh Qs, and then calls.",
            1,
            _YOU_THROW,
            _BO_TAKES,
            Event(0, Throw(parse_cards("Qc Qd"))),
            Event(1, Cut(parse_cards("Qh Qs"))),
            Event(1, Call()),
        ),
        _seen(
            "Seat 1 takes Qh. Next turn, seat 1 throws Kd and takes 2d.",
            1,
            _YOU_THROW,
            _BO_TAKES,
            Event(0, Throw(parse_cards("2d"))),
            Event(1, Throw(parse_cards("Kd"), card("2d"))),
        ),
        _seen("Nobody has moved yet.", 0),
    ],
    probe=lambda answer, events, seat, _: answer(events, seat),
    same=any_order,
    solution="""
        def known_cards(events, seat):
            known = []
            for move in [event.move for event in events if event.seat == seat]:
                match move:
                    case Throw(cards, None) | Cut(cards):
                        known = [card for card in known if card not in cards]
                    case Throw(cards, take):
                        known = [card for card in known if card not in cards] + [take]
            return known
    """,
    hints=[
        "Keep a list, and go through the events in order. Skip those of other seats.",
        "A card joins the list when a `Throw` has a `take` that is not `None`.",
        "A card leaves the list when it is among the `cards` of a `Throw` or a `Cut`. "
        "A slapped card came from the stock, so it was never in the list.",
    ],
    mistakes=[
        Mistake(
            "It remembers a card that has since gone back on the pile.",
            """
            def known_cards(events, seat):
                moves = [event.move for event in events if event.seat == seat]
                return [m.take for m in moves if isinstance(m, Throw) and m.take]
            """,
        ),
        Mistake(
            "It counts what every seat took. Compare `event.seat` with `seat`.",
            """
            def known_cards(events, seat):
                known = []
                for _, move, _ in events:
                    known = [card for card in known if card not in cards_laid(move)]
                    if isinstance(move, Throw) and move.take:
                        known.append(move.take)
                return known
            """,
        ),
        Mistake(
            "It keeps a `None`. A `take` of `None` is a draw from the stock, which nobody saw.",
            """
            def known_cards(events, seat):
                known = []
                for move in [event.move for event in events if event.seat == seat]:
                    known = [card for card in known if card not in cards_laid(move)]
                    if isinstance(move, Throw):
                        known.append(move.take)
                return known
            """,
        ),
        Mistake(
            "A throw is not the only way for a card to leave a hand. A cut-in is another.",
            """
            def known_cards(events, seat):
                known = []
                for move in [event.move for event in events if event.seat == seat]:
                    if isinstance(move, Throw):
                        known = [card for card in known if card not in move.cards]
                        known += [move.take] if move.take else []
                return known
            """,
        ),
        Mistake(
            "Only a `Throw` has a `take`. Use `match` to find out which kind of move it is.",
            """
            def known_cards(events, seat):
                known = []
                for move in [event.move for event in events if event.seat == seat]:
                    known = [card for card in known if card not in cards_laid(move)]
                    known += [move.take] if move.take else []
                return known
            """,
        ),
        Mistake(
            "`remove` fails on a card that is not in the list, and most cards that are laid were "
            "never known. Ask `if card in known` first.",
            """
            def known_cards(events, seat):
                known = []
                for move in [event.move for event in events if event.seat == seat]:
                    for card in cards_laid(move):
                        known.remove(card)
                    if isinstance(move, Throw) and move.take:
                        known.append(move.take)
                return known
            """,
        ),
    ],
    also_right=[
        """
        def known_cards(events, seat):
            known = set()
            for who, move, _ in events:
                if who == seat:
                    known -= set(getattr(move, "cards", ()))
                    known |= {getattr(move, "take", None)} - {None}
            return known
        """
    ],
    praise="That is how Bo counts cards, and how the better bots do.",
)


def _changes(blitz: Callable[[Rules], Any], rules: Rules) -> Any:
    """The settings that an answer changes. Whatever is not a set of rules is shown as it is."""
    result = blitz(rules)
    if not hasattr(result, "call_at"):
        return result
    names = [field.name for field in fields(Settings)]
    return {n: getattr(result, n) for n in names if getattr(result, n) != getattr(rules, n)}


BLITZ = Exercise(
    "blitz",
    cases=[
        Case("What blitz(HOUSE) changes", rules=HOUSE),
        Case("What blitz changes in rules with call_at=5", rules=HOUSE.replace(call_at=5)),
        Case("What blitz changes in rules with limit=50", rules=HOUSE.replace(limit=50)),
    ],
    probe=_changes,
    solution="""
        def blitz(rules):
            return rules.replace(call_at=2 * rules.call_at, last_lap=False)
    """,
    hints=[
        "Rules are frozen, so you need a copy with two fields changed.",
        "The fields are `call_at` and `last_lap`, and `rules.replace(...)` takes both at once.",
        "The new `call_at` is `2 * rules.call_at`. Return what `replace` gives you.",
    ],
    mistakes=[
        Mistake(
            "Rules are frozen: a field cannot be set. `rules.replace(...)` makes a changed copy.",
            "def blitz(rules):\n    rules.last_lap = False\n    return rules",
        ),
        Mistake(
            "Nothing has changed. `replace` leaves `rules` as they are and gives you a copy, "
            "so return that copy.",
            "def blitz(rules):\n    rules.replace(call_at=14, last_lap=False)\n    return rules",
        ),
        Mistake(
            "14 is right only when the table calls at 7. Work it out from `rules.call_at`.",
            "def blitz(rules): return rules.replace(call_at=14, last_lap=False)",
        ),
        Mistake(
            "It starts from `HOUSE`, and so loses what else this table has agreed. "
            "Start from `rules`.",
            "def blitz(rules): return HOUSE.replace(call_at=2 * rules.call_at, last_lap=False)",
        ),
        Mistake(
            "The last lap is still on. The switch for it is `last_lap`.",
            "def blitz(rules): return rules.replace(call_at=2 * rules.call_at)",
        ),
    ],
    also_right=[
        """
        def blitz(rules):
            quick = rules.replace(last_lap=False)
            return quick.replace(call_at=quick.call_at + quick.call_at)
        """
    ],
    at_table=lambda game: (game.rules.call_at, game.rules.last_lap),
)


def _cards_laid(move: Move) -> Cards:
    """The first exercise's answer, which a reader's second answer may use."""
    if isinstance(move, Slap):
        return (move.card,)
    return move.cards if isinstance(move, Throw | Cut) else ()


LESSON = Lesson(
    predictions=[TWO_CLASSES, TWO_NAMES],
    exercises=[CARDS_LAID, KNOWN_CARDS, BLITZ],
    edits=[
        Edit(
            "Settings",
            old="call_at: int = 7",
            new="call_at: int = 50",
            at_table=lambda game: Call() in game.view(0).legal_moves(),
        )
    ],
    given={"cards_laid": _cards_laid},
)
