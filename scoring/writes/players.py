"""A series' title, and its players' names."""

import json
from collections.abc import Mapping

from django.utils.translation import gettext as _

from scoring.game import Game
from scoring.models import Series, Sheet
from scoring.names import in_text, player_id, seated
from scoring.queries.updates import set_in_sheets
from scoring.refusals import Refusal
from scoring.series.standings import standings_of

from .lock import writing
from .summaries import Counted, recount


class MergeToConfirm(Refusal):
    """The new name is already another player's."""

    def __init__(self) -> None:
        super().__init__("taken", _("This series already has a player of that name."))


def set_title(key: str, title: str) -> None:
    with writing(key) as game:
        Series.objects.filter(pk=game.sheet.series_id).update(title=title)


def _sheets_with(game: Game, players: Mapping[str, str]) -> list[Sheet]:
    sheets = Sheet.objects.filter(series=game.sheet.series_id)
    return [sheet for sheet in sheets if not players.keys().isdisjoint(seated(sheet.players))]


def _rename(game: Game, sheets: list[Sheet], names: Mapping[str, str]) -> None:
    """`names` has the new name of each player's id."""
    before = [Counted.of(sheet) for sheet in sheets]
    for sheet in sheets:
        seats = zip(seated(sheet.players), sheet.players, strict=True)
        sheet.players = [names.get(player, name) for player, name in seats]
    set_in_sheets("players", {sheet.pk: json.dumps(sheet.players, ensure_ascii=False) for sheet in sheets})
    recount(game, before, [Counted.of(sheet) for sheet in sheets])


def rename_player(key: str, player: str, name: str, merge: bool = False) -> None:
    """In every game. `player` is an id, and `name` is not empty."""
    with writing(key) as game:
        sheets, other = _sheets_with(game, {player: name}), player_id(name)
        if sheets and other != player and other in standings_of(game).players:
            if any(other in seated(each.players) for each in sheets):
                message = _("These two sat in the same game, so they cannot be one player.")
                raise Refusal("invalid", message, errors={"name": [message]})
            if not merge:
                raise MergeToConfirm
        _rename(game, sheets, {player: name})


def rename_seats(key: str, names: Mapping[int, str]) -> None:
    """Give those who sit in these seats their new names in every game. It never merges two players."""
    with writing(key) as game:
        players = seated(game.sheet.players)
        new = {players[seat - 1]: name for seat, name in names.items() if name}
        sheets = _sheets_with(game, new)
        # Namesakes are told apart only where both sit.
        ever_apart = any(not new.keys() <= set(seated(sheet.players)) for sheet in sheets)
        taken = standings_of(game).players.keys() - new.keys()
        for seat, name in names.items():
            if name and player_id(name) in taken:
                message = _(
                    "%(name)s is another player of this series. "
                    "Untick “In every game”, or merge the two in the series’ options."
                ) % {"name": in_text(name)}
                raise Refusal("invalid", message, errors={f"player_{seat}": [message]})
            if ever_apart:
                taken.add(player_id(name))
        _rename(game, sheets, new)
