"""Makes `pytest --nbval book` strict. Left alone, nbval overlooks bitmaps and unrun cells."""

import pytest

# nbval already skips a widget's id. A timing needs a space or a decimal point: "8s" is a card.
TIMINGS = {r"\b\d+\.\d+ ?(ms|s)\b|\b\d+(\.\d+)? (ms|µs)\b": "TIME"}
BITMAPS = ("image/png", "image/jpeg")

collect_ignore = ["book/_ext"]  # only Sphinx can import these


def _is_cell(item):
    return type(item).__name__ == "IPyNbCell"


def _is_let_off(options):
    return options["skip"] or options["check_exception"] or not options["check"]


def pytest_collection_modifyitems(items):
    for item in filter(_is_cell, items):
        notebook = item.parent
        notebook.skip_compare = tuple(k for k in notebook.skip_compare if k not in BITMAPS)
        notebook.sanitize_patterns.update(TIMINGS)
        item.output_timeout = 60  # nbval's 5 s is too short on a busy machine


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    if _is_cell(item) and item.config.option.nbval and _is_let_off(item.options):
        item.raise_cell_error("Every cell of the book is checked: take its nbval marker off")
    result = yield
    if _is_cell(item) and item.cell.execution_count is None:
        item.raise_cell_error("This cell was saved without being run: run python tasks.py sync")
    return result
