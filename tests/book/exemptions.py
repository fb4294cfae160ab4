"""Definitions, or whole modules, of the rules and the round that no chapter builds, and why."""

EXEMPT = {
    "rules.limits": "refuses settings that make no sense, and holds no rule of the game",
    "rules.presets": "names the presets for the record format",
}
