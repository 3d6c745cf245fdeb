"""What can happen to a tap, in one table. An event that its state does not list leaves it alone."""

from typing import Final

from django.db.models import QuerySet

from scoring.models import Tap

OPEN, COUNTED, DOUBTED = Tap.State.OPEN, Tap.State.COUNTED, Tap.State.DOUBTED
LATE, LATE_MINUS = Tap.State.LATE, Tap.State.LATE_MINUS
CLOSED, SETTLED = Tap.State.CLOSED, Tap.State.SETTLED

TRANSITIONS: Final[dict[str, dict[str, Tap.State]]] = {
    # What a scorer does.
    "minus": {OPEN: CLOSED, LATE: CLOSED, COUNTED: LATE_MINUS, DOUBTED: LATE_MINUS},
    "withdraw": {OPEN: CLOSED, LATE: CLOSED},
    "total": {OPEN: SETTLED, LATE: SETTLED, DOUBTED: SETTLED, LATE_MINUS: SETTLED},
    "move": {LATE: OPEN},
    # What an entry does.
    "count": {OPEN: COUNTED, LATE: COUNTED, COUNTED: COUNTED, SETTLED: COUNTED},
    "count-late": {LATE: COUNTED},
    "miss": {OPEN: LATE},
    "uncount": {DOUBTED: CLOSED, LATE_MINUS: CLOSED},
}


def apply_event(event: str, taps: QuerySet[Tap], **changes: object) -> None:
    moves = TRANSITIONS[event]
    for after in dict.fromkeys(moves.values()):
        before = [state for state in moves if moves[state] == after]
        taps.filter(state__in=before).update(state=after, **changes)
