"""How marquoir/compat/ serves an old import, and that what it keeps still does its job."""

import subprocess
import sys

import pytest
from django.test import Client

from tests.support.hands import REFERENCE
from tests.support.sheets import Sheet


def test_a_moved_name_is_the_very_same_object():
    from scoring.book.shelf import Shelved
    from scoring.loading import open_game

    from scoring.queries import games
    from scoring.series.on_device import KeptSeries

    assert (open_game, Shelved) == (games.open_game, KeptSeries)


def test_setting_a_name_by_its_old_path_reaches_the_code_that_reads_it(monkeypatch):
    from scoring.queries import patience

    before = patience.SECONDS
    monkeypatch.setattr("scoring.patience.SECONDS", 9)
    assert patience.SECONDS == 9
    monkeypatch.undo()
    assert before == patience.SECONDS


def test_a_star_import_of_an_old_module_brings_its_names():
    names = {}
    exec("from scoring.loading import *", names)
    assert {"open_game", "games_opened_by"} <= names.keys()


@pytest.mark.parametrize("line", ["from scoring.loading import x", "from scoring.game import x"])
def test_a_name_that_never_was_is_still_an_import_error(line):
    with pytest.raises(ImportError):
        exec(line)


def test_an_old_path_works_as_a_programs_first_import_and_loads_no_retired_code():
    program = "import sys, scoring.book.times as t; t.in_utc(None); print(*sorted(sys.modules))"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert [name for name in loaded.stdout.split() if ".compat." in name] == [
        "marquoir.compat.finder",
        "marquoir.compat.moved",
    ]


def test_a_game_still_gives_its_book_and_its_series(db):
    from scoring.loading import games_opened_by, open_game
    from scoring.writes.book import booked_games

    from scoring.files.series_export import title_and_players

    first = Sheet.new(Client(), target=4).play(REFERENCE)
    second = first.rematch()
    game = open_game(first.key)
    assert (game.book.games, game.book.last_rematch) == (2, second.path)
    assert [each.key for each in game.series] == [first.key, second.key]
    assert [each.key for each in games_opened_by([second.key, first.key])] == [second.key, first.key]
    assert [each.players for each in booked_games(game.sheet.series_id)] == [["Anna", "Beto"]] * 2
    game.book = game.book._replace(title="Sunday")
    assert title_and_players(game.book) == {
        "title": "Sunday",
        "players": [{"name": "Anna", "played": 1, "won": 1}, {"name": "Beto", "played": 1, "won": 0}],
    }


def test_the_retired_bundler_still_joins_scripts(tmp_path):
    from marquoir.bundles import bundle

    (tmp_path / "page.js").write_text('import { seven } from "./part.js";\nshow(seven);\n')
    (tmp_path / "part.js").write_text("export const seven = 7;\n")
    joined = bundle("page.js", {path.name: path for path in tmp_path.iterdir()})
    assert joined.splitlines() == ["const seven = 7;", "show(seven);"]
