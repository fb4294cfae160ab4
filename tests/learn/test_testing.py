"""pytest, run on functions that are in no file."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yaniv.learn.testing import run_tests


def test_each_case_is_reported_with_its_reason(capsys):
    @pytest.mark.parametrize("number", [1, 2, 0])
    def test_odd(number):
        if 1 / number != 1:
            raise AssertionError("too small")

    run_tests(test_odd)
    assert capsys.readouterr().out.splitlines() == [
        "passed  test_odd[1]",
        "FAILED  test_odd[2]",
        "        AssertionError: too small",
        "FAILED  test_odd[0]",
        "        ZeroDivisionError: division by zero",
        "1 passed, 2 failed",
    ]


def test_a_property_is_shrunk_and_leaves_no_files(capsys, tmp_path, monkeypatch):
    @settings(derandomize=True, database=None, deadline=None)
    @given(st.integers())
    def test_small(number):
        if number >= 50:
            raise AssertionError

    monkeypatch.chdir(tmp_path)
    run_tests(test_small)
    assert "number=50," in capsys.readouterr().out
    assert not list(tmp_path.iterdir())


def test_a_test_that_pytest_cannot_read_says_why(capsys):
    @pytest.mark.parametrize("text, allowed", [("3d",)])
    def test_short_row(text, allowed):
        pass

    run_tests(test_short_row)
    report = capsys.readouterr().out
    assert "could not finish" in report
    assert "must be equal to the number of values" in report


def test_what_is_not_a_test_is_refused():
    with pytest.raises(TypeError, match="no brackets"):
        run_tests(None)
    with pytest.raises(ValueError, match="start its name with test_"):
        run_tests(len)
