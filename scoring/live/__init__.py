"""Telling open phones that a sheet has changed. Plain ASGI, beside Django."""
