"""Give the pages what a live table needs: Pyodide, the package and the front ends."""

import json
import shutil
import tempfile
import zipfile
from pathlib import Path

from tools.site import npm
from tools.site.common import HERE, ROOT, files_in, fingerprint, run

# The tables and JupyterLite share these, so a reader of both fetches them once.
PYODIDE_FOLDER = "lite/static/pyodide"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


def pack_python(target: Path) -> None:
    """Write the standard library and the package, but for its lessons and server, as one zip."""
    with tempfile.TemporaryDirectory() as work:
        sources = Path(work, "sources.zip")
        with zipfile.ZipFile(sources, "w") as archive:
            for path in files_in(ROOT / "yaniv"):
                name = path.relative_to(ROOT).as_posix()
                if path.suffix == ".py" and not name.startswith(("yaniv/learn/", "yaniv/server/")):
                    archive.write(path, name)
        command = (npm.program("node"), HERE / "precompile.mjs", npm.fetch(npm.PYODIDE))
        run("compile the package for Pyodide (it needs Node.js 20+)", *command, sources, target)


def add_to(site: Path) -> None:
    """Copy everything in, and list it in the manifest that the pages start from."""
    from yaniv.frontend import bundle

    pyodide, live = site / PYODIDE_FOLDER, site / "_static" / "live"
    pyodide.mkdir(parents=True, exist_ok=True)
    source = npm.fetch(npm.PYODIDE)
    paths = [Path(shutil.copy(source / name, pyodide)) for name in PYODIDE_FILES]
    paths.append(live / "python.zip")
    pack_python(paths[-1])
    for kind in ("table", "scorepad"):
        for suffix, text in zip(("js", "css"), bundle(kind), strict=True):
            paths.append(live / f"{kind}.{suffix}")
            paths[-1].write_text(text, encoding="utf-8")
    # A worker can be had offline only if it lies in the service worker's folder.
    (site / "book" / "table-worker.js").write_text('import "../_static/live/worker.js";\n', "utf-8")
    files = {
        path.name: {
            "url": f"../../{path.relative_to(site).as_posix()}?v={fingerprint([path])}",
            "size": path.stat().st_size,
        }
        for path in paths
    }
    info = json.loads((source / "pyodide-lock.json").read_text(encoding="utf-8"))["info"]
    manifest = {"files": files, "lock": {"info": info, "packages": {}}}
    (live / "manifest.json").write_text(json.dumps(manifest, indent=1), encoding="utf-8")
