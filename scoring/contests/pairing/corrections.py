"""A corrected result leaves the drawn rounds alone, so it must not change who plays in a knockout."""

from .play import Play
from .pools import claims, with_byes


def round_upset(before: Play, after: Play) -> int | None:
    """The first knockout round under way that the corrected results would have filled otherwise."""
    for was, now in zip(before.matches, after.matches, strict=True):
        if was.in_knockout and was.round < before.round and was.winner != now.winner:
            return was.round + 1
    if claims(after) - claims(before) or with_byes(after) != with_byes(before):
        return next(match.round for match in before.matches if match.in_knockout)
    return None
