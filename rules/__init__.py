"""The rules and FAQ, in each language."""
