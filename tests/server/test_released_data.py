import shutil

import pytest

from tests.support.hands import WORKED_OUT
from tests.support.released import FORMATS, read, within
from tests.support.server import Server
from tests.support.sheets import Sheet, words

pytestmark = pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)


def assert_whole(client, folder):
    stored = read(folder, "sheets.json")
    for sheet in stored.values():
        for link in ("scoring", "viewing"):
            assert within(Sheet(client, sheet[link]).export(), sheet["export"]) == sheet["export"]
    first, rematch = (Sheet(client, stored[name]["scoring"]) for name in ("first", "rematch"))
    assert first.rematch().path == rematch.path
    assert "arrived after hand 1 was saved" in words(rematch.get())
    resent = first.save(WORKED_OUT, number=9, re_bello=2, napola=1, napola_run=3, request_id="first-hand")
    assert resent.status_code == 303


def test_its_database_opens(folder, tmp_path, connect):
    (tmp_path / "data").mkdir()
    shutil.copy(folder / "database.sqlite3", tmp_path / "data" / "marquoir.sqlite3")
    with Server(tmp_path) as server:
        assert_whole(connect(server), folder)


def test_its_backup_restores(folder, launch, connect):
    server = launch()
    assert server.run("restore", folder / "database.sqlite3").returncode == 0
    assert_whole(connect(server), folder)


def test_its_export_imports(folder, server, connect):
    sheet = Sheet.imported(connect(server), (folder / "export.json").read_bytes())
    assert within(sheet.export(), read(folder, "export.json")) == read(folder, "export.json")
