"""A scorer's entry against the taps: which scopas are its hand's, and which totals the table must confirm."""

from collections import Counter

from scoring.engine import Entry
from scoring.game import Game
from scoring.models import Tap
from scoring.scorers.scopas import surely_apart
from scoring.sql import instances, marks

from .hand_taps import close_in_advance
from .submission import Submission
from .tap_states import ANSWERED, CLOSED, COUNTED, DOUBTED, LATE_MINUS, OPEN, SETTLED, apply_event

SEEN_OR_ANSWERED = """
    SELECT * FROM scoring_tap WHERE sheet_id = %s AND (uid IN ({uids}) OR (serial = %s AND device = %s))"""
IN_A_HAND = (COUNTED, DOUBTED, LATE_MINUS)
TAKEN_BACK = (CLOSED, LATE_MINUS)

Totals = set[tuple[int, int]]
"""Pairs of a side and a number of scopas."""


class Reckoning:
    """For an entry that is to stand under `serial`. If it `displaces` the hand there, that one moves on."""

    def __init__(self, game: Game, posted: Submission, serial: int, displaces: bool = False) -> None:
        self.game, self.posted, self.serial, self.displaces = game, posted, serial, displaces
        self.seen = frozenset(tap.uid for tap in game.open_taps) if posted.seen is None else posted.seen
        self.taps = Tap.objects.filter(sheet=game.sheet)
        uids = ["", *self.seen]  # A list in SQL cannot be empty.
        sql = SEEN_OR_ANSWERED.format(uids=marks(uids))
        self.known: list[Tap] = instances(Tap, sql, [game.sheet.pk, *uids, serial, ANSWERED])
        self.kept = [tap for tap in self.known if tap.side and self._belongs(tap)]

    def _belongs(self, tap: Tap) -> bool:
        here, own = tap.serial == self.serial, tap.device == self.posted.scorer
        if tap.uid not in self.seen:
            return tap.state in (OPEN, COUNTED) and not self.displaces
        if tap.state == SETTLED:
            # The answer stands in for it, unless that was about another hand.
            return own and (self.displaces or not here)
        scored_earlier = tap.serial < self.serial and tap.state in IN_A_HAND
        return here or (own and not (scored_earlier and not self.game.hand(tap.serial).removed))

    @property
    def entry(self) -> Entry:
        shown = [tap.side for tap in self.known if tap.uid in self.seen]
        change = Counter(tap.side for tap in self.kept)
        change.subtract(shown)
        entry = self.posted.entry
        return entry.with_scopas(
            {side: max(0, had + change[side]) for side, had in enumerate(entry.scopas, 1)}
        )

    def lower_totals(self) -> Totals:
        """Where the entry may have counted one scopa twice, or one that was taken back."""
        totals = set()
        for side, count in enumerate(self.entry.scopas, 1):
            taps = [tap for tap in self.kept if tap.side == side]
            firm = [tap for tap in taps if tap.state not in TAKEN_BACK and tap.twin != tap.uid]
            mixed = any(tap.twin or tap.serial != self.serial or tap.state == SETTLED for tap in firm)
            sure = surely_apart([tap.device for tap in firm]) if mixed else len(firm)
            if (least := sure + max(0, count - len(taps))) < count:
                totals.add((side, least))
        return totals

    def taken_from(self) -> dict[int, Totals]:
        """For each other hand that had counted scopas of this one, its totals without them."""
        leaving = [tap for tap in self.kept if tap.serial != self.serial or self.displaces]
        totals: dict[int, Totals] = {}
        counted = Counter((tap.serial, tap.side) for tap in leaving if tap.state in IN_A_HAND)
        for (serial, side), count in counted.items():
            had = self.game.hand(serial).now.entry.scopas[side - 1]
            totals.setdefault(serial, set()).add((side, max(0, had - count)))
        return totals

    def count_taps(self) -> None:
        if self.kept:
            counted = self.taps.filter(pk__in=[tap.pk for tap in self.kept])
            apply_event("count", counted, serial=self.serial)
        close_in_advance(self.game, self.serial, self.seen - {tap.uid for tap in self.known})

    def leave_unseen_taps_late(self) -> None:
        kept = {tap.uid for tap in self.kept}
        if any(tap.uid not in kept for tap in self.game.open_taps):
            apply_event("miss", self.taps)
