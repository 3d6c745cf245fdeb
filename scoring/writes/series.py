"""What concerns a whole series: rematches, its links, and deleting."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from scoring.keys import new_key, replacement_key
from scoring.models import Series, Sheet

from .lock import nothing_to_write, writing
from .sheets import count_creation
from .starts import forget_old_starts

PRUNE_BATCH = 200


def rematch(key: str, client: str) -> Sheet:
    """The game after this one. Whoever asks first makes it."""
    with writing(key) as game:
        if game.rematches:
            nothing_to_write()
            return game.rematches[0].sheet
        count_creation(client)
        sheet = game.sheet
        return Sheet.objects.create(
            series_id=sheet.series_id,
            table=sheet.table,
            players=sheet.players,
            target=sheet.target,
            house_rules=sheet.house_rules,
            first_dealer=game.dealer,
        )


def replace_scoring_links(key: str, device_secret: str) -> str:
    """Every game's at once, since each leads to the others. Returns this game's new key."""
    with writing(key) as game:
        sheets = [each.sheet for each in game.series]
        for sheet in sheets:
            sheet.scoring_key = replacement_key(sheet.scoring_key, device_secret)
        Sheet.objects.bulk_update(sheets, ["scoring_key"])
        return game.sheet.scoring_key


def replace_viewing_links(key: str) -> None:
    with writing(key) as game:
        sheets = [each.sheet for each in game.series]
        for sheet in sheets:
            sheet.viewing_key = new_key()
        Sheet.objects.bulk_update(sheets, ["viewing_key"])


def delete_sheet(key: str, whole_series: bool) -> None:
    with writing(key) as game:
        if whole_series or len(game.series) == 1:
            Series.objects.filter(pk=game.sheet.series_id).delete()
        else:
            game.sheet.delete()


def prune(days: int, dry_run: bool = False) -> int:
    """Delete the series that nobody has changed for so many days. Returns how many sheets that is."""
    idle = Series.objects.filter(changed_at__lt=timezone.now() - timedelta(days=days))
    if dry_run:
        return Sheet.objects.filter(series__in=idle).count()
    forget_old_starts()
    deleted = 0
    while True:
        # Short transactions, so that tables can save between them.
        with transaction.atomic():
            batch = list(idle.select_for_update().order_by("pk").values_list("pk", flat=True)[:PRUNE_BATCH])
            if not batch:
                return deleted
            deleted += Series.objects.filter(pk__in=batch).delete()[1].get(Sheet._meta.label, 0)
