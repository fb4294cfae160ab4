"""The words in the book's drawings, as a browser sets them."""

import json

import pytest

from tools.notebooks import notebooks

# DejaVu Sans is the widest font that a browser is likely to pick for them.
SPILLS = """(drawing) => {
  document.body.innerHTML = drawing;
  const svg = document.querySelector("svg");
  svg.style.fontFamily = "DejaVu Sans, sans-serif";
  const frame = svg.getBoundingClientRect();
  return [...svg.querySelectorAll("text")].filter((text) => {
    const { left, right, width } = text.getBoundingClientRect();
    const spills = width > 0 && (left < frame.left + 2 || right > frame.right - 2);
    return spills || text.textContent.endsWith("…");
  }).map((text) => text.textContent);
}"""


@pytest.mark.parametrize("path", notebooks(), ids=lambda path: path.stem)
def test_no_words_are_cut_off(new_page, path):
    page, cells = new_page(), json.loads(path.read_text(encoding="utf-8"))["cells"]
    shown = [output.get("data", {}) for cell in cells for output in cell.get("outputs", ())]
    drawings = ["".join(data["image/svg+xml"]) for data in shown if "image/svg+xml" in data]
    assert drawings
    assert [words for drawing in drawings for words in page.evaluate(SPILLS, drawing)] == []
