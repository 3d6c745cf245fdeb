"""A series' title, and its players' names."""

from django.utils.translation import gettext as _

from scoring.models import Series, Sheet
from scoring.refusals import Refusal
from scoring.series.standings import player_id, standings_of

from .lock import writing
from .summaries import Counted, recount


class MergeToConfirm(Refusal):
    """The new name is already another player's."""

    def __init__(self) -> None:
        super().__init__("taken", _("This series already has a player of that name."))


def set_title(key: str, title: str) -> None:
    with writing(key) as game:
        Series.objects.filter(pk=game.sheet.series_id).update(title=title)


def _ids(sheet: Sheet) -> list[str]:
    return [player_id(name, seat) for seat, name in enumerate(sheet.players, 1)]


def rename_player(key: str, player: str, name: str, merge: bool = False) -> None:
    """In every game. `player` is a `player_id`, and `name` is not empty."""
    with writing(key) as game:
        sheets = [each for each in Sheet.objects.filter(series=game.sheet.series_id) if player in _ids(each)]
        other = player_id(name)
        if sheets and other != player and other in standings_of(game).players:
            if any(other in _ids(each) for each in sheets):
                message = _("These two sat in the same game, so they cannot be one player.")
                raise Refusal("invalid", message, errors={"name": [message]})
            if not merge:
                raise MergeToConfirm
        before = [Counted.of(sheet) for sheet in sheets]
        for sheet in sheets:
            seats = zip(_ids(sheet), sheet.players, strict=True)
            sheet.players = [name if each == player else old for each, old in seats]
        Sheet.objects.store(sheets, "players")
        recount(game, before, [Counted.of(sheet) for sheet in sheets])
