"""Renaming players in all the games of a series."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from django.utils.translation import gettext as _

from scoring.common.limits import MAX_PLAYERS
from scoring.common.names import in_text, own_names, player_id, player_ids
from scoring.common.refusals import Refusal, invalid
from scoring.models import Sheet
from scoring.sheets.game import Game
from scoring.sheets.summary import set_lineup

from .lock import writing


def _tables(series: int) -> list[list[str]]:
    """Each list of names that has sat down in this series."""
    return list(Sheet.objects.filter(series=series).values_list("players", flat=True).distinct())


def _count_names(series: int) -> int:
    return len({name for players in _tables(series) for name in players if name})


@contextmanager
def within_name_limit(series: int) -> Iterator[None]:
    """Refuse a change that gives a series too many names. One that has more already keeps them."""
    before = _count_names(series)
    yield
    if _count_names(series) > max(before, MAX_PLAYERS):
        message = _("This group is full: it takes %(most)d names at most. Start a new game apart.")
        raise Refusal("full", message % {"most": MAX_PLAYERS})


def with_names(sheet: Sheet, names: Mapping[int, str]) -> list[str]:
    """The sheet's players, once these seats have these names."""
    return own_names([names.get(seat, name) for seat, name in enumerate(sheet.players, 1)], sheet.players)


def sheets_with(game: Game, players: Mapping[str, str]) -> list[Sheet]:
    sheets = Sheet.objects.filter(series=game.sheet.series_id)
    return [sheet for sheet in sheets if not players.keys().isdisjoint(player_ids(sheet.players))]


def rename_in(game: Game, sheets: list[Sheet], names: Mapping[str, str]) -> None:
    """`names` has the new name of each player's id."""
    # The lock's own copy of this game is summarised last, so it must have the new names too.
    for sheet in (game.sheet, *sheets):
        seats = zip(player_ids(sheet.players), sheet.players, strict=True)
        sheet.players = [names.get(player, name) for player, name in seats]
        set_lineup(sheet)
    with within_name_limit(game.sheet.series_id):
        Sheet.objects.save_all(sheets, "players", "lineup", "lineup_winner")


def rename_seats(key: str, names: Mapping[int, str]) -> None:
    """Give those who sit in these seats their new names in every game. It never merges two players."""
    with writing(key) as game:
        players = player_ids(game.sheet.players)
        own = with_names(game.sheet, names)
        names = {seat: own[seat - 1] for seat, name in names.items() if name}
        new = {players[seat - 1]: name for seat, name in names.items()}
        taken = {
            player for table in _tables(game.sheet.series_id) for player in player_ids(table)
        } - new.keys()
        for seat, name in names.items():
            if player_id(name) in taken:
                message = _(
                    "%(name)s is another player of this group. "
                    "Untick “In every game”, or merge the two in the group’s options."
                ) % {"name": in_text(name)}
                raise invalid({f"player_{seat}": [message]})
        rename_in(game, sheets_with(game, new), new)
