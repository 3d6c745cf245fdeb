"""Changes to a sheet."""
