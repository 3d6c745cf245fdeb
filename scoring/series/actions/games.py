"""What concerns a whole series: its next games, its links, and deleting."""

import time
from collections.abc import Callable

from django.db.models import Max
from django.utils.translation import gettext as _

from scoring.common.limits import MAX_GAMES
from scoring.common.names import seated
from scoring.common.refusals import Refusal
from scoring.common.times import moment
from scoring.keys import new_key, replacement_key
from scoring.models import Series, Sheet
from scoring.sheets.actions.lock import rollback, writing
from scoring.sheets.actions.names import within_name_limit
from scoring.sheets.actions.starts import count_creation
from scoring.sheets.game import Game
from scoring.sheets.summary import summarise

DELETE_BATCH = 200
PAUSE_SECONDS = 0.05
"""The pause between two batches, in which another table's waiting write gets its turn."""


def _add_to_series(game: Game, sheet: Sheet, client: str) -> Sheet:
    if game.games_in_series >= MAX_GAMES:
        message = _("This series is full: it holds %(most)d games. Start a new one with the same table.")
        raise Refusal("full", message % {"most": MAX_GAMES})
    count_creation(client)
    sheet.series_id, sheet.started_at = game.sheet.series_id, sheet.started_at or moment()
    summarise(Game(sheet, True, [])).save()
    return sheet


def add_rematch(key: str, client: str) -> Sheet:
    """The next game at this table. The first request creates it, and later ones find it."""
    with writing(key) as game:
        sheet = game.sheet
        if game.in_series.latest_key:
            later = Sheet.objects.filter(series=sheet.series_id, line=sheet.line, pk__gt=sheet.pk)
            found = later.earliest("pk")
            rollback()
            return found
        same = {name: getattr(sheet, name) for name in ("table", "players", "target", "house_rules", "line")}
        return _add_to_series(game, Sheet(**same, first_dealer=game.dealer), client)


def add_game(key: str, sheet: Sheet, client: str) -> Sheet:
    """Another game in this one's series. It is nobody's rematch, so it starts a line of its own."""
    with writing(key) as game:
        sheet.line = Sheet.objects.filter(series=game.sheet.series_id).aggregate(last=Max("line"))["last"] + 1
        if game.standing.winner and set(seated(sheet.players)) & set(seated(game.sheet.players)):
            sheet.comes_after = game.sheet.pk
        with within_name_limit(game.sheet.series_id):
            return _add_to_series(game, sheet, client)


def _replace_keys(game: Game, column: str, replacement: Callable[[str], str]) -> None:
    """Replace the series' key and every game's at once, since each leads to the others."""
    sheets = list(Sheet.objects.filter(series=game.sheet.series_id))
    for sheet in sheets:
        setattr(sheet, column, replacement(getattr(sheet, column)))
    Sheet.objects.save_all(sheets, column)
    own = game.in_series.key if column == "scoring_key" else game.in_series.viewing_key
    Series.objects.filter(pk=game.sheet.series_id).update(**{column: replacement(own)})


def replace_scoring_links(key: str, device_secret: str) -> str:
    """Returns this game's new key."""
    with writing(key) as game:
        _replace_keys(game, "scoring_key", lambda old: replacement_key(old, device_secret))
        return replacement_key(key, device_secret)


def replace_viewing_links(key: str) -> None:
    with writing(key) as game:
        _replace_keys(game, "viewing_key", lambda old: new_key())


def _delete_game(game: Game) -> Sheet | None:
    """Delete a game. Returns the one before it, or else the series' last; with none, the series goes too."""
    sheet = game.sheet
    Sheet.objects.filter(pk=sheet.pk).delete()
    others = Sheet.objects.filter(series=sheet.series_id).order_by("pk")
    before = others.filter(line=sheet.line, pk__lt=sheet.pk).last()
    before = before or others.filter(pk=sheet.comes_after or 0).last()
    sheet.pk = None
    if not (left := before or others.last()):
        Series.objects.filter(pk=sheet.series_id).delete()
    return left


def delete_sheet(key: str, whole_series: bool) -> Sheet | None:
    """Returns a game of the series that is left, if one is.

    A series goes in batches, so that other tables can save meanwhile. This game goes last: if that is cut
    short, its link can still delete the rest.
    """
    while True:
        with writing(key) as game:
            others = Sheet.objects.filter(series=game.sheet.series_id).exclude(pk=game.sheet.pk)
            if not (whole_series and others.exists()):
                return _delete_game(game)
            Sheet.objects.filter(pk__in=others[:DELETE_BATCH]).delete()
        time.sleep(PAUSE_SECONDS)


def undo_game(key: str) -> Sheet | None:
    """Delete a game that was started by mistake. Returns the one to go back to, if there is one."""
    with writing(key) as game:
        if game.all_hands or game.open_taps or game.in_series.latest_key:
            raise Refusal("stale", _("This game is no longer empty, so it stays. Its options can delete it."))
        return _delete_game(game)
