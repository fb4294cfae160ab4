"""Friends over a network. `room/` is one table, `network/` is how pages reach it."""
