"""A series' pages."""
