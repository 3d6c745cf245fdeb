"""A series' figures, derived from its games' summaries on each read."""
