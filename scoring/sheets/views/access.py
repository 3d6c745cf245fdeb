"""Finding the sheet that a key may change."""

from scoring.common.refusals import Refusal
from scoring.models import Sheet
from scoring.sheets.actions.lock import not_for_a_table
from scoring.sheets.queries import open_sheet


def sheet_to_score(key: str, *, in_a_match: bool = False) -> Sheet:
    """The write checks the key again, under its lock. See `writing` for `in_a_match`."""
    sheet = open_sheet(key)
    if sheet.scoring_key != key:
        raise Refusal("read-only")
    if sheet.match_id and not in_a_match:
        raise not_for_a_table()
    return sheet
