"""What every notebook, and every chapter, has to look like as it is stored."""

import re

import pytest

from tools.chapters import shape_of
from tools.notebooks import BOOK, chapters, lesson_key, notebooks, read_cells
from yaniv.learn.lesson import lesson_keys

each_notebook = pytest.mark.parametrize("path", notebooks(), ids=lambda path: path.stem)
each_chapter = pytest.mark.parametrize("path", chapters(), ids=lambda path: path.stem)


def code_cells(path):
    return [cell for cell in read_cells(path) if cell.kind == "code"]


def prose(path):
    return "\n\n".join(cell.source for cell in read_cells(path) if cell.kind == "markdown")


def test_no_chapter_is_missing_and_each_has_a_lesson():
    numbers = [int(path.stem[:2]) for path in chapters()]
    assert numbers == list(range(1, max(12, len(numbers)) + 1))
    assert sorted(map(lesson_key, chapters())) == sorted(lesson_keys())


@each_notebook
def test_every_cell_has_run_cleanly_and_left_no_bitmap(path):
    unwanted = {"image/png", "image/jpeg", "error", "stderr"}
    for cell in code_cells(path):
        assert cell.ran, cell.source
        assert not unwanted.intersection(cell.outputs), cell.source
    assert "widget-view" not in path.read_text(encoding="utf-8"), "run: python tasks.py sync"


@each_notebook
def test_prose_is_plain_markdown_with_links_that_lead_somewhere(path):
    text = prose(path)
    assert not re.findall(r"^(?:```|:::)\{.*|\{[a-z]+\}`", text, re.MULTILINE)
    for target in re.findall(r"\]\((?!https?:)([^)#]+)[^)]*\)", text):
        assert (BOOK / target).exists(), target


@each_chapter
def test_length(path):
    shape = shape_of(path)
    assert 1500 <= shape.words <= 2500
    assert shape.median_lines <= 8
    assert shape.longest <= 25


@each_chapter
def test_there_is_enough_to_look_at_and_to_do(path):
    shape = shape_of(path)
    assert shape.drawings >= 3
    assert shape.predictions >= 1
    assert shape.exercises >= 2


@each_chapter
def test_it_starts_with_one_set_up_cell_and_ends_with_one_table(path):
    first, *middle, last = code_cells(path)
    assert "setup" in first.tags
    assert f'open_lesson("{lesson_key(path)}")' in first.source
    assert "table" in last.tags
    assert "image/svg+xml" in last.outputs
    assert not [cell for cell in middle if {"setup", "table"}.intersection(cell.tags)]


@each_chapter
def test_predictions_and_exercises_are_tagged(path):
    for cell in code_cells(path):
        assert ("lesson.predict(" in cell.source) == ("predict" in cell.tags), cell.source
        assert ("lesson.check(" in cell.source) == ("exercise" in cell.tags), cell.source


@each_chapter
def test_voice(path):
    text = prose(path)
    assert text.startswith("# ")
    assert not re.findall(r"(?i)\bsimply\b|in this chapter,? (?:we|you) will", text)
    assert not re.findall("[\U0001f300-\U0001faff]", text)
