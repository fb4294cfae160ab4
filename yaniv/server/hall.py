"""All of a server's tables: who may make one, and which one a hello leads to."""

import json
import logging
import re
import secrets
import sqlite3
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path

from yaniv.server.limits import Limits
from yaniv.server.offer import Source
from yaniv.server.protocol import Hello
from yaniv.server.room.ledger import Ledger
from yaniv.server.room.member import Gone, Member, TryAgain, Unwelcome, Visit, digest
from yaniv.server.room.room import Room
from yaniv.server.room.session import Session
from yaniv.server.store import Store
from yaniv.server.thinkers import Thinkers
from yaniv.words import Phrase

log = logging.getLogger("yaniv.server")


def invitation(page: str, table: str) -> str:
    """A table's link. A browser sends nothing after the # with its request, so no log has it."""
    return f"{page}#table={table}"


class Hall:
    """A table is read from the store when somebody comes, and leaves memory at a `tidy`."""

    def __init__(self, source: Source, folder: Path, limits: Limits, *, open_to_all: bool) -> None:
        self.offer, self.limits, self.open_to_all = source(), limits, open_to_all
        self.store, self.thinkers = Store(folder), Thinkers(source)
        self.sessions: dict[str, Session] = {}
        self._made: Counter[str] = Counter()  # tables this hour, by address

    def enter(self, hello: Hello, page: str, address: str) -> tuple[Session, Visit, str]:
        """Seat a page, and give its seat's token too. Raises `Refusal`."""
        try:
            if hello["do"] == "new":
                self._check_new(hello["key"], address)
                session = self._new()
            else:
                session = self._find(hello["table"])
            member, token = _member(session.room, hello)
            visit = session.room.enter(member, invitation(page, session.room.key))
        except sqlite3.Error as error:
            log.error("The tables could not be read: %s", error)
            raise TryAgain("The server could not read its tables.") from None
        self.sessions[session.room.key] = session
        session.settle()
        if visit.farewell:
            raise visit.farewell
        self._made[address] += hello["do"] == "new"
        return session, visit, token

    def tidy(self) -> None:
        """Call this every hour."""
        self._made.clear()
        used = list(self.sessions)
        for key in used:
            if not self.sessions[key].room.visits:
                del self.sessions[key]
        with suppress(sqlite3.Error):
            self.store.touch(used)
            self.store.forget(self.limits.idle_lobby, self.limits.idle_game)

    def close(self) -> None:
        """Stop thinking, and let go of the store."""
        for session in self.sessions.values():
            session.clock.stop()
        self.thinkers.close()
        self.store.close()

    def _check_new(self, key: str, address: str) -> None:
        if digest(key) != digest(self.store.host_key):
            if not self.open_to_all:
                raise Unwelcome("Only the host's link can make a table on this server.")
            if self._made[address] >= (most := self.limits.new_tables_an_hour):
                raise Unwelcome("One address can make {most} tables an hour.", most=most)
        if len(self.store) >= self.limits.tables:
            raise Unwelcome("This server is full: it has {most} tables.", most=self.limits.tables)

    def _new(self, key: str = "") -> Session:
        room = Room(key or secrets.token_urlsafe(16), self.offer, self.limits)
        return Session(
            Ledger(room, self.store), self.thinkers, partial(self.sessions.pop, room.key)
        )

    def _find(self, key: str) -> Session:
        if key in self.sessions:
            return self.sessions[key]
        stored = self.store.read(key) if re.fullmatch(r"[\w-]+", key, re.ASCII) else None
        if stored is None:
            raise Gone("There is no such table here. Ask its host for a new invitation.")
        session = self._new(key)
        try:
            session.ledger.restore(*stored)
        except (json.JSONDecodeError, KeyError, TypeError) as error:
            log.error("A stored table is damaged: %r", error)
            raise Unwelcome("The server could not read its tables.") from None
        self.sessions[key] = session
        return session


def _member(room: Room, hello: Hello) -> tuple[Member, str]:
    language = hello["language"]
    if hello["do"] == "new":
        return room.admit(hello["name"].strip() or Phrase("Host").say(language), language)
    if hello["do"] == "join":
        return room.admit(hello["name"], language)
    for member in room.members:
        if member.token == digest(hello["token"]):
            return member, hello["token"]
    raise Gone("You have no seat at this table. Give your name to join it.")
