"""A match's result, as the organiser enters it."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from scoring.common.refusals import Refusal
from scoring.contests.pairing.draw import side_withdrawn
from scoring.contests.pairing.pools import invalidated_round
from scoring.contests.queries import read_play
from scoring.models import Contest, Match

from .lock import lock_sheets, organising


def no_match() -> Refusal:
    return Refusal("not-found", _("This contest has no such match. Its round may have been undone."))


def walk_over(contest: Contest, held: QuerySet[Match]) -> None:
    """Record a forfeit for each of these matches that is undecided and has a withdrawn side."""
    play, ids = read_play(contest), set(held.values_list("pk", flat=True))
    for match in play.in_play:
        if match.id in ids and (side := side_withdrawn(play, *match.sides)):
            held.filter(pk=match.id).update(forfeit=side, walkover=True)


def enter_result(
    key: str, match: int, points_1: int | None = None, points_2: int | None = None, forfeit: int | None = None
) -> None:
    """Store the organiser's result. With neither points nor forfeit, the sheet's counts again."""
    with organising(key) as contest:
        row = contest.matches.filter(pk=match, table__isnull=False)
        lock_sheets(row)
        before = read_play(contest)
        if not row.update(points_1=points_1, points_2=points_2, forfeit=forfeit, walkover=False):
            raise no_match()
        walk_over(contest, row)
        after = read_play(contest)
        if any(each.in_play and (each.round < after.round or after.ended) for each in after.matches):
            message = _("This match’s round is over, and its sheet has no winner. Enter a result.")
            raise Refusal("stale", message)
        if upset := invalidated_round(before, after):
            message = _("That would change who plays in round %(number)d, which has started. Undo it first.")
            raise Refusal("stale", message % {"number": upset})
