"""Squaring a hand with the scopas tapped on every phone, for a post that does not name its scorer."""

from collections import Counter
from collections.abc import Collection

from scoring.engine import Entry
from scoring.game import Game, Scored
from scoring.limits import MAX_TAPS_A_HAND
from scoring.models import Tap
from scoring.refusals import Refusal
from scoring.writes.room import pending_left, taps_left
from scoring.writes.submission import Submission

from .tap_states import apply_event

State = Tap.State


def close_in_advance(game: Game, serial: int, uids: Collection[str]) -> None:
    """An entry has counted taps that have not arrived. They must change nothing when they do.

    Those that the sheet has no room for will be refused, which comes to the same.
    """
    if uids:
        in_hand = Tap.objects.filter(sheet=game.sheet, serial=serial).count()
        room = min(taps_left(game), max(0, MAX_TAPS_A_HAND - in_hand))
        Tap.objects.bulk_create(
            Tap(sheet=game.sheet, uid=uid, serial=serial, side=0, state=State.CLOSED)
            for uid in sorted(uids)[:room]
        )


class HandTaps:
    """The taps that concern an entry which is to stand under `serial`."""

    def __init__(self, game: Game, posted: Submission, serial: int) -> None:
        self.game, self.posted, self.serial = game, posted, serial
        self.seen = posted.seen or frozenset()
        self.taps = Tap.objects.filter(sheet=game.sheet)
        named = self.seen | posted.add_taps
        self.named = list(self.taps.filter(uid__in=named)) if named else []

    def entry(self) -> Entry:
        """With the taps that the scorer chose to add, and without those that an earlier hand has scored."""
        earlier = {hand.serial for hand in self.game.hands if hand.serial < self.serial}
        added, scored = [], []
        for tap in self.named:
            if tap.serial in earlier and tap.state in (State.COUNTED, State.DOUBTED, State.LATE_MINUS):
                scored += [tap.side] if tap.uid in self.seen else []
            elif tap.uid not in self.seen and tap.state != State.CLOSED:
                added.append(tap.side)
        return self.posted.entry.with_more_scopas(added).with_more_scopas(scored, -1)

    def count_in_new_hand(self, mine: Scored) -> None:
        """Where the entry has counted a tap that may be no scopa, the question outlives the save."""
        open_taps = self.game.open_taps
        known = self.seen | self.posted.add_taps | self.posted.skip_taps
        if self.posted.seen is not None and (unseen := [tap for tap in open_taps if tap.uid not in known]):
            raise Refusal("unseen-scopas", str(self.game.words.unseen), mine=mine, unseen=unseen)
        if open_taps:
            apply_event("count", self.taps.filter(state=State.OPEN))

        beyond_taps = Counter(dict(enumerate(mine.entry.scopas, 1)))
        beyond_taps.subtract(tap.side for tap in open_taps)
        seen_open = self.seen & {tap.uid for tap in open_taps}
        room = pending_left(self.game)
        for tap in self.named:
            if {tap.uid, tap.twin} <= seen_open and beyond_taps[tap.side] >= 0:
                self._move(tap, "count-doubtful")
            elif (
                (tap.state, tap.serial) == (State.CLOSED, self.serial) and beyond_taps[tap.side] > 0 and room
            ):
                room -= 1
                beyond_taps[tap.side] -= 1
                self._move(tap, "count-taken-back")

    def count_in_replaced_hand(self) -> None:
        """What the new entry never counted cannot be taken off it."""
        if self.posted.seen is not None:
            apply_event("uncount", self.taps.filter(serial=self.serial).exclude(uid__in=self.seen))

    def close_late_ones(self) -> None:
        """The entry has counted these taps, so none may later be offered as a correction."""
        for tap in self.named:
            if tap.state == State.LATE:
                self._move(tap, "count-late")
        close_in_advance(self.game, self.serial, self.seen - {tap.uid for tap in self.named})

    def _move(self, tap: Tap, event: str) -> None:
        apply_event(event, self.taps.filter(pk=tap.pk), serial=self.serial)
