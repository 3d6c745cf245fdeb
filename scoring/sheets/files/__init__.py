"""A sheet's exports, and reading one back."""
