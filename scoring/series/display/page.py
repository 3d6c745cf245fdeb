"""The series page: a rivalry or the standings, records, and one page of games.

It shows one period, and everybody, one player or two against each other.
"""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, tzinfo
from functools import cached_property
from math import ceil
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.utils import timezone

from scoring.common.links import keyed_url
from scoring.common.tables import side_names
from scoring.common.wording.games import shared_words
from scoring.engine import LISTED
from scoring.models import Series
from scoring.series.forms import Filters
from scoring.series.statistics.games import ListedGame, list_games
from scoring.series.statistics.records import own_records, series_records
from scoring.series.statistics.rivalry import (
    Balance,
    Rival,
    Rivalry,
    against_each,
    meetings,
    only_rivals,
    partnerships,
)
from scoring.series.statistics.standings import Standings, player_name
from scoring.sheets.evenings import latest_evening
from scoring.sheets.tally import LAST_RESULTS, Tally, marks

from .lines import GameLine, RecordLine, evening_lines, game_line, record_lines

GAMES_A_PAGE = 40
MOST_TEAMS = 20


class BalanceLine(NamedTuple):
    names: list[str]
    balance: Balance
    address: str = ""


class SeriesPage:
    def __init__(self, series: Series, can_score: bool, filters: Filters, zone: tzinfo) -> None:
        self.series, self.can_score, self.key, self.zone = series, can_score, series.key(can_score), zone
        self.all_games, self.evening = list_games(series.sheets.all(), can_score), latest_evening(series.pk)
        self.words = shared_words(series.sheets.values_list("house_rules", flat=True).distinct())
        self.all_time = Standings(game.result for game in self.all_games)
        self.year = timezone.now().astimezone(zone).year
        known = self.all_time.players
        player = filters.player if filters.player in known else ""
        against = filters.against if player and filters.against in known.keys() - {player} else ""
        self.filters = filters._replace(player=player, against=against)
        self.pages = max(1, ceil(len(self.games) / GAMES_A_PAGE))
        # Games may have been deleted since its link was made.
        self.number = min(filters.page, self.pages)

    def address(self, **changes: object) -> str:
        """This page's address with some filters changed, back on page 1 unless `page` is given."""
        filters = self.filters._asdict() | {"page": 1} | changes
        chosen = {name: value for name, value in filters.items() if value != Filters._field_defaults[name]}
        return keyed_url("own-series", self.key) + (f"?{urlencode(chosen)}" if chosen else "")

    def name(self, player: str) -> str:
        return player_name(self.all_time.players[player])

    def _names(self, players: Iterable[str]) -> list[str]:
        return [self.name(player) for player in sorted(players)]

    @cached_property
    def last_evening(self) -> list[ListedGame]:
        return [game for game in self.all_games if self.evening and self.evening.holds(game)]

    @property
    def tonight(self) -> list[ListedGame]:
        return self.last_evening if self.evening and self.evening.is_tonight else []

    @cached_property
    def in_period(self) -> list[ListedGame]:
        if self.filters.period == "tonight":
            return self.tonight
        if self.filters.period == "year":
            start = datetime(self.year, 1, 1, tzinfo=self.zone).timestamp()
            end = datetime(self.year + 1, 1, 1, tzinfo=self.zone).timestamp()
            return [game for game in self.all_games if game.played_from and start <= game.played_from < end]
        return self.all_games

    @cached_property
    def rivals(self) -> tuple[Rival, Rival] | None:
        if self.filters.against:
            return frozenset([self.filters.player]), frozenset([self.filters.against])
        return None if self.filters.player else only_rivals(self.all_games)

    @cached_property
    def games(self) -> list[ListedGame]:
        """The games that pass the filters."""
        if self.filters.against and self.rivals:
            return [meeting.game for meeting in meetings(self.in_period, self.rivals)]
        if self.filters.player:
            return [game for game in self.in_period if game.side_of(self.filters.player)]
        return self.in_period

    @property
    def duel(self) -> dict[str, Any] | None:
        """Two rivals' tally, their last results, and a bar for each point."""
        if not self.rivals:
            return None
        last = self.all_games[-1]
        if self.filters.against:
            names: Sequence[str] = [self.name(self.filters.player), self.name(self.filters.against)]
        else:
            names = side_names(last.table, [self.name(player) for player in last.seated])
        rivalry = Rivalry(self.games, self.rivals)
        shares = rivalry.shares
        return {
            "names": names,
            "won": rivalry.won,
            "marks": marks(rivalry.results[-LAST_RESULTS:], names),
            "streak": rivalry.streak,
            "bars": {point.field: shares[point.field] for point in LISTED if point.field in shares},
        }

    @cached_property
    def standings(self) -> Standings:
        is_whole = self.games is self.all_games
        return self.all_time if is_whole else Standings(game.result for game in self.games)

    @property
    def opponents(self) -> list[BalanceLine]:
        found = against_each(self.games, self.filters.player).items()
        return [BalanceLine([self.name(id)], balance, self.address(against=id)) for id, balance in found]

    @property
    def teams(self) -> list[BalanceLine]:
        found = partnerships(self.games).items()
        own = [(team, balance) for team, balance in found if self.filters.player in ("", *team)]
        return [BalanceLine(self._names(team), balance) for team, balance in own[:MOST_TEAMS]]

    def records(self, player: str = "") -> list[RecordLine]:
        found = own_records(self.games, player) if player else series_records(self.games)
        return record_lines(found, self.words, self.zone)

    @property
    def rivals_records(self) -> list[tuple[str, list[RecordLine]]]:
        """Each rival's name and records. Partners who never change share theirs."""
        return [(" & ".join(self._names(rival)), self.records(min(rival))) for rival in self.rivals or ()]

    @property
    def evenings(self) -> Iterator[dict[str, Any]]:
        on_page = self.games[::-1][(self.number - 1) * GAMES_A_PAGE : self.number * GAMES_A_PAGE]
        ids, tonight = ({game.id for game in games} for games in (on_page, self.tonight))
        return evening_lines(self.games, ids, tonight, self.rivals, self.zone)

    @cached_property
    def in_play(self) -> list[ListedGame]:
        return [game for game in self.last_evening if not game.summary.winner]

    @property
    def latest(self) -> ListedGame:
        return self.in_play[-1] if self.in_play else max(self.all_games, key=lambda game: game.id)

    @property
    def latest_line(self) -> GameLine:
        return game_line(self.latest)

    @property
    def latest_tally(self) -> Tally:
        return Tally(self.series.sheets.get(pk=self.latest.id))
