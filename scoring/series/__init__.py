"""A table's games: rematches, standings, records and the room's screen."""
