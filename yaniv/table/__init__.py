"""The table: a host that runs a game for people, and the widget that shows it."""
