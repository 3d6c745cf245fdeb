"""Reading an imported file a game at a time: parsed whole, JSON can take thirty times its size in memory."""

import io
import json
import time
from collections.abc import Iterator
from typing import IO, Any

import ijson
from django.utils.translation import gettext as _

from scoring.common.limits import MAX_GAMES, MAX_IMPORTED_HANDS, MAX_IMPORTED_TAPS

from .json_import import Imported, read_game
from .json_values import bad_file, not_an_export, within

CHUNK = 16 * 1024
MAX_TOKEN = 8 * 1024 * 1024
MAX_DEPTH = 16
MAX_WEIGHT = 1_000_000
"""Of what is parsed and not yet read as a game: 1 for a value, and 1 for every 16 characters of a text."""


def _events(file: IO[bytes]) -> Iterator[tuple[str, Any]]:
    """The parser is fed by lines, since it does not say where a fault is."""
    head = file.read(4)
    file.seek(0)
    text = io.TextIOWrapper(file, json.detect_encoding(head))
    events = ijson.sendable_list()
    parser = ijson.basic_parse_coro(events, use_float=True)
    line, unparsed, begun = 1, 0, False
    try:
        while piece := text.readline(CHUNK):
            parser.send(piece.encode())
            unparsed = 0 if events else unparsed + len(piece)
            if unparsed > MAX_TOKEN or (events and not begun and events[0][0] != "start_map"):
                raise not_an_export()
            begun = begun or bool(events)
            yield from events
            if events:
                time.sleep(0)  # Lets the threads that serve other tables run.
            events.clear()
            line += piece.endswith("\n")
        parser.close()
    except (ijson.JSONError, ValueError) as error:
        if isinstance(error, UnicodeDecodeError) and head.startswith(b"{"):
            raise bad_file(
                _("This file was saved in an old text encoding. Save it again as UTF-8.")
            ) from error
        if not (begun or (events and events[0][0] == "start_map")):
            raise not_an_export() from error
        message = _("This file is damaged at line %(line)d. Try another copy of the backup.")
        raise bad_file(message % {"line": line}) from error
    finally:
        text.detach()


class _Games:
    """Reads a file's games, for as long as they stay within an import's limits."""

    games = hands = taps = 0

    def read(self, document: dict[str, Any]) -> Imported:
        self.games += 1
        if self.games > MAX_GAMES:
            raise bad_file(_("This file has too many games: a group holds %(most)d.") % {"most": MAX_GAMES})
        with within(_("Game %(number)d") % {"number": self.games}):
            game = read_game(document)
        self.hands += sum(1 + hand.earlier.count("{") for hand in game.hands)
        self.taps += len(game.taps)
        if self.hands > MAX_IMPORTED_HANDS:
            message = _("This file has too many hands: an import takes %(most)d.")
            raise bad_file(message % {"most": MAX_IMPORTED_HANDS})
        if self.taps > MAX_IMPORTED_TAPS:
            message = _("This file has too many scopas in unfinished hands: an import takes %(most)d.")
            raise bad_file(message % {"most": MAX_IMPORTED_TAPS})
        return game


def read_document(file: IO[bytes]) -> dict[str, Any]:
    """The file's object, in which each object of a list called `games` has become an `Imported`."""
    builder, games, weight = ijson.ObjectBuilder(), _Games(), 0
    opened: list[tuple[str, int]] = []  # For each open list or object: its key, and the weight before it.
    key, game, depth = "", None, 0
    for event, value in _events(file):
        weight += 1 + len(value) // 16 if isinstance(value, str) else 1
        if weight > MAX_WEIGHT or len(opened) > MAX_DEPTH:
            raise not_an_export()
        if event in ("start_map", "start_array"):
            if not game and event == "start_map" and not key and opened and opened[-1][0] == "games":
                game, depth = ijson.ObjectBuilder(), len(opened)
            opened.append((key, weight))
        key = value if event == "map_key" else ""
        (game or builder).event(event, value)
        if event in ("end_map", "end_array"):
            _key, before = opened.pop()
            if game and len(opened) == depth:
                builder.event("game", games.read(game.value))
                game, weight = None, before
    return dict(builder.value)
