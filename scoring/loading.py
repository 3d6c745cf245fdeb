"""Reading games from the database.

Every request comes through here, so the SQL is written out: the ORM takes longer to compose these queries
than the database takes to answer them.
"""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from .book.times import in_utc
from .caches import MB, remembered
from .engine import Entry, HouseRules
from .game import Book, Earlier, Game, PendingTap, PlayedHand, Scored
from .links import sheet_path
from .models import Sheet, Tap
from .refusals import Refusal
from .sql import instances, marks, rows

SERIES_OF_KEY = """
    SELECT sheet.*, series.revision FROM scoring_sheet opened
    JOIN scoring_series series ON series.id = opened.series_id
    JOIN scoring_sheet sheet ON sheet.series_id = opened.series_id
    WHERE opened.scoring_key = %s OR opened.viewing_key = %s ORDER BY sheet.id"""
SHEET_OF_KEY = "SELECT * FROM scoring_sheet WHERE scoring_key = %s OR viewing_key = %s"
SHEET_IN_ITS_BOOK = """
    SELECT sheet.*, series.revision, series.title, series.games, series.standings,
        latest.scoring_key AS latest_scoring_key, latest.viewing_key AS latest_viewing_key
    FROM scoring_sheet sheet
    JOIN scoring_series series ON series.id = sheet.series_id
    JOIN scoring_sheet latest ON latest.id = (
        SELECT MAX(id) FROM scoring_sheet WHERE series_id = sheet.series_id AND line = sheet.line)
    WHERE sheet.scoring_key = %s OR sheet.viewing_key = %s"""
HANDS = """
    SELECT sheet_id, serial, version, removed, entry, earlier, house_rules,
        other_scopas, settled_sides, entered_at
    FROM scoring_hand WHERE sheet_id IN ({sheets}) ORDER BY sheet_id, serial"""
PENDING_TAPS = """
    SELECT uid, serial, side, state, twin, device FROM scoring_tap
    WHERE sheet_id = %s AND state NOT IN (%s, %s) AND state <> 'settled' ORDER BY id"""
BYTES_WHEN_READ = """
    SELECT sheet_id, SUM(LENGTH(earlier) + 3000) FROM scoring_hand WHERE sheet_id IN ({sheets})
    GROUP BY sheet_id"""
BATCH = 100
BATCH_BYTES = 4 * MB


@remembered(5 * MB)
def _scored(sides: int, entry: str, earlier: str, house_rules: str) -> tuple[Scored, Iterable[Scored]]:
    rules = HouseRules.from_code(house_rules)
    now = Scored.of(Entry.from_fields(json.loads(entry), sides), rules)
    return now, () if earlier == "[]" else Earlier(earlier, sides, rules)


def hands_of(sheets: Iterable[Sheet]) -> dict[int, list[PlayedHand]]:
    sides = {sheet.pk: sheet.seating.sides for sheet in sheets}
    hands = defaultdict(list)
    found = rows(HANDS.format(sheets=marks(sides)), list(sides))
    for sheet, serial, version, removed, *entries, others, settled, entered_at in found:
        hands[sheet].append(
            PlayedHand(
                serial,
                version,
                bool(removed),
                *_scored(sides[sheet], *entries),
                other_scopas=() if others == "[]" else tuple(map(tuple, json.loads(others))),
                settled_sides=() if settled == "[]" else tuple(json.loads(settled)),
                entered_at=in_utc(entered_at),
            )
        )
    return hands


def open_sheet(key: str) -> Sheet:
    """The sheet alone, which is enough to read a form by."""
    found: list[Sheet] = instances(Sheet, SHEET_OF_KEY, [key, key])
    if found:
        return found[0]
    raise Refusal("no-sheet")


def open_game(key: str) -> Game:
    """Three queries, however long the game and its series.

    The revision is read first. A write between the queries can then only make the rest newer than it, and
    that write's own event has the phone ask again.
    """
    sheet: Any = next(iter(instances(Sheet, SHEET_IN_ITS_BOOK, [key, key])), None)
    if not sheet:
        raise Refusal("no-sheet")
    game = Game(sheet, sheet.scoring_key == key, hands_of([sheet])[sheet.pk])
    latest = sheet.latest_scoring_key if game.can_score else sheet.latest_viewing_key
    game.book = Book(sheet.title, sheet.games, sheet.standings, "" if latest == key else sheet_path(latest))
    done = (Tap.State.COUNTED.value, Tap.State.CLOSED.value)
    game.taps = [PendingTap(*row) for row in rows(PENDING_TAPS, [sheet.pk, *done])]
    return game


def _batches(sheets: Sequence[Sheet]) -> Iterator[list[Sheet]]:
    for start in range(0, len(sheets), BATCH):
        some = {sheet.pk: sheet for sheet in sheets[start : start + BATCH]}
        sizes = dict(rows(BYTES_WHEN_READ.format(sheets=marks(some)), list(some)))
        batch: list[Sheet] = []
        held = 0
        for pk, sheet in some.items():
            if batch and held + sizes.get(pk, 0) > BATCH_BYTES:
                yield batch
                batch, held = [], 0
            batch.append(sheet)
            held += sizes.get(pk, 0)
        yield batch


def games_of(sheets: Sequence[Sheet], can_score: bool) -> Iterator[Game]:
    """With their hands but no taps, read a few at a time."""
    for batch in _batches(sheets):
        hands = hands_of(batch)
        yield from (Game(sheet, can_score, hands.pop(sheet.pk, [])) for sheet in batch)


def games_of_series(game: Game) -> Iterator[Game]:
    """Oldest first, with the rights that this game was opened with."""
    return games_of(instances(Sheet, SERIES_OF_KEY, [game.key, game.key]), game.can_score)


def games_opened_by(keys: Collection[str]) -> list[Game]:
    """The games that these keys open, in their order, without taps or series. Each comes once."""
    order = {key: place for place, key in reversed(list(enumerate(keys)))}
    sheets = sorted(
        Sheet.objects.opened_by(keys).select_related("series"),
        key=lambda sheet: min(order.get(key, len(keys)) for key in (sheet.scoring_key, sheet.viewing_key)),
    )
    hands = hands_of(sheets) if sheets else {}
    return [Game(sheet, sheet.scoring_key in order, hands[sheet.pk]) for sheet in sheets]
