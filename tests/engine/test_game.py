"""A game from deal to deal, and what it refuses to be set up with."""

import pytest

from tests.engine.games import NAMES, all_cards_are_there, position
from yaniv import CLASSIC, HOUSE, Call, Game, IllegalMove, Throw, parse_cards, write_record
from yaniv.rules.limits import BadSetup

TWO = NAMES[:2]


@pytest.mark.parametrize(
    ("rules", "seats", "hand", "stock", "up"),
    [(HOUSE, 2, 7, 38, 0), (HOUSE, 6, 7, 10, 0), (HOUSE, 7, 7, 55, 0), (CLASSIC, 2, 5, 43, 1)],
)
def test_the_deal(rules, seats, hand, stock, up):
    game = Game(NAMES[:seats], rules, seed=1)
    game.deal()
    view = game.view(0)
    assert (view.hand_sizes, view.stock_size, len(view.offer)) == ((hand,) * seats, stock, up)
    assert all_cards_are_there(game)


def test_a_game_without_a_seed_picks_one_that_repeats_it():
    game = Game(TWO)
    twin = Game(TWO, seed=game.seed)
    game.deal()
    twin.deal()
    assert write_record(game) == write_record(twin)
    assert len({Game(TWO).seed for _ in range(3)}) > 1


@pytest.mark.parametrize(
    ("hands", "opener"),
    [
        (("2c", "5c", "9c"), 0),
        (("2d", "5c", "2c"), 2),
        (("5d", "5c", "9c"), 0),
        (("9d", "5c", "9c"), 1),
    ],
)
def test_the_lowest_hand_opens_the_next_round(hands, opener):
    game = position(*hands, header="first 2; last-lap no", moves="2 calls")
    game.deal()
    assert game.turn == opener


def test_halving_comes_before_the_limit():
    game = position("2c", "8h", header="totals 0 92; limit 95; last-lap no", moves="1 calls")
    assert (game.totals, game.over, game.winners) == ((0, 50), False, [])


def test_equal_lowest_totals_share_the_win_and_nothing_more_is_dealt():
    game = position("2c", "8h", "9h", header="totals 9 1 99; last-lap no", moves="1 calls")
    assert game.winners == [0, 1]
    with pytest.raises(IllegalMove, match="The game is over"):
        game.deal()


def test_there_is_no_move_before_the_deal_and_no_deal_during_a_round():
    game = Game(TWO)
    with pytest.raises(IllegalMove, match="No cards have been dealt"):
        game.play(0, Call())
    game.deal()
    with pytest.raises(IllegalMove, match="has not ended"):
        game.deal()


def test_going_back_draws_the_same_card_whatever_is_thrown():
    game = position("8h Kd", "2c", moves="1 throws 8h draws 9c")
    back = game.rewound(0, 0)
    back.play(0, Throw(parse_cards("Kd")))
    assert back.view(0).hand == parse_cards("8h 9c")


@pytest.mark.parametrize(("index", "moves"), [(1, 0), (-1, 0), (0, 1), (0, -1)])
def test_going_back_to_a_moment_that_never_was(index, moves):
    with pytest.raises(IndexError):
        position("8h", "2c").rewound(index, moves)


@pytest.mark.parametrize(
    ("players", "options", "reason"),
    [
        ("Ann", {}, "a list of names"),
        (["Ann"], {}, "^A game needs at least two players"),
        (["Ann"] * 101, {}, "^A table seats at most 100"),
        (["Ann", " \n"], {}, "needs a name"),
        (["Ann", 7], {}, "has to be text, not 7"),
        (TWO, {"seed": "x"}, "A seed has to be"),
        (TWO, {"seed": 10**30}, "A seed has to be"),
        (TWO, {"first": 2}, "no such seat"),
        (TWO, {"totals": [1]}, "one whole number"),
        (TWO, {"totals": [1, 2.5]}, "one whole number"),
        (TWO, {"totals": [1, -(10**30)]}, "at most 30 digits"),
        (TWO, {"rules": HOUSE.replace(hand_size=26, decks=1)}, "52 cards are too few"),
        (TWO, {"rules": HOUSE.replace(hand_size=800)}, "31 decks"),
        (TWO, {"rules": HOUSE.replace(new_deck=list)}, "no cards"),
    ],
)
def test_a_bad_table_is_refused(players, options, reason):
    with pytest.raises(BadSetup, match=reason):
        Game(players, **options)


@pytest.mark.parametrize("seat", [-1, 2, "Ann", None])
def test_a_seat_that_the_table_lacks_is_refused(seat):
    with pytest.raises(BadSetup, match="no such seat"):
        position("8h", "2c").view(seat)


@pytest.mark.parametrize(
    ("hands", "reason"),
    [
        (["8h"], "2 players but 1 hands"),
        (["8h", "8h"], "once too often"),
        (["8h", "Jk"], "without"),
    ],
)
def test_a_bad_position_is_refused_and_nothing_is_dealt(hands, reason):
    game = Game(TWO)
    with pytest.raises(BadSetup, match=reason):
        game.deal([parse_cards(hand) for hand in hands])
    assert (game.round, game.logs) == (None, [])
