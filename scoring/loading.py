"""Reading games from the database.

Every request comes through here, so the SQL is written out: the ORM takes longer to compose these queries
than the database takes to answer them.
"""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import lru_cache

from .engine import Entry, HouseRules
from .game import Game, PendingTap, PlayedHand, Scored
from .models import Sheet, Tap
from .refusals import Refusal
from .sql import rows

SERIES_OF_KEY = """
    SELECT sheet.*, series.revision FROM scoring_sheet opened
    JOIN scoring_series series ON series.id = opened.series_id
    JOIN scoring_sheet sheet ON sheet.series_id = opened.series_id
    WHERE opened.scoring_key = %s OR opened.viewing_key = %s ORDER BY sheet.id"""
SHEET_OF_KEY = "SELECT * FROM scoring_sheet WHERE scoring_key = %s OR viewing_key = %s"
HANDS = """
    SELECT sheet_id, serial, version, removed, entry, earlier, house_rules, other_scopas, settled_sides
    FROM scoring_hand WHERE sheet_id IN ({sheets}) ORDER BY sheet_id, serial"""
PENDING_TAPS = """
    SELECT uid, serial, side, state, twin, device FROM scoring_tap
    WHERE sheet_id = %s AND state NOT IN (%s, %s) AND state <> 'settled' ORDER BY id"""


@lru_cache(maxsize=2048)
def _played(
    sides: int,
    serial: int,
    version: int,
    removed: bool,
    entry: str,
    earlier: str,
    house_rules: str,
    other_scopas: str,
    settled_sides: str,
) -> PlayedHand:
    rules = HouseRules.from_code(house_rules)
    now, *before = (
        Scored.of(Entry.from_fields(fields, sides), rules)
        for fields in (json.loads(entry), *json.loads(earlier))
    )
    others, settled = tuple(map(tuple, json.loads(other_scopas))), tuple(json.loads(settled_sides))
    return PlayedHand(serial, version, bool(removed), now, tuple(before), others, settled)


def _hands_of(sheets: Iterable[Sheet]) -> dict[int, list[PlayedHand]]:
    sides = {sheet.pk: sheet.seating.sides for sheet in sheets}
    hands = defaultdict(list)
    for sheet, *row in rows(HANDS.format(sheets=",".join(["%s"] * len(sides))), list(sides)):
        hands[sheet].append(_played(sides[sheet], *row))
    return hands


def open_sheet(key: str) -> Sheet:
    """The sheet alone, which is enough to read a form by."""
    for sheet in Sheet.objects.raw(SHEET_OF_KEY, [key, key]):
        return sheet
    raise Refusal("no-sheet")


def open_game(key: str) -> Game:
    """Three queries, however long the game and its series.

    The revision is read first. A write between the queries can then only make the rest newer than it, and
    that write's own event has the phone ask again.
    """
    sheets = list(Sheet.objects.raw(SERIES_OF_KEY, [key, key]))
    if not sheets:
        raise Refusal("no-sheet")
    can_score = any(sheet.scoring_key == key for sheet in sheets)
    hands = _hands_of(sheets)
    games = [Game(sheet, can_score, hands[sheet.pk]) for sheet in sheets]
    game = next(game for game in games if game.key == key)
    game.series = games
    settled = (Tap.State.COUNTED.value, Tap.State.CLOSED.value)
    game.taps = [PendingTap(*row) for row in rows(PENDING_TAPS, [game.sheet.pk, *settled])]
    return game


def games_opened_by(keys: Collection[str]) -> list[Game]:
    """The games that these keys open, in their order, without taps or series. Each comes once."""
    order = {key: place for place, key in reversed(list(enumerate(keys)))}
    sheets = sorted(
        Sheet.objects.opened_by(keys).select_related("series"),
        key=lambda sheet: min(order.get(key, len(keys)) for key in (sheet.scoring_key, sheet.viewing_key)),
    )
    hands = _hands_of(sheets) if sheets else {}
    return [Game(sheet, sheet.scoring_key in order, hands[sheet.pk]) for sheet in sheets]
