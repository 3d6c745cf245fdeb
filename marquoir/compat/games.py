"""Ways of reading games that no page needs any more."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple, Self

from scoring.files.series_export import series_head
from scoring.game import Game, InSeries
from scoring.links import key_in, sheet_path
from scoring.models import Sheet
from scoring.queries.games import games_of, hands_of
from scoring.queries.sql import instances
from scoring.series.standings import Standings, read_standings
from scoring.writes.summaries import Counted

from .statements import SERIES_OF_KEY


class Book(NamedTuple):
    """`InSeries`, with a path in place of its key."""

    title: str = ""
    games: int = 1
    standings_text: str = "{}"
    last_rematch: str = ""

    @classmethod
    def of(cls, series: InSeries) -> Self:
        path = series.latest_key and sheet_path(series.latest_key)
        return cls(series.title, series.games, series.standings_text, path)

    @property
    def in_series(self) -> InSeries:
        return InSeries(self.title, self.games, self.standings_text, key_in(self.last_rematch) or "")

    @property
    def standings(self) -> Standings:
        return read_standings(self.standings_text)


def title_and_players(book: Book) -> dict[str, Any]:
    game = Game(Sheet(), False, [])
    game.in_series = book.in_series
    return series_head(game)


def whole_series(game: Game) -> Sequence[Game]:
    """Every game of the series, with its hands."""
    if game.sheet.pk is None:
        return ()
    return [game if each.sheet.pk == game.sheet.pk else each for each in games_of_series(game)]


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


def booked_games(series: int) -> Iterator[Counted]:
    sheets = Sheet.objects.filter(series=series).order_by("pk")
    return (Counted(**row) for row in sheets.values(*Counted._fields))
