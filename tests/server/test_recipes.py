"""The manual's recipes for the service, run in a folder that stands for the machine."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from django.conf import settings

from tests.support.server import Server, clean_environment
from tests.support.sheets import Sheet

DOCS = settings.BASE_DIR / "docs"
UNIT = (DOCS / "marquoir.service").read_text()
UNIT_ENVIRONMENT = dict(re.findall(r"^Environment=(\w+)=(.*)", UNIT, re.MULTILINE))
STATE = "/var/lib/" + re.search(r"StateDirectory=(.*)", UNIT)[1]


def test_the_unit_and_roots_script_keep_home_and_data_in_the_one_folder_that_the_unit_may_use():
    script = dict(re.findall(r"^(\w+)=(.*)", (DOCS / "marquoir.sh").read_text(), re.MULTILINE))
    assert script == UNIT_ENVIRONMENT == {"HOME": STATE, "MARQUOIR_DATA_DIR": STATE}


def recipes(page, heading):
    return re.findall(r"```sh\n(.*?)```", (DOCS / page).read_text().partition(heading)[2], re.DOTALL)


@pytest.fixture
def follow(tmp_path):
    """Runs a recipe. No test may add a user to the machine, so whoever runs it stands for the service's."""

    def here(text):
        text = re.sub(r"(?<![\w.])/(var|etc)/", rf"{tmp_path}/\1/", text)
        text = re.sub(r"(setpriv .*)?/opt/marquoir/bin/marquoir", f"{sys.executable} -m marquoir", text)
        return re.sub(r"(-o|chown) marquoir( -g marquoir)?", rf"\1 {os.getuid()}", text)

    (tmp_path / "etc/cron.daily").mkdir(parents=True)
    (tmp_path / "etc/marquoir.env").write_text("MARQUOIR_TRUSTED_PROXIES=127.0.0.1\n")
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/marquoir").write_text(here((DOCS / "marquoir.sh").read_text()))
    (tmp_path / "bin/marquoir").chmod(0o755)

    def run(recipe):
        commands = f"PATH={tmp_path}/bin:$PATH; systemctl() {{ :; }}\n{here(recipe)}"
        return subprocess.check_output(["sh", "-ec", commands], env=clean_environment(), text=True)

    return run


@pytest.mark.outside
def test_the_documented_restore_brings_a_deleted_sheet_back_where_the_unit_looks(tmp_path, connect, follow):
    backup, restore = recipes("hosting.md", "## Backup and restore")[:2]
    with Server(tmp_path, MARQUOIR_DATA_DIR=Path(f"{tmp_path}{STATE}")) as server:
        sheet = Sheet.new(connect(server))
        sheet.save()
        follow(backup)
        sheet.do("delete/", confirm="on")
        assert sheet.get().status_code == 404
        server.kill()
        follow(restore)
        server.start()
        assert Sheet(connect(server), sheet.path).totals() == [4, 3]


def test_the_french_guide_installs_as_the_english_one_does():
    english, french = recipes("hosting.md", "## On the web")[0], recipes("mettre-en-ligne.md", "## 2.")[1]
    assert [line for line in french.splitlines() if line in english] == english.splitlines()


@pytest.mark.outside
def test_the_french_guides_daily_backup_passes_its_own_check(tmp_path, connect, follow):
    daily, check = recipes("mettre-en-ligne.md", "## 3.")[:2]
    with Server(tmp_path, MARQUOIR_DATA_DIR=Path(f"{tmp_path}{STATE}")) as server:
        Sheet.new(connect(server)).save()
        follow(daily)
        assert "Anna, Beto" in follow(check)
