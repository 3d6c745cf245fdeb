"""The room's screen: several tables beside the standings. What does not fit is shown a page at a time."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import Any, NamedTuple, TypeVar

from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext as _

from scoring.common.html import isolated
from scoring.common.links import keyed_url
from scoring.models import Series
from scoring.series.statistics.games import ListedGame
from scoring.series.statistics.standings import Player, Standings, player_name, standings_of, standings_over
from scoring.sheets.evenings import Evening

from .lines import game_line

TABLES_A_PAGE = 12
RANKS_A_PAGE = 12
SECONDS_A_PAGE = 10

Item = TypeVar("Item")


class RoomTable(NamedTuple):
    caption: str
    sides: tuple[tuple[str, int | str], ...]
    winner: int | None = None
    address: str = ""
    """Where a tap leads."""


class Rank(NamedTuple):
    rank: int
    name: str
    won: int
    more: str
    """A second, quieter figure."""
    group: str = ""
    """A heading over the lines that share it, such as a pool's name."""


def current_page(items: Sequence[Item], most: int) -> tuple[tuple[Item, ...], str]:
    """The page that the clock calls for, and "2/6" if there are several. Pages are about equally full."""
    pages = ceil(len(items) / most)
    if pages <= 1:
        return tuple(items), ""
    page, size = int(timezone.now().timestamp()) // SECONDS_A_PAGE % pages, ceil(len(items) / pages)
    return tuple(items[page * size : (page + 1) * size]), f"{page + 1}/{pages}"


WINNER_SECONDS = 8


def _ranks(tonight: Standings, in_all: Standings) -> Iterator[Rank]:
    """The evening's ranking, with each player's wins in all."""
    for rank, player in tonight.ranked:
        ever: Player = in_all.players.get(player.id, player)
        yield Rank(rank, player_name(ever), player.won, str(ever.won))


def _result(game: ListedGame) -> str:
    sides = ((isolated(name), total) for name, total in game_line(game).sides)
    return format_html("{} {}", _("Last result:"), format_html_join(" – ", "{}\u00a0<b>{}</b>", sides))


def _is_left(game: ListedGame, games: Sequence[ListedGame]) -> bool:
    """Whether half its named players have saved a hand at another table since it was last touched."""
    own = {player for player, name in zip(game.seated, game.players, strict=True) if name}
    later = (
        each for each in games if each.summary.hands and (each.played_until or 0) > (game.played_until or 0)
    )
    return 2 * len(own & {player for each in later for player in each.seated}) >= len(own) > 0


def on_the_wall(games: Sequence[ListedGame]) -> list[ListedGame]:
    """The games to show: those in play, and one just won, unless its players have sat down again."""
    playing = [game for game in games if not (game.summary.winner or _is_left(game, games))]
    busy = {player for game in playing for player in game.seated}
    just_now = timezone.now().timestamp() - WINNER_SECONDS
    won = [game for game in games if game.summary.winner and (game.played_until or 0) > just_now]
    return sorted(playing + [game for game in won if busy.isdisjoint(game.seated)], key=lambda game: game.id)


def _table(game: ListedGame, address: str) -> RoomTable:
    summary = game.summary
    caption = _("Game over") if summary.winner else _("Hand %(number)d") % {"number": summary.hands + 1}
    return RoomTable(caption, tuple(game_line(game).sides), summary.winner, f"{address}?game={game.id}")


def series_room(series: Series, evening: Evening, games: Sequence[ListedGame]) -> dict[str, Any]:
    """What series/room.html shows. `games` are the evening's latest."""
    address = keyed_url("room", series.viewing_key)
    on_show, tables_page = current_page(on_the_wall(games) if evening.is_tonight else [], TABLES_A_PAGE)
    last_won = max(
        (game for game in games if game.summary.winner),
        key=lambda game: (game.played_until or 0, game.id),
        default=None,
    )
    ranks = list(_ranks(standings_over(evening.sheets), standings_of(series.pk)))
    ranks_on_show, ranks_page = current_page(ranks, RANKS_A_PAGE)
    return {
        "address": address,
        "title": series.title or (_("Tonight’s games") if evening.is_tonight else _("The last evening")),
        "tables": tuple(_table(game, address) for game in on_show),
        "tables_page": tables_page,
        "ranks_heading": _("Wins tonight, and in all")
        if evening.is_tonight
        else _("Wins that evening, and in all"),
        "ranks": ranks_on_show,
        "ranks_page": ranks_page,
        "foot": _result(last_won) if last_won else "",
    }
