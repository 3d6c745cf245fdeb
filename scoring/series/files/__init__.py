"""A series' exports, and reading one back."""
