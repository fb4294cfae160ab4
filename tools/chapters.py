"""Print each chapter's words, cell lengths, drawings and exercises.

python -m tools.chapters
"""

import re
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tools.notebooks import chapters, read_cells


class Shape(NamedTuple):
    """A chapter in numbers. Words are those of the prose; cell lengths are lines of code."""

    words: int
    code_cells: int
    median_lines: float
    longest: int
    drawings: int
    predictions: int
    exercises: int


def count_words(markdown: str) -> int:
    """The words that a reader reads: no link addresses, and no marks on their own.

    >>> count_words("## A turn - see [the deal](02-deal.ipynb)")
    5
    """
    text = re.sub(r"\]\([^)]*\)", "", markdown)
    return sum(any(map(str.isalnum, word)) for word in text.split())


def shape_of(chapter: Path) -> Shape:
    """Measure a chapter. Its closing table does not count as a drawing."""
    cells = read_cells(chapter)
    code = [cell for cell in cells if cell.kind == "code"]
    lengths = [len(cell.source.splitlines()) for cell in code]
    return Shape(
        words=sum(count_words(cell.source) for cell in cells if cell.kind == "markdown"),
        code_cells=len(code),
        median_lines=median(lengths),
        longest=max(lengths),
        drawings=sum(c.outputs.count("image/svg+xml") for c in code if "table" not in c.tags),
        predictions=sum("predict" in cell.tags for cell in code),
        exercises=sum("exercise" in cell.tags for cell in code),
    )


def main() -> None:
    """Print the numbers as a Markdown table."""
    headings = [name.replace("_", " ").capitalize() for name in Shape._fields]
    print(f"| {'Chapter':16} | {' | '.join(headings)} |")
    print(f"|{'-' * 18}|{'|'.join('-' * (len(heading) + 1) + ':' for heading in headings)}|")
    for chapter in chapters():
        numbers = (f"{n:{len(h)}g}" for n, h in zip(shape_of(chapter), headings, strict=True))
        print(f"| {chapter.stem:16} | {' | '.join(numbers)} |")


if __name__ == "__main__":
    main()
