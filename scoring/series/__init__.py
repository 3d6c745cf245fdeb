"""A series: a summary of each game, the standings, the records, and the series that a device keeps."""
