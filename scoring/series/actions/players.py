"""A series' options, and its players' names."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from scoring.common.names import player_id, player_ids
from scoring.common.refusals import Refusal, invalid
from scoring.models import Series
from scoring.series.statistics.standings import standings_of
from scoring.sheets.actions.lock import writing
from scoring.sheets.actions.names import rename_in, sheets_with


class MergeToConfirm(Refusal):
    """The new name is already another player's."""

    def __init__(self) -> None:
        super().__init__("taken", _("This group already has a player of that name."))


def set_options(key: str, columns: Mapping[str, object]) -> None:
    with writing(key) as game:
        Series.objects.filter(pk=game.sheet.series_id).update(**columns)


def rename_player(key: str, player: str, name: str, merge: bool = False) -> None:
    """Rename a player in every game. `player` is an id, and `name` is not empty."""
    with writing(key) as game:
        sheets, other = sheets_with(game, {player: name}), player_id(name)
        if sheets and other != player and other in standings_of(game.sheet.series_id).players:
            if any(other in player_ids(each.players) for each in sheets):
                message = _("These two sat in the same game, so they cannot be one player.")
                raise invalid({"name": [message]})
            if not merge:
                raise MergeToConfirm
        rename_in(game, sheets, {player: name})
