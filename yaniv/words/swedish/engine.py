"""Swedish for refusals, records and the story of a game."""

SWEDISH: dict[str, str] = {}
