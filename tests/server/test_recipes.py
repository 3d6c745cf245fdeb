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


@pytest.mark.outside
def test_the_documented_restore_brings_a_deleted_sheet_back_where_the_unit_looks(tmp_path, connect):
    def here(text):
        """No test may add a user to the machine, so whoever runs it stands for the service's."""
        text = re.sub(r"(?<![\w.])/(var|etc)/", rf"{tmp_path}/\1/", text)
        text = re.sub(r"setpriv .*/bin/marquoir", f"{sys.executable} -m marquoir", text)
        return re.sub(r"(-o|chown) marquoir( -g marquoir)?", rf"\1 {os.getuid()}", text)

    (tmp_path / "etc").mkdir()
    (tmp_path / "etc/marquoir.env").write_text("MARQUOIR_TRUSTED_PROXIES=127.0.0.1\n")
    (tmp_path / "script").write_text(here((DOCS / "marquoir.sh").read_text()))
    section = (DOCS / "hosting.md").read_text().partition("## Backup and restore")[2]
    backup, restore = re.findall(r"```sh\n(.*?)```", section, re.DOTALL)[:2]

    def follow(recipe):
        commands = f'marquoir() {{ sh {tmp_path}/script "$@"; }}; systemctl() {{ :; }}\n{here(recipe)}'
        subprocess.run(["sh", "-ec", commands], env=clean_environment(), check=True)

    with Server(tmp_path, MARQUOIR_DATA_DIR=Path(here(STATE))) as server:
        sheet = Sheet.new(connect(server))
        sheet.save()
        follow(backup)
        sheet.do("delete/", confirm="on")
        assert sheet.get().status_code == 404
        server.kill()
        follow(restore)
        server.start()
        assert Sheet(connect(server), sheet.path).totals() == [4, 3]
