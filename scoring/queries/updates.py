"""Setting one column of all a series' sheets. On SQLite every other save waits meanwhile.

For 3,000 sheets, `bulk_update` and `bulk_create` take about ten times as long.
"""

from collections.abc import Mapping
from typing import Literal

from .sql import run_for_each

Column = Literal["scoring_key", "viewing_key", "players", "summary"]


def set_in_sheets(column: Column, by_id: Mapping[int, str]) -> None:
    """The values are as they are stored: `players` as JSON."""
    run_for_each(
        f"UPDATE scoring_sheet SET {column} = %s WHERE id = %s", [(v, pk) for pk, v in by_id.items()]
    )
