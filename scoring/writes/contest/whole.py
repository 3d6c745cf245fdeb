"""What concerns a whole contest: making it, its options, its links, and deleting it."""

from collections.abc import Sequence
from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from scoring.contest.formats import ENTRANTS
from scoring.contest.play import Format
from scoring.keys import new_key, replacement_key
from scoring.models import Contest, Entrant, Series, Sheet, TableCard
from scoring.queries.contests import contest_to_organise
from scoring.refusals import Refusal
from scoring.wording.contests import format_limits
from scoring.writes.sheets import count_creation
from scoring.writes.starts import is_first_start

from .lock import discard, hold, organising


def require_fit(format: Format, entrants: int, field: str) -> None:
    if entrants not in ENTRANTS[format]:
        message = format_limits(format, entrants)
        raise Refusal("invalid", message, errors={field: [message]})


def provide_cards(contest: Contest, entrants: int) -> None:
    """For as many tables as any format takes. None is ever taken back, since it may have been printed."""
    numbers = range(contest.cards.count() + 1, entrants // 2 + 1)
    TableCard.objects.bulk_create(TableCard(contest=contest, number=number) for number in numbers)


@transaction.atomic
def create_contest(contest: Contest, names: Sequence[str], client: str) -> Contest:
    """Once for each first organiser's key. It counts as one new sheet, however many matches it will have."""
    if not is_first_start(contest.organiser_key):
        return contest_to_organise(contest.organiser_key)
    count_creation(client)
    contest.save()
    Entrant.objects.bulk_create(Entrant(contest=contest, name=name) for name in names)
    provide_cards(contest, len(names))
    return contest


def change_options(key: str, title: str, format: Format | None, rounds: int) -> None:
    with organising(key) as contest:
        contest.title = title
        if format and (format, rounds) != (contest.format, contest.rounds):
            if contest.round:
                raise Refusal("stale", _("The contest has begun. To change that, undo its rounds first."))
            require_fit(format, contest.entrants.filter(removed=False).count(), "format")
            contest.format, contest.rounds = format, rounds
        contest.save()


def replace_organiser_link(key: str, device_secret: str) -> str:
    with organising(key) as contest:
        contest.organiser_key = replacement_key(key, device_secret)
        contest.save()
        return contest.organiser_key


def replace_viewing_link(key: str) -> None:
    with organising(key) as contest:
        contest.viewing_key = new_key()
        contest.save()


def replace_table_link(key: str, number: int) -> None:
    """Whoever had it may have opened its matches, which an undo reopens. They get new scoring keys too."""
    with organising(key) as contest:
        contest.cards.filter(number=number).update(key=new_key())
        matches = contest.matches.filter(table=number)
        hold(matches)
        for match in matches:
            Series.objects.filter(sheets__match=match).update(scoring_key=new_key())
            Sheet.objects.filter(match=match).update(scoring_key=new_key())


def _delete(contest: Contest) -> int:
    sheets = discard(contest.matches.all())
    contest.delete()
    return sheets


def delete_contest(key: str) -> None:
    with organising(key) as contest:
        _delete(contest)


def _idle(since: datetime) -> QuerySet[Contest]:
    return Contest.objects.filter(changed_at__lt=since).exclude(matches__sheet__series__changed_at__gte=since)


def prune_contests(since: datetime, dry_run: bool) -> int:
    """Delete those that neither their organiser nor a table has changed since. Counts their sheets."""
    if dry_run:
        return Sheet.objects.filter(match__contest__in=_idle(since)).count()
    sheets = 0
    for pk in list(_idle(since).values_list("pk", flat=True)):
        with transaction.atomic():
            if contest := _idle(since).select_for_update().filter(pk=pk).first():
                sheets += _delete(contest)
    return sheets
