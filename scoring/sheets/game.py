"""A sheet as a reader finds it: its hands scored, its standing, its open scopas and its series."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cached_property
from itertools import count
from typing import NamedTuple

from scoring.common.links import sheet_path
from scoring.common.refusals import Refusal
from scoring.common.tables import seat_names, side_names
from scoring.common.wording.games import GameWords, words_for
from scoring.engine import Entry, HouseRules, Score, Standing, score_completed, standing
from scoring.models import Sheet

from .match import InContest, Ruling
from .scopas import Counted, NotedTap, ScopaQuestion, scopa_questions

SAVED_WITH_THE_START = timedelta(seconds=5)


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
    entered_at: datetime | None = None
    scorers: tuple[str, ...] = ()
    """The phones that entered it."""
    seen: frozenset[str] = frozenset()
    """The taps that its entry counted."""


class InSeries(NamedTuple):
    """What a sheet knows of its series without reading the other games."""

    title: str = ""
    latest_key: str = ""
    """That of the last rematch that this link leads to."""
    key: str = ""
    """The series' own, with this link's rights. It is empty for a guest, and until `with_rights` has run."""
    viewing_key: str = ""
    can_change: bool = False


class Game:
    """One sheet, opened with one of its keys. `key` and `path` never give more than that key's rights."""

    def __init__(
        self, sheet: Sheet, can_score: bool, all_hands: Sequence[PlayedHand], taps: Sequence[NotedTap] = ()
    ) -> None:
        self.sheet = sheet
        self.can_score = can_score
        self.key = sheet.key(can_score)
        self.all_hands = all_hands
        self.hands = [hand for hand in all_hands if not hand.removed]
        self.taps = taps
        self.in_series = InSeries()
        self.in_contest: InContest | None = None

    @cached_property
    def path(self) -> str:
        return sheet_path(self.key)

    @property
    def watch_key(self) -> str:
        """The viewing key, unless it is an old one that would show a guest the whole series."""
        return "" if self.sheet.wide_viewing and not self.in_series.key else self.sheet.viewing_key

    @property
    def revision(self) -> int:
        return int(self.sheet.revision)  # type: ignore[attr-defined]

    @cached_property
    def games_in_series(self) -> int:
        return Sheet.objects.filter(series=self.sheet.series_id).count()

    def _standing(self, hands: Sequence[Scored]) -> Standing:
        """Each hand is judged by the rules that it was saved under."""
        points, leads = (hand.score.points for hand in hands), (hand.rules.lead for hand in hands)
        sheet = self.sheet
        return standing(points, sheet.seating.sides, sheet.target, sheet.called_winner, leads)

    def _at_best_for(self, side: int) -> Iterator[Scored]:
        """The hands, if every open question were answered in this side's favour."""
        for hand in self.hands:
            asked = (each for each in self.questions if each.serial == hand.serial)
            totals = {each.side: each.most if each.side == side else each.least for each in asked}
            yield Scored.of(hand.now.entry.with_scopas(totals), hand.now.rules) if totals else hand.now

    @cached_property
    def standing(self) -> Standing:
        """It has no winner while the answer to an open question could give another."""
        found = self._standing([hand.now for hand in self.hands])
        sides = range(1, self.sheet.seating.sides + 1) if found.winner and self.questions else ()
        if any(self._standing(list(self._at_best_for(side))).winner != found.winner for side in sides):
            return replace(found, winner=None, called=False)
        return found

    @cached_property
    def questions(self) -> list[ScopaQuestion]:
        hands = [Counted(hand.serial, hand.now.entry.scopas, hand.seen) for hand in self.hands]
        hands.append(
            Counted(self.open_serial, self.open_scopas, frozenset(tap.uid for tap in self.open_taps))
        )
        return list(scopa_questions(hands, self.taps, self.sheet.doubts))

    @property
    def ruling(self) -> Ruling | None:
        """The organiser's result, if it is in this game's points."""
        return self.in_contest.ruling if self.in_contest and self.in_contest.best_of == 1 else None

    @property
    def result(self) -> Ruling | None:
        """What the tiles show in place of the hands' score: games won, if its match ended without it."""
        match = self.in_contest
        if match and match.best_of > 1 and match.winner and not self.standing.winner:
            return match.ruling or Ruling(match.games.totals, match.winner)
        return self.ruling

    @property
    def winner(self) -> int | None:
        """The side that a page shows as having won."""
        return self.result.winner if self.result else self.standing.winner

    @property
    def totals(self) -> tuple[int, ...]:
        return self.result.totals if self.result else self.standing.totals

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
    def carried_on(self) -> PlayedHand | None:
        """The score from paper that the game began with: points by no phone, saved as it started."""
        first, started = self.hands[0] if self.hands else None, self.sheet.started_at
        if not (first and first.now.score.written and not first.scorers and first.entered_at and started):
            return None
        return first if abs(first.entered_at - started) <= SAVED_WITH_THE_START else None

    @property
    def next_number(self) -> int:
        return len(self.hands) + 1

    @cached_property
    def open_serial(self) -> int:
        """The serial of the hand being played. A hand that is put before others takes a higher one."""
        taken = {hand.serial for hand in self.all_hands}
        return next(serial for serial in count(1) if serial not in taken)

    @property
    def dealer(self) -> int:
        """The seat that deals next. The deal passes from the last hand that was begun."""
        cut_short = self.standing.called and (self.sheet.hand_begun or bool(self.open_taps))
        deals = self.standing.counted + cut_short
        return (self.sheet.first_dealer - 1 + deals) % self.sheet.seating.seats + 1

    @property
    def open_taps(self) -> list[NotedTap]:
        return [tap for tap in self.taps if tap.serial == self.open_serial and not tap.taken_back]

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

    def place_after(self, serial: int) -> int:
        """An index into `all_hands`. 0 stands for the start, and an unknown serial for the end."""
        serials = [0, *(hand.serial for hand in self.all_hands)]
        return serials.index(serial) if serial in serials else len(self.all_hands)

    def place_of(self, serial: int) -> int:
        """Likewise, of that hand itself."""
        if serial == self.open_serial:
            return len(self.all_hands)
        if all(hand.serial != serial for hand in self.all_hands):
            raise Refusal("not-next")
        return self.place_after(serial) - 1

    def saved_from(self, place: int) -> PlayedHand | None:
        """The first hand from this place on that is not removed."""
        return next((hand for hand in self.all_hands[place:] if not hand.removed), None)

    def number_of(self, hand: PlayedHand) -> int:
        return 1 + sum(not other.removed for other in self.all_hands[: self.place_of(hand.serial)])
