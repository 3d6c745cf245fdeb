"""Importing a series: reading series.json, or export.json as a series of one game, and storing it."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from scoring.common.limits import MAX_GAMES, MAX_IMPORTED_HANDS, MAX_IMPORTED_TAPS, MAX_PLAYERS
from scoring.models import Hand, Series, Sheet, Tap
from scoring.series.forms import TitleForm
from scoring.sheets.actions.starts import count_creation
from scoring.sheets.files.json_import import Imported, read_game, require_known_format
from scoring.sheets.files.json_values import bad_file, read_number, read_object, value_of, within, wrong


def _title(document: dict[str, Any]) -> str:
    given = value_of(document, "title", str, "")
    with within("“title”"):
        return str(TitleForm({"title": given}).accepted()["title"])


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


def _hands_in(game: object) -> int:
    """Count a game's hands without reading them, since checking a hand is most of an import's work."""
    lists = (game.get("hands"), game.get("removed_hands")) if isinstance(game, dict) else ()
    return sum(len(hands) for hands in lists if isinstance(hands, list))


def _games(document: dict[str, Any]) -> list[Imported]:
    if not (documents := value_of(document, "games", list)):
        raise bad_file(_("This series has no game."))
    if len(documents) > MAX_GAMES:
        raise bad_file(_("This file has too many games: a series holds %(most)d.") % {"most": MAX_GAMES})
    if sum(map(_hands_in, documents)) > MAX_IMPORTED_HANDS:
        message = _("This file has too many hands: an import takes %(most)d.")
        raise bad_file(message % {"most": MAX_IMPORTED_HANDS})
    games, taps = [], 0
    for number, (given, line) in enumerate(zip(documents, _lines(document, len(documents)), strict=True), 1):
        with within(_("Game %(number)d") % {"number": number}):
            if not isinstance(given, dict):
                raise wrong("sides")
            games.append(game := read_game(given))
        game.sheet.line = line
        given.clear()  # The parsed file need not stay in memory beside the games.
        if (taps := taps + len(game.taps)) > MAX_IMPORTED_TAPS:
            message = _("This file has too many scopas in unfinished hands: an import takes %(most)d.")
            raise bad_file(message % {"most": MAX_IMPORTED_TAPS})
    if len({name for game in games for name in game.sheet.players if name}) > MAX_PLAYERS:
        raise bad_file(_("This file has too many names: a series takes %(most)d.") % {"most": MAX_PLAYERS})
    return games


def read_series(content: bytes) -> tuple[str, list[Imported]]:
    """The title and the games of an imported file."""
    document = read_object(content)
    if "sides" in document or not {"games", "rematch_of"} & document.keys():
        return "", [read_game(document)]
    require_known_format({"format": 1} | document)
    return _title(document), _games(document)


BATCH_SIZE = 50


def store_series(title: str, games: Sequence[Imported], client: str) -> None:
    """Store in batches, since on SQLite other tables wait. Nobody has the games' keys until the end."""
    with transaction.atomic():
        count_creation(client)
        series = Series.objects.create(title=title)
    try:
        for start in range(0, len(games), BATCH_SIZE):
            _store(series, games[start : start + BATCH_SIZE])
    except Exception:
        series.delete()
        raise


def _store(series: Series, games: Sequence[Imported]) -> None:
    for game in games:
        game.sheet.series = series
        rows: list[Hand | Tap] = [*game.hands, *game.taps]
        for row in rows:
            row.sheet = game.sheet
    with transaction.atomic():
        Sheet.objects.bulk_create(game.sheet for game in games)
        Hand.objects.bulk_create(hand for game in games for hand in game.hands)
        Tap.objects.bulk_create(tap for game in games for tap in game.taps)
