"""Format 2 judged every hand by its sheet's rule on winning by two. Upgrading keeps each game's winner."""

import shutil
import sqlite3
from contextlib import closing

from tests.support.released import FORMATS, read
from tests.support.server import Server
from tests.support.sheets import Sheet

CHANGES = """
    UPDATE scoring_hand SET house_rules = 'by_sevens' WHERE house_rules = 'by_sevens,win_by_two';
    UPDATE scoring_hand SET house_rules = 'win_by_two,chkobba' WHERE house_rules = 'chkobba';
"""


def test_hands_saved_before_the_rule_changed_take_their_sheets(tmp_path, connect):
    (tmp_path / "data").mkdir()
    database = shutil.copy(FORMATS[1] / "database.sqlite3", tmp_path / "data" / "marquoir.sqlite3")
    with closing(sqlite3.connect(database)) as released:
        released.executescript(CHANGES)
        assert released.total_changes >= 2
    with Server(tmp_path) as server:
        for name in ("sevens", "chkobba"):
            stored = read(FORMATS[1], "sheets.json")[name]
            assert Sheet(connect(server), stored["scoring"]).export() == stored["export"]
