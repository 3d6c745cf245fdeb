"""What concerns a whole contest: making it, its options, its links, and deleting it."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from scoring.common.refusals import Refusal, invalid
from scoring.contests.pairing.formats import ENTRANTS
from scoring.contests.pairing.play import Format
from scoring.contests.queries import contest_to_organise
from scoring.contests.wording import format_limits
from scoring.keys import new_key, replacement_key
from scoring.models import Contest, Entrant, Match, Series, Sheet, TableCard
from scoring.sheets.actions.starts import count_creation, is_first_start

from .lock import discard, hold, organising, series_of


def require_fit(format: Format, entrants: int, field: str) -> None:
    if entrants not in ENTRANTS[format]:
        message = format_limits(format, entrants)
        raise invalid({field: [message]})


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


def _renew(rows: QuerySet[Any], *columns: str) -> None:
    renewed = [
        rows.model(pk=pk, **{each: new_key() for each in columns}) for pk in rows.values_list("pk", flat=True)
    ]
    rows.bulk_update(renewed, columns)


def _renew_sheets(matches: QuerySet[Match], *columns: str) -> None:
    """A match's sheet hands out its series' key too. Holding them ends the streams on the old keys."""
    hold(matches)
    series = series_of(matches)
    _renew(Series.objects.filter(pk__in=series), *columns)
    _renew(Sheet.objects.filter(series__in=series), *columns)


def replace_organiser_link(key: str, device_secret: str) -> str:
    """Its holder could reach every other link, so they are all replaced."""
    with organising(key) as contest:
        contest.organiser_key = replacement_key(key, device_secret)
        contest.viewing_key = new_key()
        contest.save()
        _renew(contest.cards.all(), "key")
        _renew_sheets(contest.matches.all(), "scoring_key", "viewing_key")
        return contest.organiser_key


def replace_viewing_link(key: str) -> None:
    with organising(key) as contest:
        contest.viewing_key = new_key()
        contest.save()
        _renew_sheets(contest.matches.all(), "viewing_key")


def replace_table_link(key: str, number: int) -> None:
    """Whoever had it may have opened its matches, which an undo reopens. They get new keys too."""
    with organising(key) as contest:
        contest.cards.filter(number=number).update(key=new_key())
        _renew_sheets(contest.matches.filter(table=number), "scoring_key", "viewing_key")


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
