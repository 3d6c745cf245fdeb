"""Reading and writing one game's file in a single call."""

from scoring.files.json_export import json_parts
from scoring.files.json_import import Imported, read_game
from scoring.files.json_text import read_object
from scoring.game import Game


def export_json(game: Game) -> str:
    return "".join(json_parts(game))


def read_export(content: bytes) -> Imported:
    return read_game(read_object(content))
