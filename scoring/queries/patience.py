"""How long the database may keep somebody waiting. Only the server sets a limit: commands wait."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

SECONDS = 4.0
"""This leaves time to give up and say so within five."""


@dataclass
class Patience:
    seconds: float
    """For each wait, so that long work goes on for as long as the database keeps answering."""
    ran_out: str = ""
    """Why, once it has. Django would otherwise connect again, and wait as long a second time."""


current: ContextVar[Patience | None] = ContextVar("patience", default=None)


@contextmanager
def waiting_at_most(seconds: float) -> Iterator[Patience]:
    token = current.set(limit := Patience(seconds))
    try:
        yield limit
    finally:
        current.reset(token)
