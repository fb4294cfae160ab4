"""The picture of error bars says what the numbers say."""

from xml.etree import ElementTree

import pytest

from yaniv.learn.plot import error_bars


def shapes(picture, tag):
    return list(ElementTree.fromstring(picture.svg).iter(f"{{http://www.w3.org/2000/svg}}{tag}"))


def test_dot_bar_and_line_stand_over_their_numbers():
    picture = error_bars("Wins", {"Ann": (0.6, 0.4, 0.8)}, line=0.5)
    at = {text.text: text.get("x") for text in shapes(picture, "text")}
    _scale, line, bar = (path.get("d") for path in shapes(picture, "path"))
    assert shapes(picture, "circle")[0].get("cx") == at["60%"]
    assert line.startswith(f"M{at['50%']} ")
    assert bar.startswith(f"M{at['40%']} ")
    assert f"H{at['80%']}m" in bar


@pytest.mark.parametrize("row", [(0, 0, 0), (1, 1, 1), (0.5, -0.1, 1.2), (-3e6, -4e6, 1e-9)])
def test_any_numbers_stay_inside_the_picture(row):
    picture = error_bars("Wins", {"Ann": row})
    assert 0 < int(shapes(picture, "circle")[0].get("cx")) < 380
    assert 2 <= len(shapes(picture, "text")) - 2 <= 6


def test_a_name_stays_text():
    picture = error_bars('<"&', {"<b>\n": (0.5, 0.4, 0.6)})
    assert [text.text for text in shapes(picture, "text")][:2] == ['<"&', "<b>: 50%"]


@pytest.mark.parametrize("rows", [{}, [(1, 0, 2)], {"a": 0.5}, {"a": (1, 2)}, {"a": (1, "", 2)}])
def test_other_things_are_refused(rows):
    with pytest.raises(ValueError, match=r"\(value, low, high\)"):
        error_bars("Wins", rows)
