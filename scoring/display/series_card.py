"""A series on the home page: its tally, when it was last played, and the way to play on."""

import json
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from typing import NamedTuple, Self

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from scoring.caches import MB, remembered
from scoring.forms.table import sheet_fields
from scoring.limits import MAX_GAMES
from scoring.links import keyed_url, url
from scoring.models import Sheet
from scoring.names import in_text
from scoring.series.in_play import InPlay
from scoring.series.on_device import KeptSeries
from scoring.series.standings import Player, Standings
from scoring.tables import Table, seat_names, side_names
from scoring.wording.games import SCOPA, shared_words
from scoring.wording.terms import listed, score_line

from .component import Component, isolated
from .dates import shown
from .series import Tally, Wins, player_name

MOST_LEADERS_NAMED = 3
MOST_OTHER_GAMES = 3


class Lead(NamedTuple):
    """What a card needs of standings, which may hold 200 players."""

    players: int
    leaders: tuple[Player, ...]
    names: str
    """As JSON, for the new-game form to recognise."""

    @property
    def most_wins(self) -> int:
        return self.leaders[0].won if self.leaders else 0

    @property
    def named(self) -> SafeString | None:
        """None if they are too many to name."""
        if len(self.leaders) > MOST_LEADERS_NAMED:
            return None
        return mark_safe(listed([isolated(player_name(player)) for player in self.leaders]))


@remembered(4 * MB)
def _lead(standings: Standings) -> Lead:
    """By identity: the same text is always read as the same object."""
    names = [player.name for player in standings.players.values() if player.name]
    as_json = json.dumps(names, ensure_ascii=False, separators=(",", ":"))
    return Lead(len(standings.players), tuple(standings.leaders), as_json)


class OtherGame(NamedTuple):
    key: str
    sides: tuple[tuple[str, int], ...]

    @classmethod
    def of(cls, game: KeptSeries) -> Self:
        return cls(
            game.key, tuple(zip(side_names(game.table, game.players), game.summary.totals, strict=True))
        )


def _table_fields(series: KeptSeries) -> tuple[tuple[str, str], ...]:
    sheet = Sheet(
        table=series.table.code, players=series.players, target=series.target, house_rules=series.house_rules
    )
    return tuple(sheet_fields(sheet).items())


@dataclass(frozen=True)
class SeriesCard(Component):
    template = "scoring/parts/series_card.html"

    series: int
    own_key: str
    revision: int
    title: str
    lead: Lead
    lead_tonight: Lead | None
    until: int
    tally: Tally
    """Of those at the game to go on with, which the next eight describe."""
    key: str
    uid: str
    table: Table
    players: tuple[str, ...]
    target: int
    rules: str
    totals: tuple[int, ...]
    hand: int | None
    """None once the game is over."""
    others: tuple[OtherGame, ...]
    more_games: int
    """In play beside those."""
    can_score: bool
    new_series: tuple[tuple[str, str], ...]
    """The fields that start this table afresh, once its series is full."""
    day: date | None
    today: date
    first: bool
    is_match: bool

    @classmethod
    def of(cls, playing: InPlay, now: datetime, first: bool) -> Self:
        """`now` is in the reader's zone."""
        series = playing.next_up
        summary, evening = series.summary, series.evening
        others = playing.others[:MOST_OTHER_GAMES]
        unlisted = set(evening.playing) - {series.id, *(other.id for other in others)}
        return cls(
            series=series.series,
            own_key=series.own_key,
            revision=series.revision,
            title=series.title,
            lead=_lead(series.standings),
            lead_tonight=_lead(evening.standings) if evening.is_tonight else None,
            until=evening.over_at,
            tally=Tally.at(series.table, series.players, series.standings, evening),
            key=series.key,
            uid=series.uid,
            table=series.table,
            players=tuple(series.players),
            target=series.target,
            rules=series.house_rules,
            totals=tuple(summary.totals),
            hand=None if summary.winner else summary.hands + 1,
            others=tuple(map(OtherGame.of, others)),
            more_games=len(unlisted) if others else 0,
            can_score=series.can_score,
            new_series=_table_fields(series) if series.can_score and series.games >= MAX_GAMES else (),
            day=series.played_at.astimezone(now.tzinfo).date() if series.played_at else None,
            today=now.date(),
            first=first,
            is_match=series.is_match,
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
    def shows_points(self) -> bool:
        return self.is_match or not self.lead.most_wins

    @property
    def figures(self) -> tuple[Wins, ...]:
        """The score until a game is won, then the wins, tonight's first. A larger group has a leader."""
        if self.shows_points:
            sides = zip(side_names(self.table, self.players), self.totals, strict=True)
            return tuple(Wins(side, name, total) for side, (name, total) in enumerate(sides, 1))
        return self.tally.tonight or self.tally.in_all if self.lead.players == self.table.seats else ()

    @property
    def sides(self) -> tuple[str, ...]:
        return side_names(self.table, self.players)

    @property
    def score(self) -> str:
        return score_line(self.totals)

    @property
    def name(self) -> str:
        return self.title or listed([in_text(name) for name in seat_names(self.players)])

    @property
    def names_data(self) -> SafeString:
        """For an attribute in single quotes, where JSON's own quotes need no escape."""
        return mark_safe(escape(self.lead.names).replace("&quot;", '"'))

    @property
    def dated(self) -> str:
        return shown(datetime.combine(self.day, time(), UTC), UTC) if self.day else ""
