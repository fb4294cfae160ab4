"""Swedish for hints and reviews."""

SWEDISH: dict[str, str] = {}
