"""A complete small table made of stock ipywidgets (chapter 9). You have the first seat.

One `State` is the truth. `press` changes it, and `screen` makes new widgets that show it.
"""

# ipywidgets has no type hints.
# mypy: disable-error-code="import-untyped,has-type", disallow-subclassing-any=False

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from ipywidgets import HTML, Box, Button, HBox, Label, ToggleButton, VBox

from yaniv.bots.play import Bot, play_out_of_turn, take_turn
from yaniv.bots.simple import pairs
from yaniv.engine.game import Game
from yaniv.engine.moves import Call, Cut, Move, Slap, Stand, Throw
from yaniv.engine.story import tell_move, tell_sum, tell_verdict, tell_winners
from yaniv.rules.cards import Card, card_order
from yaniv.rules.throws import IllegalMove
from yaniv.words import SUIT_SYMBOLS, card_name

YOU = 0

STYLE = """<style>
.felt { background: #17603f; border-radius: 14px; padding: 12px; max-width: 520px; }
.felt .widget-label { color: white; height: auto; line-height: 1.4; white-space: normal; }
.felt .widget-button { background: gold; color: black; height: 40px; border-radius: 20px; }
.felt .face { background: ivory; color: black; border-radius: 6px; }
.felt .face { width: 46px; height: 64px; padding: 0; margin: 10px 2px 2px; }
.felt .face { font: bold 18px/64px sans-serif; justify-content: center; }
.felt .face.red { color: #c4202b; }
.felt .face.mod-active { background: gold; transform: translateY(-8px); }
</style>"""


@dataclass
class State:
    """All that the table knows. The widgets only show it."""

    game: Game
    goal: Callable[[Game], str] = lambda game: "The lowest total wins."
    bot: Bot = pairs
    rng: Random = field(default_factory=lambda: Random(1))
    chosen: list[Card] = field(default_factory=list)
    notice: str = ""


def short(card: Card) -> str:
    """A card as it fits on a button: `8♥`."""
    return card.rank + SUIT_SYMBOLS.get(card.suit, "")


def face(widget: Any, card: Card) -> Any:
    """Mark a widget as this card's face, for `STYLE` to find."""
    widget.tooltip = card_name(card)
    widget.add_class("face")
    widget.add_class("red" if card.suit in ("d", "h") else "black")
    return widget


def card_toggle(card: Card, chosen: list[Card]) -> ToggleButton:
    """A card to click. It is in `chosen` for as long as it is pressed."""

    def toggled(change: dict[str, Any]) -> None:
        if change["new"]:
            chosen.append(card)
        else:
            chosen.remove(card)

    toggle = ToggleButton(description=short(card))
    toggle.observe(toggled, names="value")
    return face(toggle, card)


def button(text: str, send: Callable[[str], None]) -> Button:
    """A button that sends its own text."""
    widget = Button(description=text, layout={"width": "auto"})
    widget.on_click(lambda clicked: send(text))
    return widget


def row(widgets: Sequence[Any]) -> HBox:
    """Widgets side by side, on as many lines as they need."""
    return HBox(widgets, layout={"flex_flow": "row wrap"})


def caption(move: Move) -> str:
    """What the button for this move says."""
    match move:
        case Throw(_, take):
            return f"Take the {card_name(take)}" if take else "Draw from the stock"
        case Cut():
            return "Cut in"
        case Slap():
            return "Slap down"
        case Call():
            return "Call Yaniv"
        case Stand():
            return "Stand"
    return "Show"


def your_moves(game: Game) -> dict[str, Move]:
    """Your legal moves by caption. Of several with one caption, the last is kept."""
    return {caption(move): move for move in game.view(YOU).legal_moves()}


def choices(game: Game) -> list[str]:
    """The text of every button that you can press now."""
    if game.turn is None:
        return ["New game" if game.over else "Next round", "Start again"]
    if game.turn != YOU:
        return [*your_moves(game), "Pass"]
    return list(your_moves(game))


