"""Swedish for the table."""

SWEDISH: dict[str, str] = {}
