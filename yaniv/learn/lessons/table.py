"""Chapter 9: widgets, callbacks and one state."""

from collections.abc import Callable, Sequence
from typing import Any

from ipywidgets import Box, Button, HBox, ToggleButton  # type: ignore[import-untyped]

from yaniv.engine.game import Game
from yaniv.engine.moves import Slap, Throw
from yaniv.learn import Case, Exercise, Lesson, Mistake, Prediction, card, hand
from yaniv.learn.exercise import Report
from yaniv.rules.cards import Card, parse_cards
from yaniv.table.plain import short

LATE_LAMBDA = Prediction(
    "late_lambda",
    question="Three buttons are made in a loop, and you click the first. What is in `sent`?",
    code="""
        sent, buttons = [], []
        for text in ["Call Yaniv", "Stand", "Pass"]:
            widget = Button(description=text)
            widget.on_click(lambda clicked: sent.append(text))
            buttons.append(widget)

        buttons[0].click()
        sent
    """,
    choices={
        "`['Call Yaniv']`": "That is what the button says, and what nearly everyone expects.",
        "`['Pass']`": "",
        "`['Call Yaniv', 'Stand', 'Pass']`": "Only one button was clicked, so one callback ran.",
    },
    answer="`['Pass']`",
    why="A function looks up `text` when it runs, not when it is made. All three share the loop's "
    'one variable, and by the time you click, the loop has left `"Pass"` in it.',
)


def _not_a(wanted: str, thing: object) -> Report:
    return Report(f"it returned something of type {type(thing).__name__}, and not {wanted}.")


def _peeks(peek: Callable[[Card], Any], card: Card) -> Any:
    """What a toggle says at first, when it is pressed, and when it is let go."""
    toggle = peek(card)
    if not isinstance(toggle, ToggleButton):
        return toggle if toggle is None else _not_a("a ToggleButton", toggle)
    said = [toggle.description]
    for pressed in (True, False):
        toggle.value = pressed
        said.append(toggle.description)
    return said


def _peek(body: str, observe: str = "toggled", then: str = "return toggle") -> str:
    return f"""
        def peek(card):
            def toggled(change):
                {body}

            toggle = ToggleButton(description="?")
            toggle.observe({observe}, names="value")
            {then}
    """


_TURN_OVER = 'toggle.description = short(card) if change["new"] else "?"'

PEEK = Exercise(
    "peek",
    cases=[
        Case("What it says at first, then pressed, then let go", card=card(name))
        for name in ("8h", "Qs")
    ],
    probe=_peeks,
    solution=_peek(_TURN_OVER),
    hints=[
        "Start from `card_toggle`: an inner function, a `ToggleButton`, `observe`, and `return`.",
        "The inner function can use both `card` and the toggle. It sets `toggle.description`.",
        '`change["new"]` is `True` when the button has been pressed, and `False` when let go.',
    ],
    mistakes=[
        Mistake(
            "The card stays face up. The observer also runs when the button is let go, and "
            '`change["new"]` is `False` then. Check too that `observe` has `names="value"`, or it '
            "hears of every change, the new description included.",
            _peek("toggle.description = short(card)"),
        ),
        Mistake(
            "Pressing it changes nothing. Check that you pass the inner function to `observe`, "
            "and that it sets `toggle.description`, not a variable of its own.",
            _peek("description = short(card)"),
        ),
        Mistake(
            'It is one click behind. `change["old"]` is the value before, and `"new"` after.',
            _peek(_TURN_OVER.replace("new", "old")),
        ),
        Mistake(
            "Use `short(card)` for the face. It has the suit's symbol.",
            _peek(_TURN_OVER.replace("short", "str")),
        ),
        Mistake(
            "Check the names after each dot. A `ToggleButton` has a `description`, and no "
            '`on_click`: use `toggle.observe(toggled, names="value")`.',
            _peek(_TURN_OVER, then="toggle.on_click(toggled)"),
        ),
        Mistake(
            "`observe` wants the function itself, with no brackets after it, and that function "
            "has to take one argument, `change`.",
            _peek(_TURN_OVER, observe="lambda: None"),
        ),
    ],
    also_right=[
        """
        def peek(card):
            toggle = ToggleButton(description="?")
            faces = {False: "?", True: short(card)}
            toggle.observe(lambda _: setattr(toggle, "description", faces[toggle.value]), "value")
            return toggle
        """
    ],
    praise='Try it in a new cell: `peek(Card("Q", "s"))`.',
)


def _clicks(rank_buttons: Callable[..., Any], cards: Sequence[Card]) -> Any:
    """Click each button in turn, and give what each one sent."""
    sent: list[Any] = []
    box = rank_buttons(cards, sent.append)
    if sent:
        return Report("it sent cards before anything was clicked.")
    if not isinstance(box, Box):
        return box if box is None else _not_a("an HBox", box)
    ranks = list(dict.fromkeys(card.rank for card in cards))
    if (said := [child.description for child in box.children]) != ranks:
        return Report(f"the buttons say {said}, and not {ranks}.")
    for child in box.children:
        # Button.click() would write a callback's error to the log, where the reader cannot see it.
        for callback in child._click_handlers.callbacks:
            callback(child)
    return sent


def _rank_buttons(callback: str, returned: str = "HBox(buttons)") -> str:
    return f"""
        def rank_buttons(hand, send):
            buttons = []
            for rank, cards in by_rank(hand).items():
                widget = Button(description=rank)
                widget.on_click({callback})
                buttons.append(widget)
            return {returned}
    """


