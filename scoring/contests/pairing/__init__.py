"""A contest's formats, draws and ranking, in pure Python."""