def bot_turn(state: State) -> None:
    """The bot whose turn it is plays."""
    game, seat = state.game, state.game.turn
    if seat is not None:
        game.play(seat, take_turn(state.bot, game.view(seat), state.rng))


def run_bots(state: State) -> None:
    """The bots play until you have something to decide."""
    game, seats = state.game, len(state.game.players)
    while True:
        play_out_of_turn(game, [state.bot] * seats, state.rng, range(1, seats))
        if game.turn in (YOU, None) or game.view(YOU).chances:
            return
        bot_turn(state)


def press(state: State, text: str) -> None:
    """Do what the button with this text stands for, and let the bots answer."""
    game = state.game
    match text:
        case "Pass":
            bot_turn(state)
        case "Next round":
            game.deal()
        case "Start again":
            state.game = game.rewound(0, 0)
        case "New game":
            state.game = Game(game.players, game.rules)
            state.game.deal()
        case _:
            move = your_moves(game)[text]
            if isinstance(move, Throw):
                move = Throw(tuple(state.chosen), move.take)
            game.play(YOU, move)
    run_bots(state)


def respond(state: State, text: str) -> None:
    """Press a button, keep any refusal for the player to read, and let go of the cards."""
    try:
        press(state, text)
        state.notice = ""
    except IllegalMove as refusal:
        state.notice = str(refusal)
    state.chosen = []


def news(game: Game) -> list[str]:
    """The latest moves or, once the round is over, how it ended."""
    names = game.players
    if game.turn is not None:
        latest = game.view(YOU).events[-len(names) - 1 :]
        return [str(tell_move(event, names)) for event in latest]
    result = game.results[-1]
    lines = [str(tell_verdict(result, names))]
    for seat, hand in enumerate(result.hands):
        shown = " ".join(map(short, hand)) or "no cards"
        lines.append(f"{names[seat]} had {shown}: {tell_sum(result, seat)}")
    if game.over:
        lines.append(str(tell_winners(game.winners, game.totals, names)))
    return lines


def screen(state: State, send: Callable[[str], None]) -> VBox:
    """New widgets that show the state."""
    game, view = state.game, state.game.view(YOU)
    seats = zip(game.players, view.hand_sizes, game.totals, strict=True)
    hand = sorted(view.hand, key=card_order)
    parts = [
        HTML(STYLE),
        Label(state.goal(game)),
        *[Label(f"{name}: {size} in hand, total {total}") for name, size, total in seats],
        Label("On offer:" if view.offer else "Nothing is on offer."),
        row([face(Label(short(card)), card) for card in view.offer]),
        Label(f"Your hand is worth {view.value}:"),
        row([card_toggle(card, state.chosen) for card in hand]),
        row([button(text, send) for text in choices(game)]),
        *[Label(line) for line in ([state.notice] if state.notice else news(game))],
    ]
    return VBox(parts).add_class("felt")


def discard(widgets: Sequence[Any]) -> None:
    """Close these widgets and all that is in them, so that they take no more clicks or memory."""
    for widget in widgets:
        if isinstance(widget, Box):
            discard(widget.children)
        else:
            widget.style.close()
        widget.layout.close()
        widget.close()


class PlainTable(VBox):
    """A whole game of Yaniv against bots. The state's game has to have been dealt."""

    def __init__(self, state: State) -> None:
        run_bots(state)
        super().__init__([screen(state, self.send)], layout={"min_height": "440px"})
        self.state = state

    @property
    def game(self) -> Game:
        return self.state.game

    def send(self, text: str) -> None:
        try:
            respond(self.state, text)
            old, self.children = self.children, [screen(self.state, self.send)]
            discard(old)
        except Exception as error:
            report = Label(f"Something broke. {type(error).__name__}: {error}")
            self.children = [self.children[0], row([report]).add_class("felt")]
