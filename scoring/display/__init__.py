"""The parts of a page: each is a frozen value with a template of its own."""
