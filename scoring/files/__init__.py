"""A sheet or a series as a file. docs/formats.md describes each format."""
