import gzip
import re
import subprocess
import sys

import pytest
from django.conf import settings

from tests.support.server import clean_environment, marquoir
from tests.support.sheets import Sheet
from tests.support.waiting import eventually


def one_line(result):
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    return line


def test_it_prepares_its_data_folder_and_says_where_it_is_on_the_lan(launch, connect):
    """The LAN address is only printed and shown. The server listens, and the test connects, on loopback."""
    server = launch("--lan", DATABASE_URL="", MARQUOIR_LAN_URL="http://192.168.1.5:8000", first_start=True)
    assert "Upgrading" not in server.output
    assert f"Marquoir is at {server.url}/" in server.output
    data = server.folder / "data"
    assert (data / "marquoir.sqlite3").exists()
    assert (data / "secret-key").stat().st_mode & 0o077 == data.stat().st_mode & 0o077 == 0
    assert "URLconf" not in connect(server).get("/nowhere/").text
    assert "Phones on this network: http://192.168.1.5:8000/" in server.output and "█" in server.output
    sheet = Sheet.new(connect(server))
    assert f'value="http://192.168.1.5:8000{sheet.path}"' in sheet.get("share/").text


def test_a_busy_port(server, tmp_path):
    line = one_line(marquoir("--port", server.port, MARQUOIR_DATA_DIR=tmp_path))
    assert f"port {server.port} is already in use" in line


def test_an_unwritable_data_folder(tmp_path):
    (tmp_path / "file").touch()
    line = one_line(marquoir("--port", 0, MARQUOIR_DATA_DIR=tmp_path / "file" / "data"))
    assert "cannot write to the data folder" in line


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://127.0.0.1/scopa"),
        ("MARQUOIR_PUBLIC_URL", "scopa.example.org"),
        ("MARQUOIR_PUBLIC_URL", "https://scopa.example.org:port"),
        ("MARQUOIR_TRUSTED_PROXIES", "nginx"),
        ("MARQUOIR_SHEETS_PER_HOUR", "many"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, name, value):
    assert name in one_line(marquoir("--port", 0, MARQUOIR_DATA_DIR=tmp_path, **{name: value}))


@pytest.mark.parametrize("command", ["prune --days 1", "backup copy"])
@pytest.mark.outside
def test_an_operators_command_in_the_wrong_data_folder(tmp_path, command):
    assert "there is no database" in one_line(marquoir(*command.split(), MARQUOIR_DATA_DIR=tmp_path))
    assert not (tmp_path / "marquoir.sqlite3").exists()


def test_a_damaged_database(tmp_path):
    (tmp_path / "marquoir.sqlite3").write_text("not a database" * 100)
    assert "cannot use the database" in one_line(marquoir("--port", 0, MARQUOIR_DATA_DIR=tmp_path))


def test_static_files_are_hashed_compressed_and_cached_for_good(sheet):
    files = re.findall(r'"(/static/[^"]+\.(?:js|css))"', sheet.get().text)
    assert any("htmx" in name for name in files)
    for name in files:
        response = sheet.client.get(name)
        assert re.search(r"\.[0-9a-f]{12}\.", name)
        assert "immutable" in response.headers["Cache-Control"]
        assert response.num_bytes_downloaded <= len(gzip.compress(response.content)) * 1.05


def test_no_key_reaches_the_log(launch, connect):
    server = launch(DATABASE_URL="")
    sheet = Sheet.new(connect(server))
    subprocess.run(
        [sys.executable, "-c", DROP_HANDS, server.folder / "data" / "marquoir.sqlite3"], check=True
    )
    assert sheet.get().status_code >= 500
    eventually(lambda: "/s/KEY/" in server.output)
    assert sheet.key not in server.output


DROP_HANDS = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).execute('DROP TABLE scoring_hand')"


def test_manage_py_finds_no_missing_migration(tmp_path):
    command = [sys.executable, settings.BASE_DIR / "manage.py", "makemigrations", "--check", "--dry-run"]
    result = subprocess.run(
        command, env=clean_environment(MARQUOIR_DATA_DIR=tmp_path), capture_output=True, text=True
    )
    assert (result.returncode, result.stdout) == (0, "No changes detected\n")
