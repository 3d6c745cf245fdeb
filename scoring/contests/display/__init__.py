"""Turning a contest into what its templates show."""
