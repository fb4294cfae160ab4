"""The steps of the build that need no browser."""

import hashlib
import io
import json
import re
import tarfile
from importlib import import_module

import pytest
from bs4 import BeautifulSoup
from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION
from sphinx.errors import ConfigError

from tools.site import common, lite, npm
from tools.site.common import ROOT, BuildError

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 84"><path fill="#fff"/></svg>'
WIDGET = "application/vnd.jupyter.widget-view+json"


@pytest.fixture
def shown(monkeypatch):
    """What a page makes of one output."""
    monkeypatch.syspath_prepend(ROOT / "book" / "_ext")

    def show(data, page="03-turn", tags=()):
        cell = {"cell_type": "code", "metadata": {"tags": [*tags]}, "outputs": [{"data": data}]}
        notebook = {"metadata": {}, "cells": [cell]}
        import_module("yaniv_outputs").prepare(notebook, page, with_code=True)
        (html,) = cell["outputs"][0]["data"].values()
        return BeautifulSoup(html, "html.parser")

    return show


def test_a_picture_is_described_by_its_text(shown):
    page = shown({"image/svg+xml": [SVG], "text/plain": ['"<b>Ann</b>"\n', "holds 8h"]})
    assert page.img["alt"] == '"<b>Ann</b>" holds 8h'
    assert (page.img["width"], page.img["height"]) == ("60", "84")
    assert "#" not in page.img["src"]


def test_a_table_keeps_its_spec_and_only_play_starts_at_once(shown):
    spec = {"players": ['"><i>']}
    data = {"image/svg+xml": SVG, "application/vnd.yaniv+json": {"kind": "table", "spec": spec}}
    assert json.loads(shown(data).div["data-spec"]) == spec
    assert shown(data).button.text == "Play this table"
    assert not {"data-eager", "data-keep"} & set(shown(data).div.attrs)
    assert {"data-eager", "data-keep"} <= set(shown(data, "play").div.attrs)


@pytest.mark.parametrize("data", [{WIDGET: {}}, {"image/svg+xml": SVG}])
def test_a_table_of_stock_widgets_has_the_button_too(shown, data):
    page = shown(data | {"text/plain": "VBox()"}, "10-table", ["table"])
    assert page.button.text == "Play this table"
    assert "VBox" not in page.text


def test_an_edition_follows_the_text_and_not_the_outputs():
    def edition(source, outputs):
        return lite.edition({"cells": [{"source": source, "outputs": outputs}]})

    assert edition("a\nb", []) == edition(["a\n", "b"], [{}]) != edition("a\nc", [])


def test_pyodide_is_the_one_that_the_kernel_pairs_with():
    assert npm.PYODIDE.version == PYODIDE_VERSION


@pytest.mark.parametrize(
    ("habit", "code"),
    [
        ("asks for its WebAssembly by that name alone", r'\(\w+\+"pyodide\.asm\.wasm"\)'),
        ("gets it with the global fetch", r"\{response:fetch\("),
        ("compiles it with instantiateStreaming", r"await WebAssembly\.instantiateStreaming\("),
        ("only warns when that fails", r'console\.warn\("wasm instantiation failed!"\)'),
    ],
)
def test_pyodide_still_loads_as_the_sites_loader_assumes(habit, code):
    loader = (npm.fetch(npm.PYODIDE) / "pyodide.mjs").read_text(encoding="utf-8")
    if not re.search(code, loader):
        pytest.fail(
            f"This Pyodide no longer {habit}. book/_static/live/python.js relies on that when it "
            "replaces fetch and WebAssembly.instantiateStreaming. Use an option of loadPyodide "
            "if it now has one for WebAssembly that is already fetched."
        )


def test_an_archive_is_unpacked_only_if_its_hash_is_right(tmp_path):
    archive, folder = tmp_path / "thing.tgz", tmp_path / "out"
    with tarfile.open(archive, "w:gz") as tar:
        member = tarfile.TarInfo("package/files/a.txt")
        member.size = 2
        tar.addfile(member, io.BytesIO(b"hi"))
    with pytest.raises(BuildError, match="SHA-256"):
        npm.unpack(archive, npm.Package("thing", "1", "0" * 64), folder)
    assert not folder.exists()
    right = hashlib.sha256(archive.read_bytes()).hexdigest()
    npm.unpack(archive, npm.Package("thing", "1", right), folder)
    assert (folder / "files" / "a.txt").read_bytes() == b"hi"


def test_the_cache_keeps_only_what_was_finished(tmp_path, monkeypatch):
    monkeypatch.setattr(common, "CACHE", tmp_path)

    def cut_short(folder):
        (folder / "half").touch()
        raise BuildError

    with pytest.raises(BuildError):
        common.cached("thing", cut_short)
    assert not list(tmp_path.iterdir())
    whole = common.cached("thing", lambda folder: (folder / "whole").touch())
    assert common.cached("thing", cut_short) == whole
    assert [path.name for path in whole.iterdir()] == ["whole"]


def test_play_links_to_the_publishers_server_or_says_how_to_host(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "book" / "_ext")
    with_friends = import_module("yaniv_pages").with_friends

    def links(server):
        return [a["href"] for a in BeautifulSoup(with_friends(server), "html.parser")("a")]

    assert links("") == ["friends.html"]
    assert links('https://a.example/"><b>') == ['https://a.example/"><b>', "friends.html"]
    with pytest.raises(ConfigError, match="has to begin with https://"):
        links("a.example")
