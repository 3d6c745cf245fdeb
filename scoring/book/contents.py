"""A whole series as its page reads it: every game's summary, and no hand."""

import json
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from scoring.refusals import Refusal
from scoring.sql import rows
from scoring.tables import TABLES, Table
from scoring.wording.games import GameWords, shared_words

from .standings import Standings, read_standings
from .summary import Summary

# The database chooses between the two keys, so a viewer's request never holds a scoring key.
CONTENTS = """
    SELECT CASE WHEN opened.scoring_key = %s THEN sheet.scoring_key ELSE sheet.viewing_key END,
        sheet."table", sheet.players, sheet.summary, sheet.line = opened.line,
        opened.scoring_key = %s, series.revision, series.title,
        CASE WHEN sheet.id = opened.id THEN series.standings END, sheet.house_rules
    FROM scoring_sheet opened
    JOIN scoring_series series ON series.id = opened.series_id
    JOIN scoring_sheet sheet ON sheet.series_id = opened.series_id
    WHERE opened.scoring_key = %s OR opened.viewing_key = %s ORDER BY sheet.id"""


class Listed(NamedTuple):
    key: str
    table: Table
    players: Sequence[str]
    summary: Summary


class Contents(NamedTuple):
    can_score: bool
    revision: int
    title: str
    standings: Standings
    games: list[Listed]
    """In the order of play. Those without a date come first, since they are from before dates were kept."""
    latest_key: str
    """That of the latest game at the opened sheet's table."""
    words: GameWords


def read_contents(key: str) -> Contents:
    if not (found := rows(CONTENTS, [key] * 4)):
        raise Refusal("no-sheet")
    line_up = cache(json.loads)
    games = [
        Listed(its_key, TABLES[code], line_up(players), Summary.read(summary, TABLES[code].sides))
        for its_key, code, players, summary, *_ in found
    ]
    games.sort(key=lambda game: game.summary.when or "")
    *_, can_score, revision, title, standings, _ = next(row for row in found if row[0] == key)
    latest = next(its_key for its_key, _, _, _, same_line, *_ in reversed(found) if same_line)
    words = shared_words(row[-1] for row in found)
    return Contents(bool(can_score), revision, title, read_standings(standings), games, latest, words)
