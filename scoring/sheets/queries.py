"""Reading games from the database."""

import json
from functools import lru_cache
from typing import Any

from scoring.common.database import rows
from scoring.common.refusals import Refusal
from scoring.common.times import in_utc
from scoring.engine import Entry, HouseRules
from scoring.joins import has_finished
from scoring.models import Match, Sheet

from .game import Earlier, Game, InSeries, PlayedHand, Scored
from .match import GamesWon, InContest, Ruling
from .scopas import NotedTap
from .sql import HANDS, SHEET_IN_ITS_SERIES, TAPS


@lru_cache(maxsize=8192)
def _scored(sides: int, entry: str, house_rules: str) -> Scored:
    return Scored.of(Entry.from_fields(json.loads(entry), sides), HouseRules.from_code(house_rules))


def _played(row: Any, sides: int) -> PlayedHand:
    now = _scored(sides, row.entry, row.house_rules)
    return PlayedHand(
        serial=row.serial,
        version=row.version,
        removed=bool(row.removed),
        now=now,
        earlier=() if row.earlier == "[]" else Earlier(row.earlier, sides, now.rules),
        entered_at=in_utc(row.entered_at),
        scorers=tuple(row.scorers.split()),
        seen=frozenset(row.seen.split()),
    )


def game_of(sheet: Sheet, can_score: bool = False) -> Game:
    """With its hands and taps, but neither its series nor its contest."""
    hands = [_played(row, sheet.seating.sides) for row in rows(HANDS, [sheet.pk])]
    return Game(sheet, can_score, hands, [NotedTap(**row._asdict()) for row in rows(TAPS, [sheet.pk])])


def open_sheet(key: str) -> Sheet:
    """The sheet alone, which is enough to read a form by."""
    for sheet in Sheet.objects.opened_by([key]):
        return sheet
    raise Refusal("no-sheet")


def _in_contest(game: Game) -> InContest:
    sheet = game.sheet
    if not (match := Match.objects.filter(sheets=sheet).select_related("contest").first()):
        raise Refusal("no-sheet")
    stored = match.sheets.order_by("pk").values_list("pk", "winner") if match.best_of > 1 else []
    winners = dict(stored) | {sheet.pk: game.standing.winner}
    games = GamesWon.of(winners.values(), match.best_of)
    ruling = Ruling.of(match, game.standing.totals if match.best_of == 1 else games.totals)
    is_past = match.round < match.contest.round or match.contest.ended
    # Only a won match needs the whole contest read: any other is closed already, or keeps it going.
    if games.winner and not (is_past or ruling):
        is_past = has_finished(match.contest_id)
    return InContest(
        contest=match.contest_id,
        round=match.round,
        table=match.table or 0,
        best_of=match.best_of,
        number=list(winners).index(sheet.pk) + 1,
        games=games,
        in_play=list(winners.values()).count(None),
        ruling=ruling,
        is_past=is_past,
    )


def open_game(key: str) -> Game:
    """Three queries, however long the game and its series, and one more for a contest's match.

    The revision is read first. A write between the queries can then only make the rest newer than it, and
    that write's own event has the phone ask again.
    """
    sheet: Any = next(iter(Sheet.objects.raw(SHEET_IN_ITS_SERIES, [key, key])), None)
    if not sheet:
        raise Refusal("no-sheet")
    game = game_of(sheet, sheet.scoring_key == key)
    has_rematch = game.can_score and sheet.latest_scoring_key != key
    game.in_series = InSeries(sheet.title, sheet.latest_scoring_key if has_rematch else "")
    if sheet.match_id:
        game.in_contest = _in_contest(game)
    return game
