"""Swedish for the scorepad."""

SWEDISH: dict[str, str] = {}
