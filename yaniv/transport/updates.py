"""Send a page only what has changed. `frontend/shared/line.ts` is the other end."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NotRequired, Protocol, TypedDict

Path = list[str | int]
Change = (
    tuple[Literal["set"], Path, Any]
    | tuple[Literal["drop"], Path]
    | tuple[Literal["slide"], Path, int]  # take this many items off the front of a list
)
# A page keeps what it has been given under this key, so a card's picture is sent once.
KEPT = "faces"


class Envelope(TypedDict):
    """What a page adds to every message. With no `do` beside it, it only asks for the state."""

    id: str  # comes back as `answers`
    has: int | None  # the serial of the last update that it took in


class Update(TypedDict):
    """Either the whole `state`, or the `changes` since the update with the serial before."""

    serial: int
    answers: str | None
    state: NotRequired[Any]
    changes: NotRequired[list[Change]]


class Source(Protocol):
    """What stands behind a page. A state is never changed once it has been given out."""

    def state(self) -> Mapping[str, Any]: ...

    def handle(self, message: object, /) -> Mapping[str, Any]: ...


class Updates:
    """The updates for one page, of the states that a function gives."""

    def __init__(self, state: Callable[[], Mapping[str, Any]]) -> None:
        self._state = state
        self._serial = 0
        self._held: dict[str, Any] | None = None  # the state as the page has it

    def news(self) -> Update | None:
        """An update, unless nothing has changed. An empty one would tell that a rival had acted."""
        update = self.update()
        if update.get("changes") != []:
            return update
        self._serial -= 1
        return None

    def update(self, answers: str | None = None) -> Update:
        """Bring the page up to date, as when it opens or another screen has moved."""
        self._serial += 1
        old, new = self._held, dict(self._state())
        self._held = new
        if old is None:
            return {"serial": self._serial, "answers": answers, "state": new}
        if KEPT in new:
            new[KEPT] = old[KEPT] | new[KEPT]
        return {"serial": self._serial, "answers": answers, "changes": changes(old, new, [])}


class Feed(Updates):
    """Updates in answer to a page's messages, over a line that may lose some."""

    def __init__(self, source: Source) -> None:
        super().__init__(lambda: self.source.state())
        self.source = source

    def answer(self, message: object) -> Update:
        """Pass a message on. A page that has missed an update gets the whole state."""
        envelope = message if isinstance(message, dict) else {}
        if "do" in envelope:
            self.source.handle(message)
        if envelope.get("has") != self._serial:
            self._held = None
        asked = envelope.get("id")
        return self.update(asked if isinstance(asked, str) else None)


def changes(old: object, new: object, path: Path) -> list[Change]:
    """What turns one JSON value into another.

    >>> changes({"log": ["a", "b"], "hint": 1}, {"log": ["b", "c"]}, [])
    [('drop', ['hint']), ('slide', ['log'], 1), ('set', ['log', 1], 'c')]
    """
    found: list[Change] = []
    if old != new or type(old) is not type(new):
        _add_changes(old, new, path, found)
    return found


def _add_changes(old: Any, new: Any, path: Path, found: list[Change]) -> None:
    if isinstance(new, dict) and isinstance(old, dict):
        if old.keys() != new.keys():
            found += [("drop", [*path, key]) for key in old if key not in new]
        for key, value in new.items():
            before = old.get(key, ...)
            if before is not value and (before != value or type(before) is not type(value)):
                _add_changes(before, value, [*path, key], found)
    elif not isinstance(new, list) or not isinstance(old, list):
        found.append(("set", path, new))
    elif kept := _overlap(old, new):
        if kept < len(old):
            found.append(("slide", path, len(old) - kept))
        found += [("set", [*path, index], new[index]) for index in range(kept, len(new))]
    elif len(old) == len(new) and isinstance(new[0], dict):
        for index, (before, value) in enumerate(zip(old, new, strict=True)):
            if before != value:
                _add_changes(before, value, [*path, index], found)
    else:
        found.append(("set", path, new))


def _overlap(old: list[Any], new: list[Any]) -> int:
    """How many items from the end of the old list the new one begins with, as a log does."""
    for size in range(min(len(old), len(new)), 0, -1):
        if old[-size] == new[0] and old[-size:] == new[:size]:
            return size
    return 0
