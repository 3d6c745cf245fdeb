"""Turning a contest into its pages."""
