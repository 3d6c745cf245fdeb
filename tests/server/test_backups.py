import shutil
import sqlite3
from contextlib import closing

import pytest
from django.apps import apps

from marquoir import backups
from marquoir.environment import SetupError
from tests.support.released import FORMATS
from tests.support.server import marquoir
from tests.support.sheets import Sheet

RELEASED = FORMATS[0] / "database.sqlite3"


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(statement).fetchall()


@pytest.mark.django_db
def test_every_model_is_backed_up():
    """A `Creation` only counts an address's sheets for an hour."""
    backed_up = {model.__name__ for model in backups._models("default")}
    assert {model.__name__ for model in apps.get_models(include_auto_created=True)} - backed_up == {
        "Creation"
    }


@pytest.mark.outside
def test_restoring_a_crashed_servers_file_counts_its_wal(launch, connect, tmp_path):
    server = launch(DATABASE_URL="")
    Sheet.new(connect(server))
    server.kill()
    files = [server.folder / "data" / f"marquoir.sqlite3{end}" for end in ("", "-wal")]
    before = [file.read_bytes() for file in files]
    for attempt in ("with-shm", "without"):
        assert marquoir("restore", files[0], MARQUOIR_DATA_DIR=tmp_path / attempt).stdout.endswith(": 1\n")
        assert [file.read_bytes() for file in files] == before
        files[0].with_suffix(".sqlite3-shm").unlink(missing_ok=True)


@pytest.mark.outside
def test_an_earlier_backup_is_replaced(server, tmp_path):
    path = shutil.copyfile(RELEASED, tmp_path / "marquoir.sqlite3")
    (tmp_path / "secret-key").write_text("saved with the backup")
    for _ in ("the released version's", "this version's"):
        earlier = path.stat().st_ino
        assert server.run("backup", path).returncode == 0
        assert path.stat().st_ino != earlier


@pytest.mark.django_db
def test_a_backup_needs_a_folder_that_exists(tmp_path):
    with pytest.raises(SetupError, match="a folder that exists"):
        backups.back_up(tmp_path / "missing" / "copy")


@pytest.mark.outside
def test_a_restore_names_a_wrong_file(server, tmp_path):
    (tmp_path / "notes").write_text("not a database" * 100)
    assert "not a whole Marquoir backup" in server.run("restore", tmp_path / "notes").stderr
    assert "No such file" in server.run("restore", tmp_path / "missing").stderr


@pytest.mark.django_db
def test_nothing_else_is_replaced(settings, tmp_path):
    run_sql(tmp_path / "another-program", "CREATE TABLE recipes (name)")
    run_sql(shutil.copyfile(RELEASED, tmp_path / "once-served"), "PRAGMA journal_mode=WAL")
    (tmp_path / "damaged").write_bytes(RELEASED.read_bytes()[:200])
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for path in [*before, settings.DATA_DIR / "marquoir.sqlite3", settings.DATA_DIR / "marquoir.sqlite3-wal"]:
        with pytest.raises(SetupError, match="name another file"):
            backups.back_up(path)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
