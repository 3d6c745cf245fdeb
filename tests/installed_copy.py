"""Tries an installed `marquoir` command away from the checkout: python -m tests.installed_copy PATH."""

import re
import sys
import tempfile
from pathlib import Path

from tests.support.server import Server
from tests.support.sheets import Http, Sheet, words

with (
    tempfile.TemporaryDirectory() as folder,
    Server(Path(folder), command=[sys.argv[1]]) as server,
    Http(server.url) as client,
):
    sheet = Sheet.new(client)
    sheet.save()
    assert sheet.totals() == [4, 3]
    page = sheet.get(headers={"Accept-Language": "fr"})
    assert "Enregistrer la donne" in words(page)
    assert "Les règles de la Scopa" in words(client.get("/fr/regles/"))
    files = re.findall(r'"(/static/[^"]+)"', page.text)
    assert {Path(name).suffix for name in files} >= {".css", ".js"}
    assert {client.get(name).status_code for name in (*files, "/sw.js")} == {200}
print("The installed copy serves pages, styles and French, and saves a hand.")
