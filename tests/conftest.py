"""With YANIV_NO_SKIP=1, as in CI, a test that would be skipped fails."""

import os

import pytest


def _without_skip(report):
    if report.skipped and os.environ.get("YANIV_NO_SKIP") == "1":
        report.outcome, report.longrepr = "failed", f"No skip is allowed: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _without_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _without_skip((yield))
