"""Normalising a long run of accents takes many seconds, so no request may get one that far."""

import json
import unicodedata

import pytest

from tests.support.contests import Contest
from tests.support.sheets import Sheet, refusal, upload, words

ACCENTS = "a" + "\u0301\u0316" * 2500


@pytest.fixture
def normalised(monkeypatch):
    """The length of each text that is normalised."""
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata, "normalize", lambda form, text: lengths.append(len(text)) or normalize(form, text)
    )
    return lengths


def test_a_contests_long_line_is_refused_unread(client, normalised):
    answer = client.post("/contests/", {"entrants": f"Anna\nBeto\n{ACCENTS}"})
    assert refusal(answer) == (422, "invalid") and "is too long" in words(answer)
    assert answer.text.count(ACCENTS) == 1  # In the box, to be mended.
    assert max(normalised) < 500


def test_no_other_field_is_normalised_at_length(client, normalised):
    sheet, contest = Sheet.new(client, player_1="Anna", player_2="Beto"), Contest.new(client)
    entrant = contest.export()["entrants"][0]["id"]
    fields = dict.fromkeys(("name", "player", "against", "player_1", "title", "find", "target"), ACCENTS)
    of_a_sheet = ("settings/", "games/", "series/names/", "series/options/")
    of_a_contest = ("entrants/", f"entrants/{entrant}/", "options/")
    for path in ("/new/", *(sheet.path + r for r in of_a_sheet), *(contest.path + r for r in of_a_contest)):
        assert refusal(client.post(path, fields)) == (422, "invalid"), path
    for path in ("/", f"{sheet.path}series/", contest.viewer().path):
        assert client.get(path, fields).status_code == 200, path
    client.get("/language/fr/", {"next": f"//{ACCENTS}/"})
    file = json.dumps(sheet.export()).replace("Anna", ACCENTS)
    assert refusal(upload(client, file.encode())) == (422, "invalid")
    assert max(normalised) < 500
