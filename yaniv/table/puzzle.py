"""A chapter's closing table: a chosen position, the rules met so far, and a goal."""

import pkgutil
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module

from yaniv.bots.play import Bot
from yaniv.engine.game import Game
from yaniv.engine.moves import Move
from yaniv.engine.record import read_record
from yaniv.rules.cards import Cards, parse_cards
from yaniv.rules.house import HOUSE, Rules
from yaniv.table import puzzles
from yaniv.words import Phrase, Refusal

# A whole game, in the order in which the chapters teach it.
GAME = ("throw", "take", "cut_in", "slap_down", "call", "score", "undo", "hint")
# For the chapters that come before a turn: choose cards and have them checked, and deal again.
FEATURES = ("pick", "deal", *GAME)

Text = str | Phrase


def up_to(feature: str) -> tuple[str, ...]:
    """The parts of the game as far as this one.

    >>> up_to("take")
    ('throw', 'take')
    """
    return GAME[: GAME.index(feature) + 1]


def moves_of(game: Game, seat: int = 0) -> list[Move]:
    """A seat's moves in the current round, those of the position included."""
    return [event.move for event in game.logs[-1].events if event.seat == seat]


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """A position to play from. The reader has `seat`, and bots have the others.

    `met` and then `failed` are asked after every move, a bot's too, until one says yes. They get
    the game under the reader's rules, so they should ask `game.rules` and not assume the book's.
    """

    position: str  # a record; with no `round` in it, the cards are dealt by its seed
    goal: Text  # one line
    praise: Text | Callable[[Game], Text]  # shown when the goal is met
    met: Callable[[Game], bool] = lambda game: False
    failed: Callable[[Game], bool] = lambda game: False
    missed: Text | Callable[[Game], Text] = ""  # shown when it has failed
    picked: Callable[[Game, Cards], bool] | None = None  # with "pick": do these cards meet it?
    draws: str = ""  # what the stock gives next, to whoever draws, such as "8d Kc"
    features: Collection[str] = GAME
    bots: Sequence[str | Bot] = ("greedy",)  # for the other seats in order; the last one repeats
    settings: Mapping[str, object] = field(default_factory=dict)  # forced on any rules
    rules: Rules = HOUSE  # what is played when the reader passes none
    seat: int = 0
    goes_on: bool = True  # offer to play on once the goal is met or missed

    def __post_init__(self) -> None:
        if unknown := set(self.features) - set(FEATURES):
            raise ValueError(f"No such features: {sorted(unknown)}. Choose from {FEATURES}.")
        if ("pick" in self.features) != (self.picked is not None):
            raise ValueError('The feature "pick" and the function `picked` go together.')

    def rules_for(self, rules: Rules | None = None) -> Rules:
        """The reader's rules with this puzzle's settings, and without what has not been met."""
        off = {name: False for name in ("cut_in", "slap_down") if name not in self.features}
        return (rules or self.rules).replace(**{**off, **self.settings})

    def start(self, rules: Rules | None = None, *, deals: int = 0) -> Game:
        """The position under these rules, after the reader has dealt again `deals` times.

        The position gives the players, totals, seed, hands and moves; settings come from the
        rules. Where the reader's rules refuse a move of the position, play starts before that
        move, and where their deck lacks its cards, from a deal of their own.
        """
        written = read_record(self.position, self.rules_for())
        game = Game(
            written.players,
            self.rules_for(rules),
            seed=written.seed + deals,
            totals=written.start,
            first=written.first,
        )
        try:
            for log in [] if deals else written.logs:
                planned = parse_cards(self.draws) if log is written.logs[-1] else ()
                game.deal(log.hands, up=log.up, draws=(*log.drawn, *planned))
                for seat, move, drawn in log.plays():
                    game.play(seat, move, drawn)
        except Refusal:
            pass
        if game.round is None:
            game.deal(draws=parse_cards(self.draws))
        return game


def puzzle_keys() -> list[str]:
    """The name of every puzzle."""
    return sorted(module.name for module in pkgutil.iter_modules(puzzles.__path__))


def find_puzzle(key: str) -> Puzzle:
    """The puzzle in `yaniv/table/puzzles/KEY.py`."""
    if key not in puzzle_keys():
        raise ValueError(f"There is no puzzle {key!r}. Choose from: {', '.join(puzzle_keys())}.")
    puzzle: Puzzle = import_module(f"{puzzles.__name__}.{key}").PUZZLE
    return puzzle
