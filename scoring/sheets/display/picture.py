"""What a result's picture says. pages/picture.js draws it on the phone."""

from collections.abc import Sequence
from typing import NamedTuple

MOST_ROWS = 8


class Row(NamedTuple):
    name: str
    figure: int | str
    side: int = 0
    """For its colour."""
    rank: int = 0
    leads: bool = False


def picture(
    title: str, about: Sequence[str], rows: Sequence[Row], lines: Sequence[str] = ()
) -> dict[str, object]:
    """`about` stands under the title, and `lines` under the rows. Blanks among them are left out."""
    return {
        "title": title,
        "about": " · ".join(filter(None, about)),
        "rows": [row._asdict() for row in rows[:MOST_ROWS]],
        "lines": list(filter(None, lines)),
    }
