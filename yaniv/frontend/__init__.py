"""What runs in the browser. `python tasks.py frontend` builds `bundles/` from the other folders."""

from importlib.resources import files


def bundle(name: str) -> tuple[str, str]:
    """The script and the stylesheet of "table", "scorepad" or "friends"."""
    folder = files(__name__) / "bundles"
    script, style = (folder / f"{name}.{suffix}" for suffix in ("js", "css"))
    return script.read_text(encoding="utf-8"), style.read_text(encoding="utf-8")
