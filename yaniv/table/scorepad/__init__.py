"""A scorepad for a game with real cards. `yaniv.Scorepad` shows this `Host` in a notebook."""

from yaniv.table.scorepad.host import Host

__all__ = ["Host"]
