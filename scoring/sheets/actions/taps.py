"""Noting a scopa, taking it back, and what the table says of a side's total."""

import secrets
from collections.abc import Iterable, Mapping
from datetime import timedelta

from scoring.common.limits import MAX_TAPS
from scoring.common.times import moment
from scoring.models import Tap
from scoring.sheets.game import Game

from .lock import rollback, writing
from .quotas import require_open, require_taps


def add_tap(
    key: str, uid: str, side: int, serial: int, after: int | None, device: str, age: timedelta
) -> None:
    """It belongs to the hand that follows the hand `after`, or else to the hand `serial`."""
    with writing(key, in_a_match=True) as game:
        if any(tap.uid == uid for tap in game.taps):
            return rollback()
        saved = game.saved_from(game.place_of(serial) if after is None else game.place_after(after))
        require_open(game, 0 if saved else 1)
        require_taps(game, 1)
        serial = saved.serial if saved else game.open_serial
        game.sheet.taps.create(uid=uid, serial=serial, side=side, device=device, made_at=moment(age))
        return None


def take_back(key: str, uid: str) -> None:
    with writing(key, in_a_match=True) as game:
        if not game.sheet.taps.filter(uid=uid, taken_back=False).update(taken_back=True):
            rollback()


def doubt(game: Game, totals: Iterable[list[int]]) -> None:
    """Have the table asked about these, each a serial, a side and a total that it may have."""
    game.sheet.doubts += [each for each in totals if each not in game.sheet.doubts]
    game.sheet.save(update_fields=["doubts"])


def replace_taps(game: Game, serial: int, totals: Mapping[int, int], seen: frozenset[str]) -> frozenset[str]:
    """The table has given these sides' totals. Returns `seen` with new taps in place of their old ones.

    An entry that was made before this answer has not seen the new taps, so it cannot undo it unasked.
    """
    game.sheet.taps.filter(serial=serial, side__in=totals).update(taken_back=True)
    sides = [side for side, total in totals.items() for _ in range(total)][
        : max(0, MAX_TAPS - len(game.taps))
    ]
    new = [Tap(sheet=game.sheet, uid=secrets.token_hex(8), serial=serial, side=side) for side in sides]
    Tap.objects.bulk_create(new)
    game.sheet.doubts = [
        [hand, side, n] for hand, side, n in game.sheet.doubts if hand != serial or side not in totals
    ]
    game.sheet.save(update_fields=["doubts"])
    return seen.difference(tap.uid for tap in game.taps if tap.side in totals).union(tap.uid for tap in new)
