"""Chkobba and Escoba go by their own words, on every page of a sheet."""

import html
import json
import re

import pytest

from tests.support.sheets import Sheet, words

HAND = {"cards": 1, "denari": 1, "settebello": 1, "primiera": 2, "scopas_1": 2}
OF_SCOPA = re.compile(r"(?:scopa|settebello|primiera).{0,40}", re.IGNORECASE)


def said(response):
    """The text outside the menu, what a chat shows, and the line that is shared."""
    page = re.sub(
        r'<details class="menu">.*?</details>|<script.*?</script>', "", response.text, flags=re.DOTALL
    )
    attributes = re.findall(r'(?:content|aria-label|data-line)="([^"]*)"|(subject=\w+)', page)
    return html.unescape(" ".join([re.sub(r"<[^>]*>", " ", page), *map("".join, attributes)]))


def answers(client, game):
    sheet = Sheet.new(client, game=game, target=12).play(HAND, {"points_1": 2, "points_2": 1, "scopas_1": 1})
    yield client.get(f"/local/3/{game}/")
    for wrong in (
        {"settebello": ""},
        {"denari_1": 0, "denari": ""},
        {"cards_1": 21, "scopas_2": 12},
        {"scopas_2": 20},
    ):
        yield sheet.save(HAND | wrong, number=3)
    yield sheet.save({"points_1": 1, "scopas_1": 2}, number=3)
    yield sheet.save(HAND, number=3, preview=1)
    yield sheet.save(HAND | {"primiera": 1, "settebello": 2}, number=1)
    sheet.do("scopas/", tap="late", side=2, serial=1)
    sheet.do("scopas/", tap="open", side=1, serial=3)
    yield from map(sheet.get, ("", "live", "board/", "hands/1/", "settings/", "share/"))
    sheet.do("hands/", number=3, **HAND)
    yield from map(sheet.get, ("", "board/", "series/", "export.csv", "series.csv"))
    yield sheet.viewer().get()


@pytest.mark.parametrize("language", ["en", "fr", "es"])
@pytest.mark.parametrize("game", ["chkobba", "escoba"])
def test_no_word_of_scopas_is_left(client, game, language):
    client.cookies["django_language"] = language
    for answer in answers(client, game):
        assert answer.status_code in (200, 409, 422)
        assert OF_SCOPA.findall(said(answer)) == [], answer.request["PATH_INFO"]


def test_the_sheet_and_its_script_say_chkobba(client):
    sheet = Sheet.new(client, game="chkobba").play(HAND)
    page = sheet.get()
    assert "· Chkobba</title>" in page.text and "Chkobba! −1 chkobba" in words(page)
    assert "2 chkobbas" in words(page) and "Who wins the barmila?" in words(page)
    given = json.loads(re.search(r'id="words"[^>]*>(.*?)</script>', page.text)[1])["words"]
    assert (given["scopa"], given["step-primiera"]) == ("Chkobba!", "Work out the barmila")
    assert "Chkobba · First game" in words(client.get("/"))


def test_french_elides_before_escoba(client):
    sheet = Sheet.new(client, game="escoba", target=1).play(HAND)
    sheet.do("scopas/", tap="late", side=2, serial=1)
    page = said(sheet.get(headers={"Accept-Language": "fr"}))
    assert "Combien d’escobas" in page and "à l’Escoba." in page and "partie d’Escoba" in page


def test_files_are_named_after_the_game_and_a_mixed_series_after_scopa(client):
    sheet = Sheet.new(client, game="escoba")

    def name(route):
        return sheet.get(route)["Content-Disposition"].split('"')[1]

    assert (name("export.json"), name("series.csv")) == ("escoba-anna-beto.json", "escoba-games.csv")
    sheet.do("games/", game="chkobba")
    assert (name("export.csv"), name("series.json")) == ("escoba-anna-beto.csv", "scopa-games.json")


def test_a_game_with_a_deck_of_its_own_keeps_its_own_choice_of_cards(client):
    sheets = [Sheet.new(client, game=game) for game in ("scopa", "scopone", "chkobba", "escoba")]

    def cards():
        return [re.search(r'data-suits="(\w+)"', sheet.get().text)[1] for sheet in sheets]

    assert cards() == ["french", "french", "french", "spanish"]
    client.get("/suits/italian/")
    assert cards() == ["italian", "italian", "french", "spanish"]
    client.get("/suits/french/?game=escoba")
    assert cards() == ["italian", "italian", "french", "french"]


@pytest.mark.parametrize(
    ("second", "why"), [(11, "The leaders are level"), (10, "A lead of one does not win")]
)
def test_the_sheet_and_the_board_say_why_the_game_goes_on(client, second, why):
    sheet = Sheet.new(client, win_by_two="on", points_1=11, points_2=second)
    assert why in words(sheet.get()) and why in words(sheet.get("board/"))


def test_a_lead_of_one_is_not_said_to_fall_short_once_that_rule_is_off(client):
    sheet = Sheet.new(client, win_by_two="on", points_1=11, points_2=10)
    sheet.do("settings/", was_house_rules=sheet.state()["rules"])
    assert "A lead of one does not win" not in words(sheet.get())


@pytest.mark.parametrize(
    ("game", "language", "heading"),
    [
        ("scopa", "en", "Coins counted"),
        ("scopa", "fr", "Carreaux comptés"),
        ("chkobba", "en", "Dinari counted"),
        ("chkobba", "it", "Dinari contati"),
        ("escoba", "fr", "Oros comptés"),
    ],
)
def test_a_spreadsheet_counts_each_games_own_suit(client, game, language, heading):
    sheet = Sheet.new(client, game=game).play(HAND)
    for route in ("export.csv", "series.csv"):
        assert f"{heading} (" in sheet.get(route, headers={"Accept-Language": language}).text


def test_chkobbas_refusals_speak_of_diamonds(client):
    sheet = Sheet.new(client, game="chkobba")
    for wrong in (
        {"denari": ""},
        {"denari_1": 6, "denari_2": 6},
        {"denari_1": 0, "denari": ""},
        {"sevens_1": 0},
    ):
        refused = sheet.save(HAND | wrong)
        assert refused.status_code == 422
        assert "diamonds" in (errors := " ".join(re.findall(r'class="error"[^>]*>([^<]+)', refused.text)))
        assert "coin" not in errors


def test_a_barmila_won_on_sixes_says_so(client):
    sheet = Sheet.new(client, game="chkobba").play(HAND | {"primiera": "", "sevens_1": 2, "sixes_1": 3})
    assert "barmila on sixes 3" in words(sheet.get())
    sheet = Sheet.new(client, game="chkobba").play(HAND | {"primiera": "", "sevens_1": 3, "sixes_1": 3})
    assert "on sixes" not in words(sheet.get())
