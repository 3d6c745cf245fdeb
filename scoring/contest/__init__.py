"""A contest's formats and its ranking, in pure Python like the engine."""
