"""A sheet as a reader finds it: its hands scored, its standing, its open scopas and its series."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from scoring.common.links import sheet_path
from scoring.common.refusals import Refusal
from scoring.common.tables import seat_names, side_names
from scoring.common.wording.games import GameWords, words_for
from scoring.engine import Entry, HouseRules, Score, Standing, score_completed, standing
from scoring.models import Sheet, Tap


@dataclass(frozen=True, eq=False, slots=True)
class Scored:
    """An entry with its score."""

    entry: Entry
    rules: HouseRules
    score: Score

    @classmethod
    def of(cls, entry: Entry, rules: HouseRules) -> "Scored":
        entry = entry.completed(rules)
        return cls(entry, rules, score_completed(entry, rules))

    @property
    def text(self) -> str:
        return json.dumps(self.entry.to_fields(), separators=(",", ":"))


@dataclass(frozen=True, slots=True)
class Earlier:
    """The entries that corrections replaced. They are many and seldom read, so they are kept as stored."""

    text: str
    sides: int
    rules: HouseRules

    def __iter__(self) -> Iterator[Scored]:
        return (Scored.of(Entry.from_fields(each, self.sides), self.rules) for each in json.loads(self.text))


class PlayedHand(NamedTuple):
    serial: int
    version: int
    removed: bool
    now: Scored
    earlier: Iterable[Scored]
    other_scopas: tuple[tuple[int, int], ...] = ()
    """Pairs of a side and a total of scopas that it may have made instead."""
    settled_sides: tuple[int, ...] = ()
    """Those whose scopas the table has answered for. No later entry changes them."""
    entered_at: datetime | None = None
    scorers: str = ""
    """The phones that entered it, separated by spaces."""


class PendingTap(NamedTuple):
    uid: str
    serial: int
    side: int
    state: str
    twin: str
    device: str = ""

    @property
    def hand_in_doubt(self) -> bool:
        return self.twin == self.uid


class InSeries(NamedTuple):
    """What a sheet knows of its series without reading the other games."""

    title: str = ""
    latest_key: str = ""
    """That of the latest game at this sheet's table, unless that is the sheet itself."""
    key: str = ""
    """The series' own, with this game's rights."""
    viewing_key: str = ""


class Ruling(NamedTuple):
    """A result that a contest's organiser has entered. It stands over the sheet's."""

    totals: tuple[int, int]
    winner: int
    forfeit: bool = False

    @classmethod
    def of(cls, match: Any, on_the_sheet: Sequence[int], target: int) -> "Ruling | None":
        if match.forfeit:
            winner = 3 - match.forfeit
            return cls(forfeit_totals(on_the_sheet, winner, target), winner, forfeit=True)
        if match.points_1 is None:
            return None
        return cls((match.points_1, match.points_2), 1 if match.points_1 > match.points_2 else 2)


class InContest(NamedTuple):
    """What a match's sheet knows of its contest."""

    contest: int
    round: int
    table: int
    ruling: Ruling | None
    is_past: bool
    """Whether the next round has started, or the contest is finished."""

    @property
    def closed(self) -> bool:
        """To its table: only the organiser changes it now."""
        return self.is_past or bool(self.ruling)


class Game:
    """One sheet, opened with one of its keys. `key` and `path` never give more than that key's rights."""

    def __init__(self, sheet: Sheet, can_score: bool, all_hands: Sequence[PlayedHand]) -> None:
        self.sheet = sheet
        self.can_score = can_score
        self.key = sheet.key(can_score)
        self.all_hands = all_hands
        self.hands = [hand for hand in all_hands if not hand.removed]
        self.taps: Sequence[PendingTap] = ()
        self.in_series = InSeries()
        self.in_contest: InContest | None = None

    @cached_property
    def path(self) -> str:
        return sheet_path(self.key)

    @property
    def revision(self) -> int:
        return int(self.sheet.revision)  # type: ignore[attr-defined]

    @cached_property
    def games_in_series(self) -> int:
        return Sheet.objects.filter(series=self.sheet.series_id).count()

    @cached_property
    def standing(self) -> Standing:
        """Each hand is judged by the rules that it was saved under."""
        points = (hand.now.score.points for hand in self.hands)
        leads = (hand.now.rules.lead for hand in self.hands)
        sheet = self.sheet
        return standing(points, sheet.seating.sides, sheet.target, sheet.called_winner, leads)

    @property
    def ruling(self) -> Ruling | None:
        return self.in_contest.ruling if self.in_contest else None

    @property
    def totals(self) -> tuple[int, ...]:
        return self.ruling.totals if self.ruling else self.standing.totals

    @property
    def winner(self) -> int | None:
        """The side that a page shows as having won."""
        return self.ruling.winner if self.ruling else self.standing.winner

    @property
    def can_correct(self) -> bool:
        return self.can_score and not (self.in_contest and self.in_contest.closed)

    @property
    def words(self) -> GameWords:
        return words_for(self.sheet.rules)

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
        """The seat that deals next. The deal passes from the last hand that was begun."""
        cut_short = self.standing.called and (self.sheet.hand_begun or bool(self.open_taps))
        deals = self.standing.counted + cut_short
        return (self.sheet.first_dealer - 1 + deals) % self.sheet.seating.seats + 1

    @property
    def open_taps(self) -> list[PendingTap]:
        return [tap for tap in self.taps if tap.state == Tap.State.OPEN]

    @property
    def open_scopas(self) -> tuple[int, ...]:
        sides = [tap.side for tap in self.open_taps]
        return tuple(sides.count(side) for side in range(1, self.sheet.seating.sides + 1))

    @property
    def date(self) -> datetime | None:
        return (self.hands[0].entered_at if self.hands else None) or self.sheet.started_at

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


def forfeit_totals(had: Sequence[int], winner: int, target: int) -> tuple[int, int]:
    """The score of a match that was given up at `had`. The side `winner` gets the target at least."""
    won = max(target, had[winner - 1])
    lost = min(had[2 - winner], won - 1)
    return (won, lost) if winner == 1 else (lost, won)
