"""Turning a game into what its templates show."""
