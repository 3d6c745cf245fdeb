"""What a check finds."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Problem:
    """One impossibility. `point` is where the form shows it; the rest fills in its message."""

    point: str
    code: str
    side: int | None = None
    found: int | None = None
    limit: int | None = None
    suit: str | None = None
