import gzip
import re

import brotli
import pytest
from django.conf import settings

from tests.support.server import marquoir
from tests.support.sheets import Http, Sheet

SCORE = "scoring/js/pages/score.js"


@pytest.mark.parametrize(("encoding", "decompress"), [("br", brotli.decompress), ("gzip", gzip.decompress)])
def test_the_server_sends_the_built_script_hashed_and_compressed(server, encoding, decompress):
    with Http(server.url) as client:
        address = re.search(r"/static/scoring/js/pages/score\.\w{12}\.js", Sheet.new(client).get().text)[0]
        with client.stream("GET", address, headers={"Accept-Encoding": encoding}) as response:
            sent = b"".join(response.iter_raw())
    assert decompress(sent) == (settings.BUILT_DIR / SCORE).read_bytes()
    assert "immutable" in response.headers["Cache-Control"]


def test_runserver_finds_the_sources(tmp_path):
    found = marquoir("manage", "findstatic", "--first", SCORE, MARQUOIR_DEBUG=1, MARQUOIR_DATA_DIR=tmp_path)
    assert str(settings.BASE_DIR / "scoring/static" / SCORE) in found.stdout


def test_every_file_that_a_template_names_is_built():
    templates = "".join(path.read_text() for path in (settings.BASE_DIR / "templates").rglob("*.html"))
    named = set(re.findall(r"""["']((?:marquoir|scoring|rules)/[\w/-]+\.(?:js|css))["']""", templates))
    assert SCORE in named
    assert [name for name in named if not (settings.BUILT_DIR / name).exists()] == []
