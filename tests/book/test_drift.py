"""The book and the package say the same."""

import pytest

from tests.book.exemptions import EXEMPT
from tools.notebooks import ROOT, built_source, definitions, notebooks, read_cells

TAUGHT = [*sorted((ROOT / "yaniv" / "rules").glob("[a-z]*.py")), ROOT / "yaniv/engine/round.py"]


def references(module):
    prefix = f"{module.parent.name}.{module.stem}"
    return {f"{prefix}.{name}" for name in definitions(module) if "." not in name}


def built():
    return {name for path in notebooks() for cell in read_cells(path) for name in cell.builds}


@pytest.mark.parametrize("path", notebooks(), ids=lambda path: path.stem)
def test_builds_cells_hold_the_source_of_the_package(path):
    for cell in read_cells(path):
        assert ("builds" in cell.tags) == bool(cell.builds), cell.source
        if cell.builds:
            assert cell.source == built_source(cell.builds), "run: python tasks.py sync"


@pytest.mark.parametrize("module", TAUGHT, ids=lambda module: module.stem)
def test_every_definition_is_in_a_chapter_or_exempt(module):
    missing = references(module) - built() - set(EXEMPT)
    assert not {name for name in missing if name.rpartition(".")[0] not in EXEMPT}


def test_the_exemptions_are_few_and_all_needed():
    untaught = set().union(*map(references, TAUGHT)) - built()
    assert set(EXEMPT) <= untaught | {name.rpartition(".")[0] for name in untaught}
    assert len(EXEMPT) <= 8
