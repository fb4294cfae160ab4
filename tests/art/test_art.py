import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yaniv import CLASSIC, Card, parse_cards
from yaniv.art import back_svg, card_svg, draw, draw_rows, draw_table

NAMES = [
    "<script>alert(1)</script>",
    '"Bo" & \'Cy\' onload="x',
    "Ann\nBerg",
    "\u202eשלום",
    "W" * 500,
    "\x00\ud800\uffff",
]
SHAPES = {"svg", "g", "rect", "path", "circle", "ellipse", "text"}


def parsed(svg):
    """The picture's tree, once it is known to be valid XML that holds only shapes."""
    tree = ElementTree.fromstring(svg.encode("utf-8"))
    for element in tree.iter():
        assert element.tag.split("}")[1] in SHAPES
        assert not [key for key in element.attrib if key == "id" or key.startswith("on")]
    return tree


def texts(picture):
    return [each.text or "" for each in parsed(picture.svg).findall(".//{*}text")]


def test_every_card_has_its_own_shapes_even_without_colour():
    cards = set(CLASSIC.new_deck())
    outlines = {
        tuple(path.get("d") for path in parsed(card_svg(card)).findall("{*}path")) for card in cards
    }
    assert len(outlines) == len(cards) == 53


def test_cards_are_small_and_need_no_font():
    for svg in [back_svg(), *map(card_svg, CLASSIC.new_deck())]:
        assert parsed(svg).get("viewBox") == "0 0 60 84"
        assert svg.isascii() and "<text" not in svg and len(svg) < 1400


def test_a_readers_own_card_is_written_out():
    assert texts(draw([Card(11, "<"), Card("Z", "h")])) == ["11", "<", "Z"]


def test_cards_may_be_given_in_any_form():
    assert draw("8h 10s Jk") == draw(parse_cards("8h 10s Jk")) == draw(iter(["8h", "10s", "Jk"]))
    assert draw("8h 9s", marked=Card("8", "h")) == draw("8h 9s", marked="8h") != draw("8h 9s")


def test_something_that_is_no_card_is_named():
    with pytest.raises(TypeError, match="Cannot draw 8"):
        draw([8, 9, 10])


def test_the_description_tells_what_is_drawn():
    picture = draw_rows({"Pile": "", "You": "As Kd", "Bo": 1}, marked="Kd", caption="Now what?")
    assert repr(picture) == (
        "Pile: no cards. You: ace of spades and king of diamonds (marked). "
        "Bo: 1 card face down. Now what?"
    )
    assert parsed(picture._repr_svg_()).get("aria-label") == repr(picture)


@pytest.mark.parametrize("count", [1, 6, 7, 13, 14, 54])
def test_a_row_fits_a_phone_and_hides_no_index(count):
    tree = parsed(draw(CLASSIC.new_deck()[:count]).svg)
    spots = [tuple(map(int, re.findall(r"\d+", g.get("transform")))) for g in tree.findall("{*}g")]
    width, height = int(tree.get("width")), int(tree.get("height"))
    assert len(spots) == count and width <= 408
    for i, (x, y) in enumerate(spots):
        assert x + 60 <= width and y + 84 <= height
        assert all(left - x >= 25 or top - y >= 84 for left, top in spots[i + 1 :])


@pytest.mark.parametrize("name", NAMES, ids=range(len(NAMES)))
def test_a_name_stays_one_short_line_of_text(name):
    rows = draw_rows({name: "8h"}, caption=name)
    table = draw_table([(name, "8h"), (name, 3)], turn=1, caption=name)
    for line in texts(rows) + texts(table):
        assert len(line) < 40 and line.isprintable()


def test_markup_in_a_name_can_be_read():
    assert texts(draw_rows({'<b>"Bo" & Cy</b>': 1})) == ['<b>"Bo" & Cy</b>']


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(st.text(st.characters()), st.integers(1, 25), st.integers(0, 20))
def test_any_table_is_a_valid_picture(text, seats, cards):
    hand = CLASSIC.new_deck()[:cards]
    picture = draw_table([(text, hand)] + [(text, cards)] * seats, pile=hand, caption=text)
    assert int(parsed(picture.svg).get("height")) < 700


def test_seats_that_do_not_fit_are_counted():
    picture = draw_table([("You", "8h")] + [(f"P{n}", 7) for n in range(19)])
    assert texts(picture) == [*(f"P{n}" for n in range(7)), "+12", "You"]
    assert "P18: 7 cards face down" in picture.text


def test_every_card_on_offer_shows_on_the_pile():
    picture = draw_table([("You", "")], pile="Kd 2h 3h 4h 5h 6h", offer="2h 6h")
    assert "2 of hearts (on offer), 3 of hearts" in picture.text
    assert "6 of hearts (on offer)" in picture.text
    assert "king" not in picture.text


def test_a_heading_that_is_a_sentence_gets_no_colon():
    assert repr(draw_rows({"Do you call?": "2c"})).startswith("Do you call? ")
