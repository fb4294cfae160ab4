"""Write the protocol's Python types as TypeScript, so that they are stated once."""

import json
from types import ModuleType, NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from tools.site.common import ROOT
from yaniv.scorepad import protocol as scorepad
from yaniv.server import protocol as friends
from yaniv.table.host import protocol as table
from yaniv.transport import updates

FRONTEND = ROOT / "yaniv" / "frontend"
# Each file has its module's TypedDicts and unions.
FILES = {
    FRONTEND / "shared" / "protocol.ts": updates,
    FRONTEND / "table" / "protocol.ts": table,
    FRONTEND / "scorepad" / "protocol.ts": scorepad,
    FRONTEND / "friends" / "protocol.ts": friends,
}
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def typescript(kind: Any) -> str:
    """One type, such as `Array<number | null>` for `list[int | None]`."""
    origin, parts = get_origin(kind), get_args(kind)
    if is_typeddict(kind):
        return str(kind.__name__)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(map(typescript, parts))
    if origin:
        forms = {list: "Array<{}>", dict: "Record<{}>", tuple: "[{}]"}
        return forms[origin].format(", ".join(map(typescript, parts)))
    return "unknown" if kind is Any else PLAIN[kind]


def declarations(module: ModuleType) -> str:
    """The text of a module's file."""
    lines = [f"// Written by `python tasks.py frontend` from {module.__name__}. Change it there."]
    for name, kind in vars(module).items():
        if is_typeddict(kind):
            fields = [
                f"{key}{'?' * (key in kind.__optional_keys__)}: {typescript(part)}"
                for key, part in get_type_hints(kind).items()
            ]
            lines.append(f"export type {name} = {{ {'; '.join(fields)} }};")
        elif get_origin(kind) in (Union, UnionType):
            lines.append(f"export type {name} = {typescript(kind)};")
    return "\n".join([*lines, ""])


def write() -> None:
    """Bring the files up to date."""
    for path, module in FILES.items():
        path.write_text(declarations(module), encoding="utf-8", newline="\n")
