"""The referee: moves, a round, a seat's view of it, a whole game and its record."""
