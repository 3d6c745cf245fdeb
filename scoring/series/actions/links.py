"""Replacing the links of a series, or of one game and its rematches."""

from collections.abc import Callable

from django.db.models import F

from scoring.keys import new_key
from scoring.models import Opened, Series, Sheet
from scoring.sheets.actions.lock import writing

from .games import games_of, next_line

FORMER_LINKS = 24
"""Of so many games last changed, the replacing device keeps the old link: it may hold unsent hands there."""


def _start_a_line(sheets: list[Sheet]) -> None:
    """Part these games from the ones before them, whose links would lead a guest to the new ones."""
    first = min(sheets, key=lambda sheet: sheet.pk)
    if before := games_of(first.series_id).filter(line=first.line, pk__lt=first.pk).order_by("pk").last():
        line, first.comes_after = next_line(first.series_id), before.pk
        for sheet in sheets:
            sheet.line = line
        Sheet.objects.save_all(sheets, "line", "comes_after")


def replaced_alone(old_key: str) -> bool:
    """Whether a game's link was replaced with `only_game`, and its series' link is still the same."""
    return Opened.objects.filter(key=old_key, last_key=F("sheet__series__scoring_key")).exists()


def replace_links(key: str, link: str, only_game: bool, keep: Callable[..., None]) -> str:
    """Replace the "scoring" or the "viewing" links. Returns this game's scoring key as it is now.

    `keep` is given the old scoring links, and then the new keys of this game and its series.
    """
    column, wide = f"{link}_key", f"wide_{link}"
    with writing(key) as game:
        own, series = game.sheet, Series.objects.get(pk=game.sheet.series_id)
        games = games_of(series.pk)
        if only_game:
            games = games.filter(line=own.line, pk__gte=own.pk)
        sheets = sorted(games, key=lambda sheet: (sheet != own, -sheet.changed_in, -sheet.pk))
        old = [
            Opened(key=sheet.scoring_key, sheet=sheet, last_key=series.scoring_key)
            for sheet in sheets[:FORMER_LINKS]
        ]
        old.append(Opened(key=series.scoring_key, series=series))
        for sheet in sheets:
            setattr(sheet, column, new_key())
            setattr(sheet, wide, False)
        Sheet.objects.save_all(sheets, column, wide)
        if only_game:
            _start_a_line(sheets)
        else:
            setattr(series, column, new_key())
            series.save(update_fields=[column])
        if link == "scoring":
            keep(old, sheets[0].scoring_key, series.scoring_key)
        return sheets[0].scoring_key
