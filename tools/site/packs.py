"""Pack the Python that a chapter's cells need on top of what a table has."""

import json
import re
import shutil
import tempfile
import zipfile
from pathlib import Path
from typing import NamedTuple

from tools.site import npm, wheels
from tools.site.common import HERE, ROOT, files_in, fingerprint, run


class Pack(NamedTuple):
    """A zip for `sys.path`. A page fetches it if `when`, a pattern, is found in its code."""

    when: str
    warm_up: str  # code that imports what is worth compiling
    wheels: tuple[str, ...] = ()  # of lite-requirements.txt
    rest_of_library: bool = False  # what the tables' zip leaves out


# A browser cannot be a server. `invite` is kept, to say so.
FOR_HOSTS = re.compile(r"yaniv/(server/(room|network)/|frontend/bundles/friends)")
PACKS = {
    "course": Pack(
        "",
        "import random, statistics, tempfile, yaniv.learn.page.kernel as kernel\n"
        "kernel.shell.install(None, None)\n"
        "import yaniv.table.widget, yaniv.learn.lessons.cards",
    ),
    "widgets": Pack("ipywidgets", "import ipywidgets", ("comm", "ipywidgets", "traitlets")),
    "testing": Pack(
        r"\b(pytest|hypothesis|unittest|doctest|pydoc)\b|\bhelp\(",
        "from hypothesis import given, strategies\n"
        "from yaniv.learn.testing import run_tests\n"
        "@given(strategies.lists(strategies.integers()))\n"
        "def test_it(numbers): assert len(numbers) < 3\n"
        "run_tests(test_it)",
        (
            "hypothesis",
            "iniconfig",
            "packaging",
            "pluggy",
            "pygments",
            "pytest",
            "sortedcontainers",
        ),
        rest_of_library=True,
    ),
}


def write_sources(name: str, target: Path) -> None:
    with zipfile.ZipFile(target, "w") as packed:
        for path in files_in(ROOT / "yaniv") if name == "course" else ():
            file = path.relative_to(ROOT).as_posix()
            if (path.suffix == ".py" or "bundles" in path.parts) and not FOR_HOSTS.match(file):
                packed.write(path, file)
        for project in PACKS[name].wheels:
            with zipfile.ZipFile(next(wheels.fetched().glob(f"{project}-*.whl"))) as wheel:
                for member in wheel.namelist():
                    lexer = member.startswith("pygments/lexers/") and not member.endswith(
                        ("/__init__.py", "/_mapping.py", "/python.py", "/diff.py")
                    )
                    if "/tests/" not in member and not lexer:
                        packed.writestr(member, wheel.read(member))


def add_to(site: Path) -> None:
    """Add the packs and their manifest. The tables' Python has to be there already."""
    folder = site / "_static" / "page"
    with tempfile.TemporaryDirectory() as work:
        shutil.copy(site / "_static" / "live" / "python.zip", work)
        settings = {name: pack._asdict() for name, pack in PACKS.items()}
        Path(work, "packs.json").write_text(json.dumps(settings), encoding="utf-8")
        for name in PACKS:
            write_sources(name, Path(work, f"{name}.sources.zip"))
        command = (npm.program("node"), HERE / "packs.mjs", npm.fetch(npm.PYODIDE), work)
        run("compile the chapters' Python for Pyodide", *command)
        for name in PACKS:
            shutil.copy(Path(work, f"{name}.zip"), folder)

    def address(name: str) -> str:
        return f"{name}?v={fingerprint([folder / name])}"

    packs = [
        {"name": name, "url": address(f"{name}.zip"), "when": pack.when}
        for name, pack in PACKS.items()
    ]
    # A worker can be had offline only if it lies in the service worker's folder.
    worker = Path(shutil.move(folder / "worker.js", site / "book" / "page-worker.js"))
    manifest = {"worker": f"../../book/{worker.name}?v={fingerprint([worker])}", "packs": packs}
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=1), encoding="utf-8")
