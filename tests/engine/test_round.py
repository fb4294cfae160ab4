"""What each move does to a round."""

import pytest

from tests.engine.games import all_cards_are_there, card, position, snapshot
from yaniv import HOUSE, Call, Cut, Game, Show, Slap, Stand, Throw, parse_cards
from yaniv.engine.moves import Event


def test_a_drawn_card_joins_the_hand_and_the_throw_is_on_offer():
    game = position("8h 8s 2c", "Kd", moves="1 throws 8h 8s draws 5d")
    view = game.view(0)
    assert (view.hand, view.value) == (parse_cards("2c 5d"), 7)
    assert view.pile == view.offer == parse_cards("8h 8s")
    assert (view.turn, view.stock_size, view.hand_sizes) == (1, 47, (2, 1))
    assert view.events == (Event(0, Throw(parse_cards("8h 8s")), reshuffled=False),)


def test_a_taken_card_leaves_the_pile_and_the_rest_is_buried():
    moves = "1 throws Qc draws 4c; 2 throws 8h 8s 8d draws 5d; 1 throws Kd takes 8s"
    view = position("Qc Kd", "8h 8s 8d", moves=moves).view(0)
    assert view.hand == parse_cards("4c 8s")
    assert (view.pile, view.offer) == (parse_cards("Qc 8h 8d Kd"), parse_cards("Kd"))


def test_cards_laid_out_of_turn_are_on_offer_and_the_turn_stays():
    game = position("8h 8s", "Kd", "8c 2c", moves="1 throws 8h 8s draws 8d; 1 slaps 8d; 3 cuts 8c")
    view = game.view(1)
    assert view.offer == view.pile == parse_cards("8h 8s 8d 8c")
    assert (view.turn, view.hand_sizes) == (1, (0, 1, 1))
    assert [event.reshuffled for event in view.events] == [False] * 3


def test_a_cut_in_by_another_player_leaves_the_slap_down_open():
    game = position("8h 8s", "8c 8d", header="decks 2", moves="1 throws 8h 8s draws 8d")
    game.play(1, Cut(parse_cards("8c 8d")))
    assert game.view(0).chances == (Slap(card("8d")),)


def test_the_throwers_own_cut_in_ends_the_slap_down():
    moves = "1 throws 8h 8s 8c draws 8h; 1 cuts 8d"
    game = position("8h 8s 8c 8d", "Kd", header="decks 2", moves=moves)
    assert game.view(0).chances == ()


def test_a_slap_down_is_made_once_even_with_a_twin_in_the_hand():
    game = position("8h 8d", "Kd", header="decks 2", moves="1 throws 8h draws 8d; 1 slaps 8d")
    assert game.view(0).hand == parse_cards("8d")
    assert game.view(0).chances == ()


@pytest.mark.parametrize("next_move", ["2 calls", "2 throws 2c takes 8h", "2 throws 2c draws 3c"])
def test_the_next_move_ends_the_chances(next_move):
    hands, first = ("8h 8s 8c", "2c", "Kd"), "1 throws 8h 8s draws 8d"
    assert position(*hands, moves=first).view(0).chances == (
        Cut(parse_cards("8c 8d")),
        Slap(card("8d")),
    )
    assert position(*hands, moves=f"{first}; {next_move}").view(0).chances == ()


def test_cut_ins_are_listed_smallest_first():
    game = position("8h 8s 8c", "8d 8h 8s", header="decks 2", moves="1 throws 8h 8s 8c draws 2c")
    assert [len(move.cards) for move in game.view(1).chances] == [1, 1, 1, 2, 2, 2, 3]


def test_a_call_leaves_the_throw_on_offer():
    game = position("8h Kd", "2c", moves="1 throws 8h draws 3c; 2 calls")
    view = game.view(0)
    assert (view.offer, view.caller, view.turn) == (parse_cards("8h"), 1, 0)


def test_the_caller_may_cut_in_after_the_final_throw_and_then_shows():
    game = position("2c 2d", "2h 2s", moves="1 calls; 2 throws 2h 2s draws Ac")
    assert game.view(0).legal_moves() == [Cut(parse_cards("2c 2d")), Show()]
    game.play(0, Show())
    assert [game.view(seat).legal_moves() for seat in (0, 1)] == [[], []]
    assert (game.turn, game.view(0).turn, game.view(0).caller) == (None, None, 0)


def test_nothing_can_be_laid_once_a_call_has_ended_the_round():
    game = position("8h", "2c", header="last-lap no", moves="1 throws 8h draws 8d; 2 calls")
    assert (game.view(0).chances, game.view(0).caller) == ((), 1)
    assert (game.round.fresh, game.round.drew) == (False, None)


def test_an_empty_hand_has_to_call_and_in_a_last_lap_stands():
    emptied = "1 throws 8h draws 8d; 1 slaps 8d; 2 throws Kd draws 2c"
    hands = ("8h", "Kd", "3c")
    game = position(*hands, moves=f"{emptied}; 3 throws 3c draws 4c")
    assert game.view(0).legal_moves() == [Call()]
    assert position(*hands, moves=f"{emptied}; 3 calls").view(0).legal_moves() == [Stand()]


def test_an_empty_stock_is_refilled_from_beneath_the_throw_just_made():
    game = Game(["Ann", "Bo"], HOUSE.replace(hand_size=25, decks=1), seed=1)
    game.deal()
    thrown = []
    for _ in range(3):
        thrown.append(game.view(game.turn).hand[0])
        game.play(game.turn, Throw((thrown[-1],)))
    view = game.view(0)
    assert view.pile == (thrown[2],)
    assert {view.hand[-1], *game.round.stock.cards} == set(thrown[:2])
    assert [event.reshuffled for event in view.events] == [False, False, True]
    game.play(1, Throw(game.view(1).hand[:1]))
    game.play(0, Throw(game.view(0).hand[:1], take=game.view(0).offer[0]))
    assert (game.view(0).stock_size, game.view(0).events[-1].reshuffled) == (0, False)
    assert all_cards_are_there(game)


def test_a_run_lies_in_order_and_only_its_ends_are_on_offer():
    game = position("6h Jk 4h", "Kd", header="rules classic", moves="1 throws 6h Jk 4h draws 2c")
    assert game.view(1).pile == parse_cards("4h Jk 6h")
    assert game.view(1).offer == parse_cards("4h 6h")


def test_nobody_cuts_in_on_a_card_that_was_turned_up():
    game = position("9c 9d 9h", "Kd", moves="up 9s")
    assert (game.view(0).offer, game.view(0).chances) == (parse_cards("9s"), ())


def test_a_rule_of_ones_own_decides_who_is_next():
    backwards = HOUSE.replace(next_seat=lambda seat, players: (seat - 1) % players)
    moves = "1 throws Kc draws 9c; 3 calls"
    assert position("Kc", "Kd", "2c", moves=moves, rules=backwards).turn == 1


@pytest.mark.parametrize(
    ("function", "move"),
    [
        ("lay_out", Throw(parse_cards("2c"))),
        ("next_seat", Throw(parse_cards("2c"))),
        ("next_seat", Call()),
        ("new_total", Call()),
    ],
)
def test_a_rule_function_that_raises_leaves_the_round_as_it_was(function, move):
    rules = HOUSE.replace(last_lap=function != "new_total", **{function: lambda *_: 1 / 0})
    game = position("2c", "Kd", rules=rules)
    before = snapshot(game)
    with pytest.raises(ZeroDivisionError):
        game.play(0, move)
    assert snapshot(game) == before
