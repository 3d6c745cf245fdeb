"""The series page: a rivalry or the standings, records, and one page of games.

It shows one period, and everybody, one player or two against each other.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import tzinfo
from functools import cached_property
from math import ceil
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.utils import timezone
from django.utils.translation import gettext as _

from scoring.common.links import keyed_url
from scoring.common.names import in_text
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
from scoring.series.statistics.standings import Standings, group_name, player_name
from scoring.sheets.display.picture import MOST_ROWS, Row, picture
from scoring.sheets.evenings import latest_evening
from scoring.sheets.tally import LAST_RESULTS, Tally, marks

from .lines import GameLine, RecordLine, evening_lines, game_line, record_lines
from .seasons import Seasons

GAMES_A_PAGE = 40
MOST_TEAMS = 20
RECENT_FORM = 5


class BalanceLine(NamedTuple):
    names: list[str]
    balance: Balance
    address: str = ""


class SeriesPage:
    def __init__(self, series: Series, can_score: bool, filters: Filters, zone: tzinfo) -> None:
        self.series, self.can_score, self.key, self.zone = series, can_score, series.key(can_score), zone
        self.all_games = list_games(series.sheets.in_use(), can_score) or list_games(
            series.sheets.all(), can_score
        )
        self.evening = latest_evening(series.pk)
        self.words = shared_words(series.sheets.values_list("house_rules", flat=True).distinct())
        self.all_time = Standings(game.result for game in self.all_games)
        self.seasons = Seasons(self.all_games, series.season_month, zone)
        self.year = self.seasons.year_of(timezone.now())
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

    def period_address(self, period: str = "all", season: int = 0, month: str = "") -> str:
        return self.address(period=period, season=season, month=month)

    @property
    def period_name(self) -> str:
        filters = self.filters
        if month := self.seasons.months.get(filters.month):
            return self.seasons.month_name(month, "yMMMM")
        if filters.season or filters.period == "year":
            return self.seasons.name(filters.season or self.year)
        return filters.month or (_("Tonight") if filters.period == "tonight" else _("All time"))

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
        filters = self.filters
        if filters.month:
            return month.games if (month := self.seasons.months.get(filters.month)) else []
        if filters.season or filters.period == "year":
            return self.seasons.games_of(filters.season or self.year)
        return self.tonight if filters.period == "tonight" else self.all_games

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
        taken = rivalry.points
        return {
            "names": names,
            "won": rivalry.won,
            "marks": marks(rivalry.results[-LAST_RESULTS:], names),
            "streak": rivalry.streak,
            "bars": {point.field: taken[point.field] for point in LISTED if point.field in taken},
        }

    @cached_property
    def standings(self) -> Standings:
        is_whole = self.games is self.all_games
        return self.all_time if is_whole else Standings(game.result for game in self.games)

    @cached_property
    def form(self) -> dict[str, list[bool]]:
        """Whether each player won their last few finished games, the oldest first."""
        results: dict[str, list[bool]] = defaultdict(list)
        for game in (game for game in self.games if game.summary.winner):
            for seat, player in enumerate(game.seated, 1):
                results[player].append(game.table.side_of(seat) == game.summary.winner)
        return {player: own[-RECENT_FORM:] for player, own in results.items()}

    @property
    def result(self) -> dict[str, object]:
        """The standings, to share."""
        if duel := self.duel:
            sides = enumerate(zip(duel["names"], duel["won"], strict=True), 1)
            rows = [Row(name, won, side, leads=won > min(duel["won"])) for side, (name, won) in sides]
        else:
            ranked = self.standings.ranked
            rows = [Row(self.name(each.id), each.won, rank=rank, leads=rank == 1) for rank, each in ranked]
        title, about = self.series.title or group_name(self.all_time), [_("Games won"), self.period_name]
        wins = ", ".join(f"{in_text(row.name)} {row.figure}" for row in rows[:MOST_ROWS])
        text = " · ".join([in_text(title), self.period_name, _("Games won:") + " " + wins])
        return {"text": text, "picture": picture(title, about, rows)}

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
