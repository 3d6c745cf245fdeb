"""Released formats told two Marcos of a table apart by their seats. Upgrading keeps the standings."""

import json
import shutil
import sqlite3
from contextlib import closing

from tests.support.released import FORMATS, read
from tests.support.server import Server
from tests.support.sheets import Sheet

LONG = "M" * 40
RENAME = "UPDATE scoring_sheet SET players = ? WHERE players = ?"
TABLES = {
    ("Anna", "Beto"): [LONG, LONG.lower()],
    ("Beto", "Carla", "Anna"): [LONG, "m" * 36 + " (2)", "Anna"],
}


def test_a_second_player_of_a_name_gets_one_that_nobody_in_the_series_has(tmp_path, connect):
    (tmp_path / "data").mkdir()
    database = shutil.copy(FORMATS[3] / "database.sqlite3", tmp_path / "data" / "marquoir.sqlite3")
    with closing(sqlite3.connect(database)) as released, released:
        released.executemany(RENAME, [(json.dumps(new), json.dumps(old)) for old, new in TABLES.items()])
    with Server(tmp_path) as server:
        sheet = Sheet(connect(server), read(FORMATS[3], "sheets.json")["doubted"]["scoring"])
        before, after = read(FORMATS[3], "series.json"), sheet.get("series.json").json()
    for old, new in zip(before["games"], after["games"], strict=True):
        names = tuple(side["players"][0] for side in old["sides"])
        expected = [LONG, "m" * 36 + " (3)"] if len(names) == 2 else TABLES[names]
        assert ([side["players"][0] for side in new["sides"]], new["winner"]) == (expected, old["winner"])
    assert len(after["players"]) == 4
    with closing(sqlite3.connect(database)) as upgraded:
        assert not upgraded.execute("SELECT 1 FROM scoring_sheet WHERE summary_version = 0").fetchall()
