"""A sheet as a reader finds it: its hands scored, its standing, its open scopas and its series."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from django.db.models import F

from .engine import Entry, HouseRules, Score, Standing, score, standing
from .links import sheet_path
from .models import Hand, Sheet, Tap
from .refusals import Refusal
from .tables import seat_names, side_names


@dataclass(frozen=True, eq=False, slots=True)
class Scored:
    """An entry with its score. It compares by identity, which makes it a cheap cache key."""

    entry: Entry
    rules: HouseRules
    score: Score

    @classmethod
    def of(cls, entry: Entry, rules: HouseRules) -> "Scored":
        return cls(entry.completed(rules), rules, score(entry, rules))

    @property
    def text(self) -> str:
        return json.dumps(self.entry.to_fields(), separators=(",", ":"))


class PlayedHand(NamedTuple):
    serial: int
    version: int
    removed: bool
    now: Scored
    earlier: tuple[Scored, ...]


class PendingTap(NamedTuple):
    uid: str
    serial: int
    side: int
    state: str
    twin: str


@lru_cache(maxsize=4096)
def _played(
    sides: int, serial: int, version: int, removed: bool, entry: str, earlier: str, house_rules: str
) -> PlayedHand:
    rules = HouseRules.from_code(house_rules)
    now, *before = (
        Scored.of(Entry.from_fields(fields, sides), rules)
        for fields in (json.loads(entry), *json.loads(earlier))
    )
    return PlayedHand(serial, version, bool(removed), now, tuple(before))


class Game:
    """One sheet, opened with one of its keys. `key` and `path` never give more than that key's rights."""

    def __init__(self, sheet: Sheet, can_score: bool, all_hands: Sequence[PlayedHand]) -> None:
        self.sheet = sheet
        self.can_score = can_score
        self.key = sheet.scoring_key if can_score else sheet.viewing_key
        self.path = sheet_path(self.key)
        self.all_hands = all_hands
        self.hands = [hand for hand in all_hands if not hand.removed]
        self.series: Sequence[Game] = ()
        self.taps: Sequence[PendingTap] = ()

    @property
    def revision(self) -> int:
        return int(self.sheet.revision)  # type: ignore[attr-defined]

    @cached_property
    def standing(self) -> Standing:
        points = (hand.now.score.points for hand in self.hands)
        return standing(points, self.sheet.seating.sides, self.sheet.target, self.sheet.called_winner)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return side_names(self.sheet.seating, self.sheet.players)

    @cached_property
    def seats(self) -> tuple[str, ...]:
        return seat_names(self.sheet.players)

    @property
    def next_number(self) -> int:
        return len(self.hands) + 1

    @property
    def open_serial(self) -> int:
        """The serial that the hand being played will get."""
        return self.all_hands[-1].serial + 1 if self.all_hands else 1

    @property
    def dealer(self) -> int:
        """The seat that deals next. A game ended early had used up the deal in play."""
        deals = self.standing.counted + self.standing.called
        return (self.sheet.first_dealer - 1 + deals) % self.sheet.seating.seats + 1

    @property
    def open_taps(self) -> list[PendingTap]:
        return [tap for tap in self.taps if tap.state == Tap.State.OPEN]

    @property
    def open_scopas(self) -> tuple[int, ...]:
        sides = [tap.side for tap in self.open_taps]
        return tuple(sides.count(side) for side in range(1, self.sheet.seating.sides + 1))

    @property
    def rematches(self) -> list["Game"]:
        return [game for game in self.series if game.sheet.pk > self.sheet.pk]

    def hand(self, serial: int) -> PlayedHand:
        for hand in self.all_hands:
            if hand.serial == serial:
                return hand
        raise Refusal("no-hand")

    def saved_as(self, serial: int) -> PlayedHand | None:
        """The hand that took the place of the one that was open under this serial, if one has."""
        return next((hand for hand in self.hands if hand.serial >= serial), None)

    def number_of(self, hand: PlayedHand) -> int:
        return 1 + sum(other.serial < hand.serial for other in self.hands)


def _hands_of(sheets: Iterable[Sheet]) -> dict[int, list[PlayedHand]]:
    sides = {sheet.pk: sheet.seating.sides for sheet in sheets}
    columns = ("sheet", "serial", "version", "removed", "entry", "earlier", "house_rules")
    hands = defaultdict(list)
    for sheet, *row in Hand.objects.filter(sheet__in=sides).order_by("serial").values_list(*columns):
        hands[sheet].append(_played(sides[sheet], *row))
    return hands


def open_game(key: str) -> Game:
    """Three queries, however long the game and its series.

    The revision is read first. A write between the queries can then only make the rest newer than it, and
    that write's own event has the phone ask again.
    """
    series = Sheet.objects.opened_by([key]).values("series")
    sheets = list(
        Sheet.objects.filter(series__in=series).annotate(revision=F("series__revision")).order_by("pk")
    )
    if not sheets:
        raise Refusal("no-sheet")
    can_score = any(sheet.scoring_key == key for sheet in sheets)
    hands = _hands_of(sheets)
    games = [Game(sheet, can_score, hands[sheet.pk]) for sheet in sheets]
    game = next(game for game in games if game.key == key)
    game.series = games
    waiting = (Tap.State.OPEN, Tap.State.DOUBTED, Tap.State.LATE, Tap.State.LATE_MINUS)
    taps = Tap.objects.filter(sheet=game.sheet.pk, state__in=waiting).order_by("pk")
    game.taps = [PendingTap(*row) for row in taps.values_list(*PendingTap._fields)]
    return game


def games_opened_by(keys: Collection[str]) -> list[Game]:
    """The games that these keys open, in their order, without taps or series. Each comes once."""
    order = {key: place for place, key in reversed(list(enumerate(keys)))}
    sheets = sorted(
        Sheet.objects.opened_by(keys).select_related("series"),
        key=lambda sheet: min(order.get(key, len(keys)) for key in (sheet.scoring_key, sheet.viewing_key)),
    )
    hands = _hands_of(sheets)
    return [Game(sheet, sheet.scoring_key in order, hands[sheet.pk]) for sheet in sheets]
