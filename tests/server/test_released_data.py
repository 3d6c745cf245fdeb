import re
import shutil
import sqlite3
from contextlib import closing

import psycopg
import pytest

from tests.support.contest_recount import all_matches, recount
from tests.support.contests import Contest
from tests.support.hands import WORKED_OUT
from tests.support.released import FORMATS, read, within
from tests.support.server import Server, marquoir
from tests.support.sheets import Sheet, offered, words

each_format = pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND name LIKE 'scoring%'"


def rank_afresh(contest):
    """Format 4 exported a forfeit as 0-0, and ranked a withdrawn entrant among the others."""
    for match in all_matches(contest):
        if match["forfeit"]:
            match["totals"] = [contest["target"] * (side == match["winner"]) for side in match["sides"]]
    lines = sorted(recount(contest).items(), key=lambda item: item[1]["rank"])
    fields = ("rank", "won", "scored", "conceded")
    contest["standings"] = [{"id": pk, **{field: line[field] for field in fields}} for pk, line in lines]


def assert_whole(client, folder):
    stored = read(folder, "sheets.json")
    for sheet in stored.values():
        for link in ("scoring", "viewing"):
            assert within(Sheet(client, sheet[link]).export(), sheet["export"]) == sheet["export"]
    first, rematch = (Sheet(client, stored[name]["scoring"]) for name in ("first", "rematch"))
    assert first.rematch().path == rematch.path
    assert "arrived after hand 1 was saved" in words(rematch.get())
    exports = [each.export() for each in (first, rematch)]
    wins = [sum(export["winner"] == side for export in exports) for side in (1, 2)]
    assert any(wins) and re.findall(r"&nbsp;<b>(\d+)</b>", rematch.get().text) == [str(won) for won in wins]
    resent = first.save(WORKED_OUT, number=9, re_bello=2, napola=1, napola_run=3, request_id="first-hand")
    assert resent.status_code == 303
    if "doubted" in stored:
        doubted, series = Sheet(client, stored["doubted"]["scoring"]), read(folder, "series.json")
        assert offered(doubted) == [1, 2]
        assert within(doubted.get("series.json").json(), series) == series
    for file in folder.glob("contest.json"):
        stored = read(folder, file.name)
        if folder == FORMATS[3]:
            rank_afresh(stored["export"])
        for link in ("organiser", "viewing"):
            assert within(Contest(client, stored[link]).export(), stored["export"]) == stored["export"]
        assert Sheet(client, client.get(stored["table_1"]).headers["Location"]).totals() == [4, 3]
        Contest(client, stored["organiser"]).finish_round().start(3)
    for file in folder.glob("season.json"):
        stored = read(folder, file.name)
        for link, export in stored["contests"].items():
            assert within(Contest(client, link).export(), export) == export
        assert Contest(client, link).get("season.csv").text.splitlines() == stored["ranking"]


@each_format
def test_its_database_opens(folder, tmp_path, connect):
    (tmp_path / "data").mkdir()
    shutil.copy(folder / "database.sqlite3", tmp_path / "data" / "marquoir.sqlite3")
    with Server(tmp_path) as server:
        assert_whole(connect(server), folder)
        assert folder != FORMATS[0] or "Upgrading the database: 000" in server.output
        for link in ("scoring", "viewing"):
            phone, sheet = connect(server), read(folder, "sheets.json")["first"][link]
            phone.cookies.set("sheets", sheet.split("/")[2])
            assert Sheet(connect(server), sheet).series().path in phone.get("/games/").text


@pytest.mark.parametrize("folder", FORMATS[4:], ids=lambda folder: folder.name)
def test_its_library_and_its_bin_open(folder, tmp_path, connect):
    (tmp_path / "data").mkdir()
    database = shutil.copy(folder / "database.sqlite3", tmp_path / "data" / "marquoir.sqlite3")
    with closing(sqlite3.connect(database)) as stored, stored:
        stored.execute("UPDATE scoring_series SET deleted_at = datetime() WHERE deleted_at IS NOT NULL")
    kept, narrow = read(folder, "library.json"), read(folder, "sheets.json")["narrow"]["scoring"]
    with Server(tmp_path) as server:
        phone, second = connect(server), connect(server)
        phone.cookies.set("library", kept["cookie"])
        assert second.get(narrow + "series/").status_code == 403
        second.post(kept["link"])
        for each in (phone, second):
            page = each.get("/games/").text
            assert kept["series"] in page and read(folder, "contest.json")["organiser"] in page
        binned = Sheet.at(second, second.post(kept["binned"] + "restore/"))
        assert within(binned.export(), kept["binned_export"]) == kept["binned_export"]


@pytest.mark.parametrize("folder", [FORMATS[0], FORMATS[-1]], ids=lambda folder: folder.name)
@pytest.mark.outside
def test_its_backup_restores(folder, launch, connect):
    server = launch()
    assert server.run("restore", folder / "database.sqlite3").returncode == 0
    assert_whole(connect(server), folder)


@each_format
def test_its_export_imports(folder, server, connect):
    sheet = Sheet.imported(connect(server), (folder / "export.json").read_bytes())
    assert within(sheet.export(), read(folder, "export.json")) == read(folder, "export.json")
    for file in folder.glob("series.json"):
        again = Sheet.imported(sheet.client, file.read_bytes()).get("series.json").json()
        assert within(again, read(folder, file.name)) == read(folder, file.name)


@each_format
def test_its_tables_migrate_in_place_on_postgresql(folder, cluster, launch, connect, tmp_path):
    applied = sqlite3.connect(f"file:{folder / 'database.sqlite3'}?immutable=1", uri=True)
    with closing(applied) as released:
        (last,) = released.execute("SELECT MAX(name) FROM django_migrations WHERE app = 'scoring'").fetchone()
        environment = {"DATABASE_URL": cluster.url, "MARQUOIR_DATA_DIR": tmp_path}
        assert marquoir("manage", "migrate", "scoring", last, **environment).returncode == 0
        with psycopg.connect(cluster.url, options="-c TimeZone=UTC") as database:
            for (table,) in released.execute(TABLES).fetchall():
                model = table.removeprefix("scoring_")
                found = released.execute(f"SELECT * FROM scoring_{model}")
                columns = ", ".join(f'"{column[0]}"' for column in found.description)
                with database.cursor().copy(f"COPY scoring_{model} ({columns}) FROM STDIN") as copy:
                    for row in found:
                        copy.write_row(row)
                if '"id"' in columns:
                    last_id = f"(SELECT MAX(id) FROM scoring_{model})"
                    database.execute(
                        f"SELECT setval(pg_get_serial_sequence('scoring_{model}', 'id'), {last_id})"
                    )
    assert marquoir("backup", tmp_path / "backup", **environment).returncode == 0
    assert_whole(connect(launch(DATABASE_URL=cluster.url)), folder)
    restored = launch(DATABASE_URL="")
    assert restored.run("restore", tmp_path / "backup").returncode == 0
    assert_whole(connect(restored), folder)
