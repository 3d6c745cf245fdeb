"""Replacing the links of a series, or of one game and its rematches."""

from collections.abc import Callable

from scoring.keys import new_key
from scoring.models import Opened, Series, Sheet
from scoring.sheets.actions.lock import writing

from .games import games_of

FORMER_LINKS = 24
"""Of so many games last changed, the replacing device keeps the old link: it may hold unsent hands there."""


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
        old = [Opened(key=sheet.scoring_key, sheet=sheet) for sheet in sheets[:FORMER_LINKS]]
        old.append(Opened(key=series.scoring_key, series=series))
        for sheet in sheets:
            setattr(sheet, column, new_key())
            setattr(sheet, wide, False)
        Sheet.objects.save_all(sheets, column, wide)
        if not only_game:
            setattr(series, column, new_key())
            series.save(update_fields=[column])
        if link == "scoring":
            keep(old, sheets[0].scoring_key, series.scoring_key)
        return sheets[0].scoring_key
