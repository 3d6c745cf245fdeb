"""Whether a series can come back in through /import/. It is told without reading a hand."""

from dataclasses import fields
from enum import Enum, auto
from typing import NamedTuple

from django.db.models import Count, Sum, TextField
from django.db.models.functions import Cast, Length

from scoring.engine import SCHEME, HouseRules
from scoring.game import Game
from scoring.limits import MAX_GAMES, MAX_IMPORT_BYTES, MAX_IMPORTED_TAPS, MAX_PLAYERS
from scoring.models import Hand, Sheet, Tap
from scoring.series.standings import standings_of

from .json_export import members
from .series_export import series_head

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
        series = game.sheet.series_id
        sheets = Sheet.objects.filter(series=series).aggregate(
            games=Count("*"), names=Sum(Length(Cast("players", TextField())), default=0)
        )
        hands = Hand.objects.filter(sheet__series=series).aggregate(
            hands=Count("*"),
            entries=Sum(Length("entry"), default=0),
            earlier=Sum(Length("earlier") - len("[]"), default=0),
        )
        open_taps = Tap.objects.filter(sheet__series=series, state=Tap.State.OPEN).count()
        return cls(**sheets, **hands, open_taps=open_taps)

    def bounds(self, game: Game) -> tuple[int, int]:
        """On the bytes of series.json."""
        head = len("".join(members(series_head(game))).encode())
        least = self.games * LEAST_A_GAME + self.hands * LEAST_A_HAND + self.entries + self.earlier
        most = self.games * MOST_A_GAME + self.hands * MOST_A_HAND + MOST_AROUND_GAMES
        # A character takes up to 4 bytes, an entry gains spaces, and an earlier one its points too.
        return head + least, head + most + 4 * self.names + self.entries * 5 // 4 + 2 * self.earlier


class Fit(Enum):
    FITS = auto()
    NEAR = auto()
    """Only writing the file would tell, which takes seconds."""
    TOO_LARGE = auto()


def fit_for_import(game: Game, limit: int = MAX_IMPORT_BYTES) -> Fit:
    stored = Stored.of(game)
    least, most = stored.bounds(game)
    too_many = stored.games > MAX_GAMES or stored.open_taps > MAX_IMPORTED_TAPS
    if too_many or len(standings_of(game.sheet.series_id).players) > MAX_PLAYERS or least > limit:
        return Fit.TOO_LARGE
    return Fit.NEAR if most > limit else Fit.FITS
