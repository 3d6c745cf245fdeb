"""Changes to a series."""
