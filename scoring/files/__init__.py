"""A sheet as a file. docs/formats.md describes each format."""
