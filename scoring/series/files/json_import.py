"""Importing a series: reading series.json, or export.json as a series of one game, and storing it."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from scoring.common.limits import MAX_PLAYERS
from scoring.common.names import own_names, player_ids
from scoring.models import Series
from scoring.series.forms import OptionsForm
from scoring.sheets.actions.imports import store_games
from scoring.sheets.actions.starts import count_creation
from scoring.sheets.files.json_import import Imported, read_game, require_known_format
from scoring.sheets.files.json_values import bad_file, read_number, value_of, within, wrong
from scoring.sheets.summary import set_lineup


def _series(document: dict[str, Any]) -> Series:
    given = value_of(document, "title", str, "")
    with within("“title”"):
        title = OptionsForm({"title": given}).accepted()["title"]
    return Series(
        title=title, season_month=read_number("season_month", document.get("season_month"), 1, 12) or 1
    )


def _lines(document: dict[str, Any], games: int) -> list[int]:
    """Each game's `line` of rematches. Where the file does not say, each follows the one before."""
    earlier = value_of(document, "rematch_of", list, [None, *range(1, games)])
    if len(earlier) != games:
        message = _("“rematch_of” has %(found)d values for %(games)d games. Give one for each, or remove it.")
        raise bad_file(message % {"found": len(earlier), "games": games})
    lines: list[int] = []
    without_rematch: dict[int, int] = {}
    for number, given in enumerate(earlier, 1):
        before = read_number("rematch_of", given, 1, games)
        if before and before not in without_rematch:
            message = _(
                "“rematch_of”: game %(number)d must follow an earlier game that has no other rematch."
            )
            raise bad_file(message % {"number": number})
        lines.append(without_rematch.pop(before) if before else len(without_rematch) + 1)
        without_rematch[number] = lines[-1]
    return lines


def _name_namesakes(games: Sequence[Imported]) -> None:
    """A second Marco must not become the player whom another game calls "Marco (2)"."""
    taken = {id for game in games for id in player_ids(game.names)}
    for game in games:
        game.sheet.players = own_names(game.names, taken=taken)
        set_lineup(game.sheet)


def _games(document: dict[str, Any]) -> list[Imported]:
    if not (games := value_of(document, "games", list)):
        raise bad_file(_("This file has no game."))
    for number, game in enumerate(games, 1):
        if not isinstance(game, Imported):
            with within(_("Game %(number)d") % {"number": number}):
                raise wrong("sides")
    for game, line in zip(games, _lines(document, len(games)), strict=True):
        game.sheet.line = line
    _name_namesakes(games)
    if len({name for game in games for name in game.sheet.players if name}) > MAX_PLAYERS:
        raise bad_file(_("This file has too many names: a group takes %(most)d.") % {"most": MAX_PLAYERS})
    return games


def read_series(document: dict[str, Any]) -> tuple[Series, list[Imported]]:
    """The series and the games of an imported file, not yet stored."""
    if "sides" in document or not {"games", "rematch_of"} & document.keys():
        return Series(), [read_game(document)]
    require_known_format({"format": 1} | document)
    return _series(document), _games(document)


def store_series(series: Series, games: Sequence[Imported], client: str) -> None:
    """It takes several transactions, but nobody has the keys until the end."""
    with transaction.atomic():
        count_creation(client)
        series.save()
    for game in games:
        game.sheet.series = series
    try:
        store_games(games)
    except Exception:
        series.delete()
        raise
