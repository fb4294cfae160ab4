"""The rule card, as built and as printed."""

import io
import unicodedata

import pytest
from pypdf import PdfReader

from tests.browser.driving import axe_violations

STATED = [1, 2, 6, 7, 10, 13, 16, 17, 19, 20, 21, 22, 24, 26]


@pytest.mark.parametrize(
    ("name", "last_rule", "classic"),
    [
        ("rule-card", "If several have least, they all win.", "Classic rules"),
        ("rule-card-sv", "Har flera lägst summa delar de segern.", "Klassiska regler"),
    ],
    ids=["en", "sv"],
)
def test_the_whole_card_prints_on_one_page(visit, name, last_rule, classic):
    page = visit(name, color_scheme="dark").page
    assert classic in page.locator("article").inner_text()
    for paper, width in (("A4", 595), ("Letter", 612)):
        (sheet,) = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
        assert sheet.mediabox.width == pytest.approx(width, abs=2)
        text = " ".join(unicodedata.normalize("NFKC", sheet.extract_text()).split())
        assert last_rule in text and "adventures.of.mathilda" in text
        assert classic not in text
    page.emulate_media(media="print")
    assert axe_violations(page, ".rule-card") == []


@pytest.mark.parametrize("name", ["rule-card", "rule-card-sv"])
def test_the_blogs_rules_stand_apart_from_our_rulings(visit, name):
    page = visit(name, width=360).page
    numbers = "(rules) => rules.map((rule) => rule.value)"
    assert page.locator(".rule-card-stated li").evaluate_all(numbers) == STATED
    rulings = page.locator(".rule-card-rulings li").evaluate_all(numbers)
    assert sorted(STATED + rulings) == list(range(1, 28))
    assert axe_violations(page, ".rule-card") == []
