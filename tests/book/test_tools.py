"""Syncing a notebook, and that strict nbval then notices what it should."""

import json
import shutil
import subprocess
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from tools import sync
from tools.notebooks import ROOT, built_source, read_cells

CELLS = [
    "from yaniv.art import draw",
    "may_call(7)",
    "draw('8h')",
    "display({'image/png': 'AAAA'}, raw=True)",
    "print('8s')",
    "print('never run')",
    "import time; print(f'{time.time()} s')",
]


def write(path, *cells):
    nbformat.write(new_notebook(cells=list(cells)), path)
    return path


def builds(name):
    return new_code_cell("stale", metadata={"tags": ["builds"], "builds": name})


def test_definitions_are_spaced_as_in_a_module_and_methods_stand_alone():
    assert built_source(("rules.cards.RANKS", "rules.cards.SUITS")).count("\n") == 1
    assert "\n\n\ndef parse_card(" in built_source(("rules.cards.JOKER", "rules.cards.parse_card"))
    assert built_source(("engine.game.Game.over",)).startswith("@property\ndef over(self)")


def test_sync_copies_the_source_and_a_second_time_changes_nothing(tmp_path):
    path = write(tmp_path / "a.ipynb", builds("rules.calling.may_call"), new_code_cell("print(1)"))
    assert sync.sync(path)
    first, second = read_cells(path)
    assert first.source.startswith("def may_call(")
    assert second.outputs == ("stdout",)
    assert not sync.sync(path)


@pytest.mark.parametrize(
    ("cell", "cause"),
    [(builds("rules.cards.nothing"), "no definition"), (new_code_cell("1 / 0"), "ZeroDivision")],
    ids=["unknown name", "error"],
)
def test_a_notebook_that_cannot_be_synced_is_left_as_it_was(tmp_path, capsys, cell, cause):
    path = write(tmp_path / "a.ipynb", cell)
    before = path.read_bytes()
    assert sync.main([str(path)]) == 1
    assert cause in capsys.readouterr().err
    assert path.read_bytes() == before


def test_nbval_fails_on_a_changed_rule_picture_bitmap_or_card_and_on_an_unrun_cell(tmp_path):
    path = write(tmp_path / "a.ipynb", builds("rules.calling.may_call"), *map(new_code_cell, CELLS))
    sync.sync(path)
    notebook = json.loads(path.read_text(encoding="utf-8"))
    rule, _, _, picture, bitmap, card, unrun, _ = notebook["cells"]
    rule["source"] = "".join(rule["source"]).replace("<=", "<")
    drawing = picture["outputs"][0]["data"]
    drawing["image/svg+xml"] = "".join(drawing["image/svg+xml"]).replace("rect", "oval")
    bitmap["outputs"][0]["data"]["image/png"] = "BBBB"
    card["source"] = "print('9s')"
    unrun.update(execution_count=None, outputs=[])
    notebook["cells"].append(new_code_cell("# NBVAL_SKIP"))
    path.write_text(json.dumps(notebook), encoding="utf-8")
    shutil.copy(ROOT / "conftest.py", tmp_path)

    command = [sys.executable, "-m", "pytest", "--nbval", "-rA", "--tb=no", "--color=no", "a.ipynb"]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8").stdout
    failed = [number for number in range(9) if f"FAILED a.ipynb::Cell {number}" in report]
    assert failed == [2, 3, 4, 5, 6, 8]
    assert "3 passed" in report
