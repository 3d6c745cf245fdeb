"""A scorer's entry against the taps: which scopas are its hand's, and which totals the table must confirm."""

from collections import Counter
from collections.abc import Collection

from django.db.models import Q

from scoring.common.limits import MAX_TAPS_A_HAND
from scoring.engine import Entry
from scoring.models import ANSWERED, Tap
from scoring.sheets.actions.quotas import taps_left
from scoring.sheets.actions.submission import Submission
from scoring.sheets.game import Game

from .scopas import surely_apart
from .tap_states import CLOSED, COUNTED, DOUBTED, LATE_MINUS, OPEN, SETTLED, apply_event

IN_A_HAND = (COUNTED, DOUBTED, LATE_MINUS)
TAKEN_BACK = (CLOSED, LATE_MINUS)

Totals = set[tuple[int, int]]
"""Pairs of a side and a number of scopas."""


def close_in_advance(game: Game, serial: int, uids: Collection[str]) -> None:
    """An entry has counted taps that have not arrived. They must change nothing when they do.

    Those that the sheet has no room for will be refused, which comes to the same.
    """
    if uids:
        in_hand = Tap.objects.filter(sheet=game.sheet, serial=serial).count()
        room = min(taps_left(game), max(0, MAX_TAPS_A_HAND - in_hand))
        Tap.objects.bulk_create(
            Tap(sheet=game.sheet, uid=uid, serial=serial, side=0, state=CLOSED) for uid in sorted(uids)[:room]
        )


class Reckoning:
    """For an entry that is to stand under `serial`. If it `displaces` the hand there, that one moves on."""

    def __init__(self, game: Game, posted: Submission, serial: int, displaces: bool = False) -> None:
        self.game, self.posted, self.serial, self.displaces = game, posted, serial, displaces
        self.seen = frozenset(tap.uid for tap in game.open_taps) if posted.seen is None else posted.seen
        self.taps = Tap.objects.filter(sheet=game.sheet)
        self.known = self._known()
        """The taps that the entry has counted, and those that stand for an answer about its hand."""
        self.kept = [tap for tap in self.known if tap.side and self._belongs(tap)]

    def _known(self) -> list[Tap]:
        if not (self.seen or self.game.taps) and self.serial == self.game.open_serial:
            return []  # Most hands have no scopa.
        return list(self.taps.filter(Q(uid__in=self.seen) | Q(serial=self.serial, device=ANSWERED)))

    def _belongs(self, tap: Tap) -> bool:
        """Whether this tap is one of the scopas of the entry's hand."""
        if tap.uid not in self.seen:
            # The table answered about this hand after the entry was made. The answer holds.
            return tap.state in (OPEN, COUNTED) and not self.displaces
        own = tap.device == self.posted.scorer
        if tap.state == SETTLED:
            # An answer has replaced it. If that was about another hand, the phone's own tap still counts.
            answered_about_this_hand = tap.serial == self.serial and not self.displaces
            return own and not answered_about_this_hand
        if tap.serial == self.serial:
            return True
        # It was filed under another hand. The phone that made it knows best, unless it has scored already.
        return own and not self._scored_earlier(tap)

    def _scored_earlier(self, tap: Tap) -> bool:
        return tap.serial < self.serial and tap.state in IN_A_HAND and not self.game.hand(tap.serial).removed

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
            firm = [tap for tap in taps if tap.state not in TAKEN_BACK and not tap.hand_in_doubt]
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
