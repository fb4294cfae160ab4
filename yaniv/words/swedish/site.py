"""Swedish for browser storage and shared links."""

SWEDISH: dict[str, str] = {}
