import pytest

from tests.support.hands import sweep
from tests.support.sheets import Sheet, words

NAMES = [
    'O\'Brien "Jo"',
    "</script><img src=x>",
    "👨‍👩‍👧 Zoé",
    "محمد",
    "李小龙",
    "%(name)s {{ x }} $&",
    "W" * 40,
]


@pytest.mark.parametrize("name", NAMES)
def test_a_name_stays_text_on_every_page(client, name):
    sheet = Sheet.new(client, player_1=name).play(sweep(1, 7))
    sheet.rematch()
    pages = [client.get("/"), sheet.save(sweep(2)), *map(sheet.get, ("", "live", "settings/", "hands/1/"))]
    for page in pages:
        assert name in words(page)
    assert not any("<img" in page.text for page in (*pages, sheet.get("share/")))
    assert sheet.export()["sides"][0]["players"] == [name]
    assert sheet.get("export.csv")["Content-Disposition"].isascii()


def test_control_characters_become_spaces(client):
    sheet = Sheet.new(client, player_1=" An\x00na\r\n", player_2="\u200b")
    assert [side["players"] for side in sheet.export()["sides"]] == [["An na"], [""]]


@pytest.mark.parametrize(
    ("first", "second", "title"),
    [("Léa", "léa", "Léa 0 – léa (2) 0"), ("Player 2", "", "1·Player 2 0 – 2·Player 2 0")],
)
def test_equal_names_can_be_told_apart(client, first, second, title):
    assert title in words(Sheet.new(client, player_1=first, player_2=second).get())
