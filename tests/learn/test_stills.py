"""Pictures of stock widgets."""

from xml.etree import ElementTree

from ipywidgets import Button, HBox, Label, VBox

from yaniv.learn.stills import still
from yaniv.table.plain import PlainTable, State
from yaniv.table.puzzles.table import PUZZLE


def words(picture):
    return [each.text for each in ElementTree.fromstring(picture.svg).iter() if each.text]


def test_a_table_is_drawn_with_its_cards_and_buttons():
    picture = still(PlainTable(State(PUZZLE.start())))
    assert words(picture)[-6:] == ["A♠", "3♣", "9♦", "K♥", "K♠", "Draw from the stock"]
    assert "[K♠] [Draw from the stock]" in picture.text
    assert "style" not in picture.text


def test_text_stays_text():
    markup = '<b a="1">&'
    assert words(still(VBox([Label(markup), Button(description=markup)]))) == [markup, markup]


def test_a_long_row_wraps():
    def height(count):
        row = HBox([Button(description="Stand") for _ in range(count)])
        return int(ElementTree.fromstring(still(row).svg).get("height"))

    assert height(1) == height(3) < height(9)
