"""What passes over a socket, beyond the table's own protocol.

`python tasks.py frontend` writes these types out as `frontend/friends/protocol.ts`.
"""

from typing import Any, Literal, NotRequired, TypedDict

Aid = Literal["hint", "undo"]


class NewHello(TypedDict):
    """Make a table and be its host. `key` is from the host's link."""

    do: Literal["new"]
    key: str
    name: str
    language: str


class JoinHello(TypedDict):
    """Take a seat at the `table` that an invitation names."""

    do: Literal["join"]
    table: str
    name: str
    language: str


class ReturnHello(TypedDict):
    """Come back to the seat that has this `token`."""

    do: Literal["return"]
    table: str
    token: str
    language: str


Hello = NewHello | JoinHello | ReturnHello  # a socket's first message


class RulesForm(TypedDict):
    """The table's `Form`, without its seats."""

    preset: str
    settings: dict[str, str | bool]


class RulesMessage(TypedDict):
    """The host's rules, as typed so far, or to start the game with."""

    do: Literal["rules", "start"]
    form: RulesForm


class BotsMessage(TypedDict):
    """The host's choice of a bot for each seat that no person has."""

    do: Literal["bots"]
    bots: list[str]


class PersonMessage(TypedDict):
    """Take this `name` yourself, or do something about the person who has it."""

    do: Literal["rename", "remove", "hand_over", "hand_back"]
    name: str


class AgreeMessage(TypedDict):
    """Say which of hints and undo the table may have."""

    do: Literal["agree"]
    aids: list[Aid]


class SaveMessage(TypedDict):
    """Ask for the record of the latest game that was played to its end."""

    do: Literal["save"]


RoomMessage = RulesMessage | BotsMessage | PersonMessage | AgreeMessage | SaveMessage


class Person(TypedDict):
    """Somebody who has joined. The `note` says such things as that they are away."""

    name: str
    note: str
    away: bool
    seat: int | None  # in a game that is not over
    standIn: bool  # a bot plays their cards


class Agreement(TypedDict):
    """Hints or undo: whether this person agrees, and how the table stands."""

    aid: Aid
    label: str
    mine: bool
    standing: str


class Friends(TypedDict):
    """What a state has under `friends`. Only the host has a `code`, the invitation as QR."""

    me: int  # among the `people`, whose first is the host
    people: list[Person]
    bots: list[list[str]]  # for the next game, each as a kind and a name
    full: bool
    invitation: str
    code: str
    agreements: list[Agreement]
    rules: list[str]  # of the next game, while this screen waits for it
    ready: bool  # for the next round, or a rematch
    waiting: str
    saveable: bool
    fault: str


class Seated(TypedDict):
    """The answer to a hello. A page that is of another `edition` loads itself again."""

    table: str
    token: str
    edition: str


class Refused(TypedDict):
    """The socket is about to close. `cure` is what a page with a seat should do."""

    why: str
    cure: Literal["retry", "stop", "leave"]


class Frame(TypedDict):
    """What the server sends. An empty one answers the text "ping"."""

    seated: NotRequired[Seated]
    refused: NotRequired[Refused]
    update: NotRequired[Any]


class Door(TypedDict):
    """What the page has before it opens a socket. `labels` is by language."""

    open: bool
    edition: str
    longestName: int
    labels: dict[str, dict[str, str]]