RANK_BUTTONS = Exercise(
    "rank_buttons",
    cases=[
        Case("What is sent when each button is clicked in turn", hand=hand(cards))
        for cards in ("8h 8s", "8h Kd 8s", "10c Jc 2d 2h")
    ],
    probe=_clicks,
    solution="""
        def rank_button(rank, cards, send):
            widget = Button(description=rank)
            widget.on_click(lambda clicked: send(cards))
            return widget


        def rank_buttons(hand, send):
            groups = by_rank(hand).items()
            return HBox([rank_button(rank, cards, send) for rank, cards in groups])
    """,
    hints=[
        "`by_rank(hand).items()` gives each rank together with its cards.",
        "Write a second function that makes one button, as `button` does, and call it for each "
        "rank. Then every callback has its own `cards`.",
        "In that function: `widget.on_click(lambda clicked: send(cards))`.",
    ],
    mistakes=[
        Mistake(
            "Every button sends the last rank's cards: the callbacks share the loop's variable. "
            "Make each button in a function of its own.",
            _rank_buttons("lambda clicked: send(cards)"),
        ),
        Mistake(
            "`on_click(send(cards))` calls `send` at once. `on_click` needs a function that it "
            "can call later: `lambda clicked: send(cards)`.",
            _rank_buttons("send(cards)"),
        ),
        Mistake(
            "A callback is given one argument, the button that was clicked. Yours has to take it, "
            "even if it does not use it.",
            _rank_buttons("lambda: send(cards)"),
        ),
        Mistake(
            "A list is not a widget. Put the buttons in a box: `HBox(buttons)`.",
            _rank_buttons("lambda clicked: send(cards)", "buttons"),
        ),
        Mistake(
            "Each button sends its text, as those from `button` do. It has to send the cards of "
            "its rank, so write a function like `button` that is given the cards too.",
            _rank_buttons("lambda clicked: send(clicked.description)"),
        ),
    ],
    also_right=[
        _rank_buttons("lambda clicked, cards=cards: send(tuple(cards))"),
        _rank_buttons("lambda clicked: send(by_rank(hand)[clicked.description])"),
    ],
)


def _may_slap_a_heart(game: Game) -> bool:
    game.play(0, Throw(parse_cards("Kh Ks")))
    return Slap(card("7h")) in game.view(0).chances


SUIT_SLAP = Exercise(
    "suit_slap",
    cases=[
        Case(throw=hand("Kh"), drawn=card("7h")),
        Case(throw=hand("Kh"), drawn=card("7s")),
        Case(throw=hand("Kh"), drawn=card("Kc")),
        Case(throw=hand("Kh"), drawn=card("7d")),
        Case(throw=hand("Kh"), drawn=card("10c")),
        Case(throw=parse_cards("Kh Ks"), drawn=card("7s")),
        Case(throw=hand("Kh Ks"), drawn=card("7h")),
        Case(throw=hand("Kh Ks"), drawn=card("7c")),
    ],
    solution="""
        def suit_slap(throw, drawn):
            return any(card.rank == drawn.rank or card.suit == drawn.suit for card in throw)
    """,
    hints=[
        "Look at each card of the throw. One that matches is enough.",
        "A card matches if it has the drawn card's `rank` or its `suit`.",
        "`any(… for card in throw)` asks whether something holds for at least one card.",
    ],
    mistakes=[
        Mistake(
            "It has lost the old rule. A card of the same rank may still be slapped down.",
            "def suit_slap(throw, drawn): return drawn.suit in [card.suit for card in throw]",
        ),
        Mistake(
            "It looks at only the first card of the throw. Is there a `return False` in the loop?",
            "def suit_slap(throw, drawn): return may_slap(throw, drawn) "
            "or throw[0].suit == drawn.suit",
        ),
        Mistake(
            "It looks at only the last card of the throw. Any of them will do.",
            "def suit_slap(throw, drawn): return may_slap(throw, drawn) "
            "or throw[-1].suit == drawn.suit",
        ),
        Mistake(
            "It wants every card of the throw to match. One is enough.",
            "def suit_slap(throw, drawn): "
            "return all(c.rank == drawn.rank or c.suit == drawn.suit for c in throw)",
        ),
        Mistake(
            "It treats a 10 and a king as alike. They are worth the same, but they are different "
            "ranks: compare `card.rank`, not the cards' values.",
            "def suit_slap(throw, drawn): "
            "return any(card_value(c) == card_value(drawn) or c.suit == drawn.suit for c in throw)",
        ),
        Mistake(
            "`throw` holds one card or more, and `drawn` is a single card. Only a card has a "
            "`rank` and a `suit`, so loop over `throw`.",
            "def suit_slap(throw, drawn): return throw.rank == drawn.rank",
        ),
    ],
    also_right=[
        """
        def suit_slap(throw, drawn):
            return may_slap(throw, drawn) or drawn.suit in {card.suit for card in throw}
        """
    ],
    at_table=_may_slap_a_heart,
)

LESSON = Lesson(
    predictions=[LATE_LAMBDA],
    exercises=[PEEK, RANK_BUTTONS, SUIT_SLAP],
    given={"Button": Button, "HBox": HBox, "ToggleButton": ToggleButton, "short": short},
)
