"""The front end's files, joined into the one module and one stylesheet that a widget needs."""

import re
from functools import cache
from importlib.resources import files

_JS_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w.-]+)";\n', re.MULTILINE)
_CSS_IMPORT = re.compile(r'^@import "\./([\w.-]+)";\n', re.MULTILINE)
_NAMED_EXPORT = re.compile(r"^export (?!default)", re.MULTILINE)


@cache
def bundle(name: str) -> tuple[str, str]:
    """`static/NAME.js` and `static/NAME.css`, each with the files that it imports put in place.

    The scripts come to share one scope, so no two may use the same top-level name.
    """
    script = _inlined(f"{name}.js", _JS_IMPORT, set())
    return _NAMED_EXPORT.sub("", script), _inlined(f"{name}.css", _CSS_IMPORT, set())


def _inlined(name: str, imports: re.Pattern[str], done: set[str]) -> str:
    if name in done:
        return ""
    done.add(name)
    text = (files("yaniv.table") / "static" / name).read_text(encoding="utf-8")
    return imports.sub(lambda line: _inlined(line[1], imports, done), text)
