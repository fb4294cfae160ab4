"""The stock-widget table, clicked through its widgets with no browser."""

from random import Random

import pytest
from ipywidgets import Button, Label, ToggleButton
from ipywidgets.widgets import widget as widget_module

from yaniv import CLASSIC, HOUSE, Game, parse_cards, read_record, write_record
from yaniv.table.plain import PlainTable, State, short
from yaniv.table.puzzles.table import PRAISE, PUZZLE, goal


def parts(widget, kind):
    found = [widget] if isinstance(widget, kind) else []
    return found + [
        each for child in getattr(widget, "children", ()) for each in parts(child, kind)
    ]


def buttons(table):
    return {button.description: button for button in parts(table, Button)}


def text(table):
    return "\n".join(label.value for label in parts(table, Label))


def choose(table, cards):
    for card in cards:
        toggles = parts(table, ToggleButton)
        next(t for t in toggles if t.description == short(card) and not t.value).value = True


def throw(table, cards, press="Draw from the stock"):
    choose(table, parse_cards(cards))
    buttons(table)[press].click()


def table_at(*hands, draws="", names=("You", "Bo", "Cy"), rules=HOUSE):
    game = Game(names[: len(hands)], rules, seed=1)
    game.deal([parse_cards(hand) for hand in hands], draws=parse_cards(draws))
    return PlainTable(State(game))


@pytest.mark.parametrize(
    ("rules", "players", "first"), [(HOUSE, 2, 0), (HOUSE, 4, 2), (HOUSE, 8, 0), (CLASSIC, 3, 1)]
)
def test_a_whole_game_by_any_of_its_buttons(rules, players, first):
    names = ["You", *(f"Bot {seat}" for seat in range(1, players))]
    game = Game(names, rules.replace(limit=40), seed=players, first=first)
    game.deal()
    table, rng = PlainTable(State(game)), Random(0)
    while not game.over:
        choice = rng.choice([each for each in buttons(table) if each != "Start again"])
        if choice.startswith(("Draw", "Take")):
            choose(table, [max(game.view(0).hand, key=rules.card_value)])
        buttons(table)[choice].click()
        assert not table.state.notice
    assert "won the game" in text(table) or "shared the win" in text(table)
    assert read_record(write_record(game)).totals == game.totals
    buttons(table)["New game"].click()
    assert (table.game.results, table.game.rules) == ([], game.rules)


def test_the_goal_is_confirmed_and_the_position_can_be_tried_again():
    table = PlainTable(State(PUZZLE.start(), goal))
    opening = text(table)
    throw(table, "Kh Ks")
    throw(table, "9d")
    assert list(buttons(table)) == ["Slap down", "Pass"]
    buttons(table)["Slap down"].click()
    throw(table, "7h")
    buttons(table)["Call Yaniv"].click()
    assert PRAISE not in text(table)
    buttons(table)["Show"].click()
    assert PRAISE in text(table)
    assert "You had 3♣ A♠ 2♣: 0 + 0 = 0" in text(table)
    buttons(table)["Start again"].click()
    assert text(table) == opening


def test_the_bots_wait_for_a_cut_in_until_it_is_made_or_passed():
    for choice, left in (("Cut in", "2c 3d"), ("Pass", "8c 8d 2c 3d")):
        table = table_at("Kd 8c 8d 2c", "8h 8s 9c", "Qs Jd", draws="3d 5s 6s")
        throw(table, "Kd")
        assert list(buttons(table)) == ["Cut in", "Pass"]
        buttons(table)[choice].click()
        assert (table.game.turn, table.game.view(0).hand) == (0, parse_cards(left))


def test_a_refusal_is_shown_and_changes_nothing():
    table = table_at("Kd 8c", "9h 4s")
    throw(table, "Kd 8c")
    assert "You cannot throw the king of diamonds and the 8 of clubs together" in text(table)
    assert table.game.view(0).events == ()
    throw(table, "Kd")
    assert "You threw K♦" in text(table)


def test_a_card_that_is_let_go_is_not_thrown():
    table = table_at("Kd 8c", "9h 4s")
    choose(table, parse_cards("8c"))
    parts(table, ToggleButton)[0].value = False
    throw(table, "Kd")
    assert table.game.view(0).events[0].move.cards == parse_cards("Kd")


def test_an_error_in_a_rule_is_shown_and_the_table_goes_on():
    rules = HOUSE.replace(lay_out=lambda cards: cards if cards[0].rank != "K" else 1 / 0)
    table = table_at("Kd 8c", "9h 4s", rules=rules)
    throw(table, "Kd")
    assert "Something broke. ZeroDivisionError" in text(table)
    parts(table, ToggleButton)[-1].value = False
    throw(table, "8c")
    assert "You threw 8♣" in text(table)
    assert "Something broke" not in text(table)


def test_an_error_while_the_screen_is_made_is_shown():
    game = table_at("Kd 8c", "9h 4s").game
    table = PlainTable(State(game, goal=lambda game: str(1 / (not game.view(0).events))))
    throw(table, "Kd")
    assert "Something broke. ZeroDivisionError" in text(table)


def test_no_widget_holds_a_hidden_card():
    table = table_at("Kd 8c", "9h 4s Qc", draws="2d 5s")
    throw(table, "Kd")
    shown = str([each.get_state() for each in parts(table, (Label, Button, ToggleButton))])
    assert "Q♣" in shown
    assert not [card for card in ("9♥", "4♠", "5♠", "9 of hearts") if card in shown]


def test_old_screens_are_closed():
    table = table_at("Kd 8c", "9h 4s")
    old, before = buttons(table)["Draw from the stock"], set(widget_module._instances)
    counts = []
    for _ in range(3):
        buttons(table)["Draw from the stock"].click()
        counts.append(len(set(widget_module._instances) - before))
    assert old.comm is None
    assert len(set(counts)) == 1


def test_two_tables_keep_apart():
    one, other = (PlainTable(State(PUZZLE.start())) for _ in range(2))
    opening = text(other)
    choose(other, parse_cards("9d"))
    throw(one, "Kh Ks")
    assert (text(other), other.state.chosen) == (opening, list(parse_cards("9d")))
