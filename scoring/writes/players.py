"""A series' title, and its players' names."""

import json

from django.utils.translation import gettext as _

from scoring.book.standings import player_id
from scoring.models import Series
from scoring.refusals import Refusal
from scoring.sql import run_for_each

from .book import Booked, booked_games, recount
from .lock import writing


class MergeToConfirm(Refusal):
    """The new name is already another player's."""

    def __init__(self) -> None:
        super().__init__("taken", _("This series already has a player of that name."))


def set_title(key: str, title: str) -> None:
    with writing(key) as game:
        Series.objects.filter(pk=game.sheet.series_id).update(title=title)


def _ids(game: Booked) -> list[str]:
    return [player_id(name, seat) for seat, name in enumerate(game.players, 1)]


def _renamed(game: Booked, player: str, name: str) -> Booked:
    seats = zip(_ids(game), game.players, strict=True)
    return game._replace(players=[name if each == player else old for each, old in seats])


def rename_player(key: str, player: str, name: str, merge: bool = False) -> None:
    """In every game. `player` is a `player_id`, and `name` is not empty."""
    with writing(key) as game:
        games = [each for each in booked_games(game.sheet.series_id) if player in _ids(each)]
        other = player_id(name)
        if games and other != player and other in game.book.standings.players:
            if any(other in _ids(each) for each in games):
                message = _("These two sat in the same game, so they cannot be one player.")
                raise Refusal("invalid", message, errors={"name": [message]})
            if not merge:
                raise MergeToConfirm
        renamed = [_renamed(each, player, name) for each in games]
        changes = [(json.dumps(each.players), each.id) for each in renamed]
        run_for_each("UPDATE scoring_sheet SET players = %s WHERE id = %s", changes)
        recount(game, games, renamed)
