"""series.json and series.csv, written a game at a time."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext as _

from scoring.common.downloads import BYTE_ORDER_MARK, Row, as_text
from scoring.common.limits import MAX_NAME
from scoring.common.wording.games import GameWords, shared_words
from scoring.engine import HouseRules
from scoring.models import Hand, Series, Sheet
from scoring.series.statistics.standings import standings_of
from scoring.sheets.files.csv_export import WHEN_USED, Columns, named_sides, side_label, time_cell
from scoring.sheets.files.json_export import LATER_RULES, RULES_OF_FORMAT_4, json_parts, members
from scoring.sheets.game import Game
from scoring.sheets.queries import game_of


def _sheets(game: Game) -> list[Sheet]:
    return list(Sheet.objects.filter(series=game.sheet.series_id).defer("summary").order_by("pk"))


def _games(game: Game, sheets: Sequence[Sheet]) -> Iterable[Game]:
    """A contest's match is a series of its own, and only `game` knows the organiser's result."""
    return [game] if game.ruling else map(game_of, sheets)


def _players(game: Game) -> list[dict[str, Any]]:
    if game.ruling:  # The standings go by the sheets, and know nothing of an organiser's result.
        sides = enumerate(game.sheet.players, 1)
        players = [{"name": name, "played": 1, "won": int(side == game.winner)} for side, name in sides]
        return players if game.winner == 1 else players[::-1]
    return [
        {
            "name": each.name,
            **({} if each.name else {"seat": each.seat}),
            "played": each.played,
            "won": each.won,
        }
        for each in standings_of(game.sheet.series_id).players.values()
    ]


def _rematch_of(sheets: Sequence[Sheet]) -> Iterator[int | None]:
    """The position in the file of the game that each one is a rematch of. An import keeps positions."""
    last_of_line: dict[int, int] = {}
    for number, sheet in enumerate(sheets, 1):
        yield last_of_line.get(sheet.line)
        last_of_line[sheet.line] = number


def _entries_with(field: str, *columns: str) -> Q:
    return Q(*((f"{column}__contains", f'"{field}_1"') for column in columns), _connector=Q.OR)


def _with_any(rules: Sequence[str]) -> Q:
    return Q(*(("house_rules__contains", rule) for rule in rules), _connector=Q.OR)


def _format(series: int, games: Sequence[Sheet]) -> int:
    """The lowest export format that holds every game of the series, found without reading the hands."""
    if any(len(name) > MAX_NAME for game in games for name in game.players):
        return 5
    sheets, hands = Sheet.objects.filter(series=series), Hand.objects.filter(sheet__series=series)
    if any(rows.filter(_with_any(RULES_OF_FORMAT_4)).exists() for rows in (sheets, hands)):
        return 4
    hand_by_two, sheet_by_two = (Q(**{f"{of}house_rules__contains": "win_by_two"}) for of in ("", "sheet__"))
    if hands.filter(hand_by_two ^ sheet_by_two).exists():
        return 3
    entries = _entries_with("extra", "entry", "earlier") | _entries_with("points", "entry", "earlier")
    later = (sheets.filter(_with_any(LATER_RULES)), hands.filter(_with_any(LATER_RULES) | entries))
    return 2 if any(found.exists() for found in later) else 1


def series_json(game: Game) -> Iterator[str]:
    sheets = _sheets(game)
    head = {
        "format": _format(game.sheet.series_id, sheets),
        "title": game.in_series.title,
        "season_month": Series.objects.get(pk=game.sheet.series_id).season_month,
        "players": _players(game),
        "rematch_of": list(_rematch_of(sheets)),
    }
    yield "{\n" + "".join(members(head)) + ',\n "games": ['
    for position, each in enumerate(_games(game, sheets)):
        yield ",\n" if position else "\n"
        yield from json_parts(each, end="")
    yield "\n ]\n}\n"


def series_words(game: Game) -> GameWords:
    sheets = Sheet.objects.filter(series=game.sheet.series_id)
    return shared_words(sheets.values_list("house_rules", flat=True).distinct())


def series_csv(game: Game, separator: str) -> Iterator[str]:
    """The rows of each game's export.csv, after cells that say which game it is and who sat where."""
    sheets = _sheets(game)
    sides = max(sheet.seating.sides for sheet in (game.sheet, *sheets))
    labels = [side_label(side) for side in range(1, sides + 1)]
    hands = Hand.objects.filter(sheet__series=game.sheet.series_id, removed=False)
    all_rules = map(HouseRules.from_code, hands.values_list("house_rules", flat=True).distinct())
    used = [point.field for point in WHEN_USED if hands.filter(_entries_with(point.field, "entry")).exists()]
    columns = Columns(labels, all_rules, used, series_words(game))
    yield BYTE_ORDER_MARK + as_text([[_("Game"), _("Started (UTC)"), *labels, *columns.headings]], separator)
    for number, each in enumerate(_games(game, sheets), 1):
        names = named_sides(each)
        which: Row = [number, time_cell(each.sheet.started_at), *names, *[None] * (sides - len(names))]
        rows = columns.rows(each) if each.hands else [columns.row_without_hand(each)]
        yield as_text((which + row for row in rows), separator)
