"""Reading and writing a file in a single call, and measuring one."""

from itertools import accumulate

from scoring.files.json_export import json_parts
from scoring.files.json_import import Imported, read_game
from scoring.files.json_text import read_object
from scoring.files.series_export import series_json
from scoring.files.series_size import Fit, fit_for_import
from scoring.game import Game
from scoring.limits import MAX_IMPORT_BYTES


def export_json(game: Game) -> str:
    return "".join(json_parts(game))


def read_export(content: bytes) -> Imported:
    return read_game(read_object(content))


def too_large_to_import(game: Game, limit: int = MAX_IMPORT_BYTES) -> bool:
    """Exactly: near the limit it writes the file."""
    if (fit := fit_for_import(game, limit)) is not Fit.NEAR:
        return fit is Fit.TOO_LARGE
    return any(size > limit for size in accumulate(len(part.encode()) for part in series_json(game)))
