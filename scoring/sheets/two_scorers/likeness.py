"""One hand or two? What two entries have in common, and when that is enough not to ask."""

from datetime import datetime, timedelta

from scoring.sheets.game import Scored

SAME_HAND_WITHIN = timedelta(minutes=2)
"""A deal takes longer than this to play; two people enter the same one sooner."""


def alike(one: Scored, other: Scored) -> bool:
    """Whether they can be the same hand: the same result but for the scopas, and no count or card at odds."""
    if one.score.written or other.score.written:
        return one.score.points == other.score.points
    scopas = dict(enumerate(one.entry.scopas, 1))
    other = Scored.of(other.entry.with_scopas(scopas), other.rules)
    fields, other_fields = one.entry.to_fields(), other.entry.to_fields()
    agree = all(fields[name] == other_fields[name] for name in fields.keys() & other_fields.keys())
    return agree and one.score.same_result(other.score)


def entered_together(one: datetime | None, other: datetime | None) -> bool:
    return one is not None and other is not None and abs(one - other) <= SAME_HAND_WITHIN
