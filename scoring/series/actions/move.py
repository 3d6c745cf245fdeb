"""Moving a game to another series."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import F, Max
from django.utils import timezone
from django.utils.translation import gettext as _

from scoring.common.refusals import Refusal
from scoring.models import Opened, Series, Sheet
from scoring.sheets.actions.names import within_name_limit

from .games import games_of, next_line, require_room


def _lock(both: Sequence[int]) -> int:
    """Lock two series, the older first so that two opposite moves cannot wait for each other.

    Both get one new revision: a phone takes no state of a game that is lower than the one it has.
    """
    for series in sorted(both):
        Series.objects.filter(pk=series).update(revision=F("revision") + 1, changed_at=timezone.now())
    revision = int(Series.objects.filter(pk__in=both).aggregate(last=Max("revision", default=0))["last"])
    Series.objects.filter(pk__in=both).update(revision=revision)
    return revision


def _leave_the_game_to_its_holders(sheet: Sheet, target: Series) -> None:
    """A device that had only the series which now goes keeps its one game, with the same right."""
    has_target = Opened.objects.filter(key=target.scoring_key).values("library")
    rows = Opened.objects.current().filter(series=sheet.series_id).exclude(library__in=has_target)
    kept = [
        Opened(key=sheet.key(row["can_score"]), sheet=sheet, **row)
        for row in rows.values("library_id", "can_score", "opened_at")
    ]
    Opened.objects.bulk_create(kept, ignore_conflicts=True)


@transaction.atomic
def move_game(sheet: Sheet, target: Series) -> None:
    """The caller has checked the right to change both series, as they were read. The game keeps its links."""
    source = sheet.series_id
    if source == target.pk:
        return
    revision = _lock([source, target.pk])
    now_in = Sheet.objects.opened_by([sheet.scoring_key]).values_list("series", flat=True).first()
    if now_in == target.pk:
        return
    if (
        now_in != source
        or not Series.objects.filter(scoring_key=target.scoring_key, deleted_at=None).exists()
    ):
        raise Refusal("stale", _("One of the two groups has just changed. Nothing was moved: try again."))
    require_room(target.sheets.count())

    is_last = not Sheet.objects.filter(series=source).exclude(pk=sheet.pk).exists()
    # The games that wait in the bin follow the last one, or they would have no series to come back to.
    leaving = list(games_of(source) if is_last else Sheet.objects.filter(pk=sheet.pk))
    lines = {old: new for new, old in enumerate({each.line for each in leaving}, next_line(target.pk))}
    for each in leaving:
        each.line, each.comes_after, each.changed_in = lines[each.line], None, revision
        # A link that opened all of one series must not open all of another.
        each.wide_scoring = each.wide_viewing = False
    Sheet.objects.save_all(leaving, "line", "comes_after", "changed_in", "wide_scoring", "wide_viewing")
    with within_name_limit(target.pk):
        Sheet.objects.filter(pk=sheet.pk).update(series=target)
    if is_last:
        _leave_the_game_to_its_holders(sheet, target)
        Series.objects.filter(restores_to=source).update(restores_to=target)
        Series.objects.filter(pk=source).delete()
