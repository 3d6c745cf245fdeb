"""What concerns a whole contest: making it, its options, its links, and deleting it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from scoring.common.limits import KEPT_IN_BIN
from scoring.common.refusals import Refusal, invalid
from scoring.contests.pairing.formats import first_stage_end, misfit
from scoring.contests.pairing.play import Format
from scoring.contests.queries import contest_to_organise, read_play
from scoring.contests.wording import why_not
from scoring.keys import new_key
from scoring.models import Contest, Entrant, Match, Opened, Series, Sheet, TableCard
from scoring.sheets.actions.starts import count_creation, is_first_start

from .lock import delete_matches, lock_latest_round, lock_sheets, organising, series_of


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
    Entrant.objects.bulk_create(
        Entrant(contest=contest, name=name, lot=lot) for lot, name in enumerate(names)
    )
    create_cards(contest, len(names))
    return contest


def _require_rounds_can_change(contest: Contest, rounds: int) -> None:
    """Rounds that have not started can be added or dropped."""
    play = read_play(contest)
    plan = play.plan._replace(rounds=rounds)
    if play.knockout or contest.format != Format.ROUNDS:
        raise _has_begun()
    if misfit(plan, len(play.entrants)) == "rounds":
        raise invalid({"rounds": [why_not(plan, len(play.entrants))]})
    if first_stage_end(replace(play, plan=plan)) < play.round:
        message = _("Round %(number)d has started. To have fewer rounds, undo it first.")
        raise invalid({"rounds": [message % {"number": play.round}]})


def _has_begun() -> Refusal:
    return Refusal("stale", _("The contest has begun. To change that, undo its rounds first."))


def change_options(key: str, columns: Mapping[str, Any]) -> None:
    with organising(key) as contest:
        changed = {name for name, new in columns.items() if new != getattr(contest, name)}
        if contest.round and changed - {"title", "rounds"}:
            raise _has_begun()
        if contest.round and "rounds" in changed:
            lock_latest_round(contest)
            _require_rounds_can_change(contest, columns["rounds"])
        Contest.objects.filter(pk=contest.pk).update(**columns)


def _replace_keys(rows: QuerySet[Any], *columns: str) -> None:
    ids = rows.values_list("pk", flat=True)
    rows.bulk_update([rows.model(pk=pk, **{column: new_key() for column in columns}) for pk in ids], columns)


def _replace_sheet_keys(contest: Contest, matches: QuerySet[Match], *columns: str) -> None:
    """Replace the keys of these matches' sheets, and of their series, which a sheet also hands out."""
    contest.undone.all().delete()  # Their links lead to these sheets.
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
        _replace_sheet_keys(contest, contest.matches.all(), "scoring_key", "viewing_key")
        return contest.organiser_key


def replace_viewing_link(key: str) -> None:
    with organising(key) as contest:
        contest.viewing_key = new_key()
        contest.save()
        _replace_sheet_keys(contest, contest.matches.all(), "viewing_key")


def replace_table_link(key: str, number: int) -> None:
    """Replace a card's key, and those of its matches: an undo would reopen them to its old holder."""
    with organising(key) as contest:
        contest.cards.filter(number=number).update(key=new_key())
        _replace_sheet_keys(contest, contest.matches.filter(table=number), "scoring_key", "viewing_key")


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
