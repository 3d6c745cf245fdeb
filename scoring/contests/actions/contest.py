"""What concerns a whole contest: making it, its options, its links, and deleting it."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from scoring.common.limits import KEPT_IN_BIN
from scoring.common.refusals import Refusal, invalid
from scoring.contests.pairing.formats import ENTRANTS
from scoring.contests.pairing.play import Format
from scoring.contests.queries import contest_to_organise
from scoring.contests.wording import format_limits
from scoring.keys import new_key
from scoring.models import Contest, Entrant, Match, Opened, Series, Sheet, TableCard
from scoring.sheets.actions.starts import count_creation, is_first_start

from .lock import delete_matches, lock_sheets, organising, series_of


def require_size(format: Format, entrants: int, field: str) -> None:
    if entrants not in ENTRANTS[format]:
        raise invalid({field: [format_limits(format, entrants)]})


def create_cards(contest: Contest, entrants: int) -> None:
    """Create the cards for as many tables as any format takes. None is deleted: it may be printed."""
    numbers = range(contest.cards.count() + 1, entrants // 2 + 1)
    TableCard.objects.bulk_create(TableCard(contest=contest, number=number) for number in numbers)


@transaction.atomic
def create_contest(contest: Contest, names: Sequence[str], client: str) -> Contest:
    """Create a contest, or find the one that this request made before. It counts as one new sheet."""
    if not is_first_start(contest.organiser_key):
        return contest_to_organise(contest.organiser_key)
    count_creation(client)
    contest.save()
    Entrant.objects.bulk_create(Entrant(contest=contest, name=name) for name in names)
    create_cards(contest, len(names))
    return contest


def change_options(key: str, title: str, format: Format | None, rounds: int) -> None:
    with organising(key) as contest:
        contest.title = title
        if format and (format, rounds) != (contest.format, contest.rounds):
            if contest.round:
                raise Refusal("stale", _("The contest has begun. To change that, undo its rounds first."))
            require_size(format, contest.entrants.filter(removed=False).count(), "format")
            contest.format, contest.rounds = format, rounds
        contest.save()


def _replace_keys(rows: QuerySet[Any], *columns: str) -> None:
    ids = rows.values_list("pk", flat=True)
    rows.bulk_update([rows.model(pk=pk, **{column: new_key() for column in columns}) for pk in ids], columns)


def _replace_sheet_keys(matches: QuerySet[Match], *columns: str) -> None:
    """Replace the keys of these matches' sheets, and of their series, which a sheet also hands out."""
    lock_sheets(matches)
    series = series_of(matches)
    _replace_keys(Series.objects.filter(pk__in=series), *columns)
    _replace_keys(Sheet.objects.filter(series__in=series), *columns)


def replace_organiser_link(key: str, keep: Callable[..., None]) -> str:
    """Replace every link, since the organiser's leads to them all. Returns the new organiser's key.

    `keep` is given the old link and the new key.
    """
    with organising(key) as contest:
        contest.organiser_key, contest.viewing_key = new_key(), new_key()
        contest.save()
        keep([Opened(key=key, contest=contest)], contest.organiser_key)
        _replace_keys(contest.cards.all(), "key")
        _replace_sheet_keys(contest.matches.all(), "scoring_key", "viewing_key")
        return contest.organiser_key


def replace_viewing_link(key: str) -> None:
    with organising(key) as contest:
        contest.viewing_key = new_key()
        contest.save()
        _replace_sheet_keys(contest.matches.all(), "viewing_key")


def replace_table_link(key: str, number: int) -> None:
    """Replace a card's key, and those of its matches: an undo would reopen them to its old holder."""
    with organising(key) as contest:
        contest.cards.filter(number=number).update(key=new_key())
        _replace_sheet_keys(contest.matches.filter(table=number), "scoring_key", "viewing_key")


def _set_deleted(contest: Contest, when: datetime | None) -> None:
    lock_sheets(contest.matches.all())
    Series.objects.filter(pk__in=series_of(contest.matches.all())).update(deleted_at=when)


def bin_contest(key: str) -> None:
    with organising(key) as contest:
        contest.deleted_at = timezone.now()
        contest.save()
        _set_deleted(contest, contest.deleted_at)


def binned_contest(key: str) -> QuerySet[Contest]:
    return Contest.objects.filter(organiser_key=key, deleted_at__gt=timezone.now() - KEPT_IN_BIN)


@transaction.atomic
def restore_contest(key: str) -> None:
    binned_contest(key).update(deleted_at=None)
    with organising(key) as contest:
        _set_deleted(contest, None)


def erase_contests(contests: QuerySet[Contest]) -> int:
    """Delete contests for good, each in a transaction of its own. Returns the number of their sheets."""
    sheets = 0
    for pk in list(contests.values_list("pk", flat=True)):
        with transaction.atomic():
            if contest := contests.select_for_update().filter(pk=pk).first():
                sheets += delete_matches(contest.matches.all())
                contest.delete()
    return sheets
