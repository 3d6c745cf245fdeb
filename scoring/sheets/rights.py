"""How far a game's link reaches: its game and rematches, or its whole series on a device that holds it."""

from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _

from scoring.common import device
from scoring.common.refusals import Refusal
from scoring.common.times import GAP
from scoring.models import Opened, Series, Sheet

from .actions.lock import not_for_a_table
from .game import Game
from .queries import open_game, open_sheet


def series_key(request: HttpRequest, sheet: Sheet, can_score: bool, series: Series) -> str:
    """The series' key that a game's link gives on this device, or "". It never gives more than the link."""
    if sheet.match_id or sheet.is_wide(can_score):
        return series.key(can_score)
    keys = [series.scoring_key, series.viewing_key]
    stored = Opened.objects.filter(library=device.library_id(request), key__in=keys)
    held = {*stored.values_list("key", flat=True), *device.recent_keys(request)}
    if series.scoring_key in held:
        return series.key(can_score)
    return series.viewing_key if series.viewing_key in held else ""


def last_rematch(sheet: Sheet, can_score: bool) -> Sheet:
    """The last game that a guest's link leads to. A viewing link stops at the end of its game's evening."""
    later = Sheet.objects.filter(series=sheet.series_id, line=sheet.line, pk__gt=sheet.pk).order_by("pk")
    if can_score:
        return later.last() or sheet
    last, until = sheet.pk, sheet.played_until
    for game in later.values_list("pk", "started_at", "played_from", "played_until", named=True):
        if not (until and game.started_at and game.started_at.timestamp() - until < GAP):
            break
        # A game that was left, and taken up on another evening, does not bring that evening in.
        last, until = game.pk, game.played_until if (game.played_from or 0) - until < GAP else None
    return later.filter(pk=last).first() or sheet


def with_rights(request: HttpRequest, game: Game) -> Game:
    """Give a game that `open_game` read the keys of its series that this request may have."""
    sheet: Any = game.sheet
    series = Series(scoring_key=sheet.series_scoring_key, viewing_key=sheet.series_viewing_key)
    key, latest = series_key(request, sheet, game.can_score, series), game.in_series.latest_key
    if not game.can_score and sheet.latest_viewing_key != game.key:
        latest = sheet.latest_viewing_key if key else last_rematch(sheet, can_score=False).viewing_key
    game.in_series = game.in_series._replace(
        key=key,
        viewing_key=key and series.viewing_key,
        can_change=key == series.scoring_key and not sheet.match_id,
        latest_key="" if latest == game.key else latest,
    )
    return game


def open_as(request: HttpRequest, key: str) -> Game:
    return with_rights(request, open_game(key))


def only_this_game() -> Refusal:
    return Refusal(
        "forbidden",
        _("This link opens one game and its rematches. For the rest, ask for the link to all the games."),
    )


def series_to_read(request: HttpRequest, key: str) -> tuple[Sheet, bool]:
    """The sheet, and whether this request may also change its series."""
    sheet = open_sheet(key)
    if not (own := series_key(request, sheet, key == sheet.scoring_key, sheet.series)):
        raise only_this_game()
    return sheet, own == sheet.series.scoring_key


def sheet_to_score(key: str, *, in_a_match: bool = False) -> Sheet:
    """The write checks the key again, under its lock. See `writing` for `in_a_match`."""
    sheet = open_sheet(key)
    if sheet.scoring_key != key:
        raise Refusal("read-only")
    if sheet.match_id and not in_a_match:
        raise not_for_a_table()
    return sheet


def holds(request: HttpRequest, sheet: Sheet, series: Series) -> bool:
    """Whether a game's scoring link may change this series, on this device."""
    return series_key(request, sheet, True, series) == series.scoring_key


def series_to_change(request: HttpRequest, key: str) -> Sheet:
    sheet = sheet_to_score(key)
    if not holds(request, sheet, sheet.series):
        raise only_this_game()
    return sheet
