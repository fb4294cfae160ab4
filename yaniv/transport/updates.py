"""Send a page only what has changed. `frontend/shared/line.ts` is the other end."""

from collections.abc import Callable, Iterator, Mapping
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
        return {"serial": self._serial, "answers": answers, "changes": list(changes(old, new, []))}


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


def changes(old: object, new: object, path: Path) -> Iterator[Change]:
    """What turns one JSON value into another.

    >>> list(changes({"log": ["a", "b"], "hint": 1}, {"log": ["b", "c"]}, []))
    [('drop', ['hint']), ('slide', ['log'], 1), ('set', ['log', 1], 'c')]
    """
    if type(old) is type(new) and old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        yield from (("drop", [*path, key]) for key in old if key not in new)
        for key, value in new.items():
            yield from changes(old.get(key, ...), value, [*path, key])
    elif isinstance(old, list) and isinstance(new, list) and (kept := _overlap(old, new)):
        if kept < len(old):
            yield "slide", path, len(old) - kept
        yield from (("set", [*path, index], new[index]) for index in range(kept, len(new)))
    elif isinstance(old, list) and isinstance(new, list) and _like_rows(old, new):
        for index, value in enumerate(new):
            yield from changes(old[index], value, [*path, index])
    else:
        yield "set", path, new


def _overlap(old: list[Any], new: list[Any]) -> int:
    """How many items from the end of the old list the new one begins with, as a log does."""
    sizes = range(min(len(old), len(new)), 0, -1)
    return next((size for size in sizes if old[-size] == new[0] and old[-size:] == new[:size]), 0)


def _like_rows(old: list[Any], new: list[Any]) -> bool:
    return len(old) == len(new) and isinstance(new[0], dict)
