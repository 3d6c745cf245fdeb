"""A series on the home page: its tally, when it was last played, and the way to play on."""

import json
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from typing import NamedTuple, Self

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from scoring.caches import MB, remembered
from scoring.forms.table import sheet_fields
from scoring.limits import MAX_GAMES
from scoring.links import keyed_url, url
from scoring.models import Sheet
from scoring.series.on_device import KeptSeries
from scoring.series.standings import Standings, player_id
from scoring.tables import Table, seat_names, side_names
from scoring.wording.games import SCOPA, shared_words
from scoring.wording.terms import listed, score_line

from .component import Component, isolated
from .dates import shown

MOST_LEADERS_NAMED = 3


class Tally(NamedTuple):
    """What a card needs of the standings, which may hold 200 players."""

    players: int
    most_wins: int
    leaders: tuple[tuple[str, int | None], ...]
    """Each one's name, or else seat."""
    names: str
    """As JSON, for the new-game form to recognise."""


@remembered(4 * MB)
def _tally(standings: Standings) -> Tally:
    """By identity: `read_standings` gives the same object for the same text."""
    players = standings.players.values()
    most = max((player.won for player in players), default=0)
    leaders = tuple((player.name, player.seat) for player in players if most and player.won == most)
    names = [player.name for player in players if player.name]
    return Tally(len(players), most, leaders, json.dumps(names, ensure_ascii=False, separators=(",", ":")))


def _table_fields(series: KeptSeries) -> tuple[tuple[str, str], ...]:
    sheet = Sheet(
        table=series.table.code, players=series.players, target=series.target, house_rules=series.house_rules
    )
    return tuple(sheet_fields(sheet).items())


@dataclass(frozen=True)
class SeriesCard(Component):
    template = "scoring/parts/series_card.html"

    series: int
    revision: int
    title: str
    tally: Tally
    won: tuple[int, ...]
    """By each seat of the latest game, which the next eight describe."""
    key: str
    uid: str
    table: Table
    players: tuple[str, ...]
    target: int
    rules: str
    totals: tuple[int, ...]
    hand: int | None
    """None once the game is over."""
    can_score: bool
    new_series: tuple[tuple[str, str], ...]
    """The fields that start this table afresh, once its series is full."""
    day: date | None
    today: date
    first: bool

    @classmethod
    def of(cls, series: KeptSeries, now: datetime, first: bool) -> Self:
        """`now` is in the reader's zone."""
        summary = series.summary
        return cls(
            series=series.series,
            revision=series.revision,
            title=series.title,
            tally=_tally(series.standings),
            won=tuple(series.standings.won_by(series.players)),
            key=series.key,
            uid=series.uid,
            table=series.table,
            players=tuple(series.players),
            target=series.target,
            rules=series.house_rules,
            totals=tuple(summary.totals),
            hand=None if summary.winner else summary.hands + 1,
            can_score=series.can_score,
            new_series=_table_fields(series) if series.can_score and series.games >= MAX_GAMES else (),
            day=series.played_at.astimezone(now.tzinfo).date() if series.played_at else None,
            today=now.date(),
            first=first,
        )

    @property
    def action(self) -> str:
        return url("new-game") if self.new_series else keyed_url("rematch", self.key)

    @property
    def other_game(self) -> str:
        """Scopa goes without saying."""
        words = shared_words([self.rules])
        return "" if words is SCOPA else words.name

    @property
    def sides(self) -> tuple[str, ...]:
        return side_names(self.table, self.players)

    @property
    def figures(self) -> tuple[int, ...]:
        """One for each side: the score until a game is won, then two players' wins. More have a leader."""
        if not self.tally.most_wins:
            return self.totals
        seated = {player_id(name, seat) for seat, name in enumerate(self.players, 1)}
        return self.won if self.tally.players == len(seated) == self.table.seats == 2 else ()

    @property
    def score(self) -> str:
        return score_line(self.totals)

    @property
    def name(self) -> str:
        return self.title or listed(seat_names(self.players))

    @property
    def leaders(self) -> SafeString | None:
        """None if they are too many to name."""
        if len(self.tally.leaders) > MOST_LEADERS_NAMED:
            return None
        names = [name or _("Player %(seat)d") % {"seat": seat} for name, seat in self.tally.leaders]
        return mark_safe(listed([isolated(name) for name in names]))

    @property
    def names_data(self) -> SafeString:
        """For an attribute in single quotes, where JSON's own quotes need no escape."""
        return mark_safe(escape(self.tally.names).replace("&quot;", '"'))

    @property
    def dated(self) -> str:
        return shown(datetime.combine(self.day, time(), UTC), UTC) if self.day else ""
