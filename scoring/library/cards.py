"""A series on the home page: its tally, when it was last played, and the way to play on."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from django.utils.safestring import SafeString, mark_safe

from scoring.common.html import isolated
from scoring.common.limits import MAX_GAMES
from scoring.common.links import keyed_url, url
from scoring.common.names import player_ids
from scoring.common.tables import side_names
from scoring.common.times import shown
from scoring.common.wording.games import SCOPA, shared_words
from scoring.common.wording.terms import listed
from scoring.models import Sheet
from scoring.series.statistics.standings import (
    Standings,
    group_name,
    player_name,
    standings_of,
    standings_over,
)
from scoring.sheets.evenings import Evening, latest_evening, time_of
from scoring.sheets.forms.table import sheet_fields
from scoring.sheets.match import Ruling
from scoring.sheets.rights import last_rematch
from scoring.sheets.summary import Summary
from scoring.sheets.tally import Tally, Wins

from .recent import RecentSeries

MOST_LEADERS_NAMED = 3
MOST_OTHER_GAMES = 3
MOST_IN_PLAY = 70
"""Of a series' games in play, only the latest are read. A room has fewer tables."""


class Lead:
    """Who has the most wins in some standings."""

    def __init__(self, standings: Standings) -> None:
        self.players, self.leaders = len(standings.players), standings.leaders
        self.most_wins = self.leaders[0].won if self.leaders else 0

    @property
    def named(self) -> SafeString | None:
        """The leaders' names, or None if they are too many to name."""
        if len(self.leaders) > MOST_LEADERS_NAMED:
            return None
        return mark_safe(listed([isolated(player_name(player)) for player in self.leaders]))


def _next_up(own: Sheet, playing: Sequence[Sheet], last_won: Sheet | None) -> Sheet:
    """The game to carry on or to play again. Players who have sat down to another one are led there."""
    if own in playing:
        return own
    later = [last_won] if last_won and last_won.pk > own.pk else []
    players = set(player_ids(own.players))
    return next((each for each in (*playing, *later) if players & set(player_ids(each.players))), own)


class SeriesCard:
    def __init__(self, recent: RecentSeries, now: datetime, first: bool) -> None:
        """`now` is in the reader's zone."""
        series, can_score, own = recent.series, recent.can_score, recent.last_opened
        self.series, self.revision, self.can_score = series.pk, series.revision, can_score
        self.is_match, self.first, self.today = recent.is_match, first, now.date()
        if recent.latest.sheet:
            # A guest is shown its own table, and the tally between those sides.
            self.own_key, self.title, own = "", "", last_rematch(own, can_score)
            self.sheets = series.sheets.filter(lineup=own.lineup)
            self.standings, games = standings_over(self.sheets), series.sheets.filter(pk=own.pk)
            evening = Evening(series.pk, own.played_until, own.played_until) if own.played_until else None
        else:
            self.own_key, self.title = series.key(can_score), series.title
            self.sheets, own = series.sheets.all(), series.sheets.filter(line=own.line).latest("pk")
            self.standings, evening = standings_of(series.pk), latest_evening(series.pk)
            games = evening.sheets if evening else series.sheets.none()
        playing = list(games.filter(winner=None).order_by("-pk")[:MOST_IN_PLAY])
        last_won = games.exclude(winner=None).order_by("played_until", "pk").last()
        self.sheet = sheet = _next_up(own, playing, last_won)
        self.key, self.uid, self.table = sheet.key(can_score), sheet.uid.hex, sheet.seating
        self.target, self.rules = sheet.target, sheet.house_rules
        summary = Summary.read(sheet.summary)
        result = Ruling.of_game(sheet.match, summary.totals) or summary
        self.totals, self.hand = result.totals, None if result.winner else summary.hands + 1

        self.tally = Tally(sheet)
        self.lead, self.until = Lead(self.standings), evening.over_at if evening else 0
        is_tonight = evening and evening.is_tonight
        self.lead_tonight = Lead(standings_over(games)) if is_tonight else None
        others = [each for each in playing if each != sheet and is_tonight]
        self.others = [self._other(each) for each in others[:MOST_OTHER_GAMES]]
        self.more_games = len(others) - len(self.others)
        self.day = time_of(evening.end).astimezone(now.tzinfo).date() if evening else None
        self.dated = shown(time_of(evening.end), now.tzinfo or UTC) if evening else ""
        is_full = can_score and series.sheets.count() >= MAX_GAMES
        self.new_series = list(sheet_fields(sheet).items()) if is_full else []

    def _other(self, sheet: Sheet) -> dict[str, Any]:
        sides = zip(side_names(sheet.seating, sheet.players), Summary.read(sheet.summary).totals, strict=True)
        return {"key": sheet.key(self.can_score), "sides": list(sides)}

    @property
    def action(self) -> str:
        return url("new-game") if self.new_series else keyed_url("rematch", self.key)

    @property
    def other_game(self) -> str:
        """The game's name, unless it is Scopa."""
        words = shared_words([self.rules])
        return "" if words is SCOPA else words.name

    @property
    def shows_points(self) -> bool:
        return self.is_match or not self.lead.most_wins

    @property
    def figures(self) -> list[Wins]:
        """The score until a game is won, then the wins, tonight's first. Sides that change have a leader."""
        if self.shows_points:
            sides = zip(self.tally.names, self.totals, strict=True)
            return [Wins(side, name, total) for side, (name, total) in enumerate(sides, 1)]
        regulars = {player.id for player in self.standings.regulars}
        has_others = self.sheets.exclude(lineup=self.sheet.lineup).exists()
        if has_others and (len(regulars) > 2 or regulars != set(player_ids(self.sheet.players))):
            return []
        return self.tally.tonight or self.tally.in_all

    @property
    def name(self) -> str:
        return self.title or group_name(self.standings)

    @property
    def names_data(self) -> str:
        """The players' names as JSON, by which the new-game form recognises this series."""
        names = [player.name for player in self.standings.players.values() if player.name]
        return json.dumps(names, ensure_ascii=False)
