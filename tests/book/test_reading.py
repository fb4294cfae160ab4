"""Each chapter, worked through from top to bottom."""

import re
import sys
from contextlib import chdir
from types import SimpleNamespace

import pytest

from tests.book.reader import Reader
from tools.notebooks import chapters
from yaniv.learn.exercise import tidy

EDITED = [path for path in chapters() if int(path.stem[:2]) <= 6 or Reader(path).lesson.edits]


def shown(reader, source):
    """What a cell shows, without any timings."""
    value = reader.run(source)
    text = reader.printed + ("" if value is None else repr(value))
    return re.sub(r"\d+\.\d+", "", text) if re.search(r"\d ?m?s\b", text) else text


def outcome(reader, code):
    """What a prediction's code gives: its value, what it prints, or the name of its exception."""
    try:
        value = reader.run(code)
    except Exception as error:
        return type(error).__name__
    return reader.printed.strip() if value is None and reader.printed else repr(value)


@pytest.fixture(scope="module", params=chapters(), ids=lambda path: path.stem)
def read(request, tmp_path_factory):
    """A chapter that has been run once, with notes of what happened on the way."""
    reader = Reader(request.param)
    notes = SimpleNamespace(reader=reader, unsteady=[], outcomes={}, starters={}, solutions={})
    predictions = {prediction.name: prediction for prediction in reader.lesson.predictions}
    exercises = {exercise.name: exercise for exercise in reader.lesson.exercises}
    with chdir(tmp_path_factory.mktemp("any folder")):
        for cell in reader.cells:
            first = shown(reader, cell.source)
            if "slow" not in cell.tags and (again := shown(reader, cell.source)) != first:
                notes.unsteady.append((cell.source, first, again))
            for name in re.findall(r'lesson\.predict\("(\w+)"\)', cell.source):
                code = predictions[name].code
                notes.outcomes[name] = outcome(reader.fork(), code) if code else None
            for name in re.findall(r"lesson\.check\((\w+)\)", cell.source):
                notes.starters[name] = first
                solved = f"{tidy(exercises[name].solution)}\nlesson.check({name})"
                notes.solutions[name] = repr(reader.fork().run(solved))
        yield notes


def test_any_cell_can_be_run_twice(read):
    assert read.unsteady == []


def test_each_prediction_is_asked_and_its_answer_is_what_the_code_gives(read):
    assert list(read.outcomes) == [p.name for p in read.reader.lesson.predictions]
    for prediction in read.reader.lesson.predictions:
        if prediction.code:
            quoted = re.findall("`([^`]+)`", prediction.answer)
            assert read.outcomes[prediction.name] in [prediction.answer, *quoted]


def test_each_untouched_starter_is_calmly_not_done(read):
    assert list(read.starters) == [exercise.name for exercise in read.reader.lesson.exercises]
    for name, text in read.starters.items():
        assert "Not done yet." in text, name


def test_each_solution_needs_only_what_the_chapter_has_defined_by_then(read):
    for name, text in read.solutions.items():
        assert text.startswith("That is right."), name


def test_the_closing_table_plays_the_rule_exercise(read):
    reader, closing = read.reader, read.reader.cells[-1].source
    changers = [exercise for exercise in reader.lesson.exercises if exercise.at_table]
    assert changers
    for exercise in changers:
        before = exercise.at_table(reader.run(closing).game)
        assert exercise.at_table(reader.run(closing).game) == before
        reader.run(tidy(exercise.solution))
        assert exercise.at_table(reader.run(closing).game) != before


@pytest.mark.parametrize("path", EDITED, ids=lambda path: path.stem)
def test_editing_a_function_and_running_on_changes_the_closing_table(path):
    def closing_game(edit=None):
        reader = Reader(path)
        for cell in reader.cells:
            source = cell.source
            if edit and edit.name in [name.rpartition(".")[2] for name in cell.builds]:
                assert edit.old in source
                source = source.replace(edit.old, edit.new)
            table = reader.run(source)
        return table.game

    edits = Reader(path).lesson.edits
    assert edits
    for edit in edits:
        assert edit.at_table(closing_game(edit)) != edit.at_table(closing_game()), edit.name


@pytest.mark.parametrize("path", chapters(), ids=lambda path: path.stem)
def test_without_the_package_the_first_cell_says_what_to_do(path, monkeypatch):
    reader = Reader(path)
    for name in [name for name in sys.modules if name.partition(".")[0] == "yaniv"]:
        monkeypatch.setitem(sys.modules, name, None)
    with pytest.raises(ModuleNotFoundError, match=r"python tasks\.py lab"):
        reader.run(reader.cells[0].source)
