"""A series as its table's book: a summary of each game, the standings, and the series that a device keeps."""
