"""Turning a series into what its templates show."""
