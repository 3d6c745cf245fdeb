"""Whether a series can come back in through /import/. Most are told without reading a hand."""

from collections.abc import Iterable
from dataclasses import fields
from typing import NamedTuple

from scoring.engine import SCHEME, HouseRules
from scoring.game import Game
from scoring.limits import MAX_GAMES, MAX_IMPORT_BYTES, MAX_IMPORTED_TAPS, MAX_PLAYERS
from scoring.sql import rows

from .json_export import members
from .series_export import series_json, title_and_players

STORED = """
    SELECT * FROM (
        SELECT COUNT(*), COALESCE(SUM(LENGTH(CAST(players AS TEXT))), 0)
        FROM scoring_sheet WHERE series_id = %s
    ) sheets, (
        SELECT COUNT(*), COALESCE(SUM(LENGTH(entry)), 0), COALESCE(SUM(LENGTH(earlier) - 2), 0)
        FROM scoring_hand JOIN scoring_sheet sheet ON sheet.id = sheet_id WHERE series_id = %s
    ) hands, (
        SELECT COUNT(*) FROM scoring_tap JOIN scoring_sheet sheet ON sheet.id = sheet_id
        WHERE series_id = %s AND state = 'open'
    ) taps"""

# The bytes that the file adds to what is stored, at least and at most. Tests hold them to real exports.
RULES = sum(len(rule.name) + 11 for rule in fields(HouseRules))
AWARDS = sum(len(point.field) + 10 for point in SCHEME)
LEAST_A_GAME, MOST_A_GAME = 370, 520 + RULES
LEAST_A_HAND, MOST_A_HAND = 260, 220 + RULES + AWARDS
MOST_AROUND_GAMES = 60


class Stored(NamedTuple):
    """Counts of a series' rows, and lengths of their texts."""

    games: int
    names: int
    hands: int
    entries: int
    earlier: int
    open_taps: int

    @classmethod
    def of(cls, game: Game) -> "Stored":
        return cls(*rows(STORED, [game.sheet.series_id] * 3)[0])

    def bounds(self, game: Game) -> tuple[int, int]:
        """On the bytes of series.json."""
        head = len("".join(members(title_and_players(game.book))).encode())
        least = self.games * LEAST_A_GAME + self.hands * LEAST_A_HAND + self.entries + self.earlier
        most = self.games * MOST_A_GAME + self.hands * MOST_A_HAND + MOST_AROUND_GAMES
        # A character takes up to 4 bytes, an entry gains spaces, and an earlier one its points too.
        return head + least, head + most + 4 * self.names + self.entries * 5 // 4 + 2 * self.earlier


def _longer(parts: Iterable[str], limit: int) -> bool:
    size = 0
    return any((size := size + len(part.encode())) > limit for part in parts)


def too_large_to_import(game: Game, limit: int = MAX_IMPORT_BYTES) -> bool:
    stored = Stored.of(game)
    least, most = stored.bounds(game)
    return (
        stored.games > MAX_GAMES
        or stored.open_taps > MAX_IMPORTED_TAPS
        or len(game.book.standings.counts) > MAX_PLAYERS
        or least > limit
        or (most > limit and _longer(series_json(game), limit))
    )
