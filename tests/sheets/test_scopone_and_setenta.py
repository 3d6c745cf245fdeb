"""Scopone is scored as Scopa by two pairs, and Escoba may count the setenta."""

import pytest

from tests.support.hands import REFERENCE, best
from tests.support.sheets import Sheet, words

SIXES_BEAT_SEVENS = {"cards": 1, "denari": 1, "settebello": 1, **best("7 7 7 C", "6 6 6 7")}


def test_scopone_starts_with_two_pairs_to_21_and_has_scopas_house_rules(client):
    exported = Sheet(client, client.post("/new/", {"game": "scopone", "napola": "on"})["Location"]).export()
    assert (exported["game"], exported["table"], exported["target"]) == ("scopone", "2v2", 21)
    assert exported["house_rules"]["napola"] is True


def test_the_setenta_goes_by_best_cards(client):
    sheet = Sheet.new(client, game="escoba", setenta="on").play(SIXES_BEAT_SEVENS)
    assert sheet.totals() == [3, 1]
    assert "setenta 75" in words(sheet.get()) and "primiera" not in words(sheet.get())


def test_earlier_hands_keep_their_sevens_when_the_table_takes_up_the_setenta(client):
    sheet = Sheet.new(client, game="escoba").play({"cards": 1, "denari": 1, "settebello": 1, "sevens_1": 3})
    sheet.do("settings/", was_house_rules="escoba", setenta="on")
    assert sheet.play(SIXES_BEAT_SEVENS).totals() == [7, 1]


@pytest.mark.parametrize("game", ["scopa", "scopone", "chkobba"])
def test_other_games_ignore_the_setenta(client, game):
    assert "setenta" not in Sheet.new(client, game=game, setenta="on").export()["house_rules"]


@pytest.mark.parametrize("fields", [{"game": "scopone"}, {"game": "escoba", "setenta": "on"}])
def test_they_export_as_format_4_and_import_whole(client, fields):
    sheet = Sheet.new(client, **fields).play(REFERENCE)
    exported = sheet.export()
    assert exported["format"] == sheet.get("series.json").json()["format"] == 4
    assert Sheet.imported(client, exported).export() == exported


@pytest.mark.parametrize(("language", "game"), [("es-AR", "escoba"), ("it", "scopa"), ("fr", "scopa")])
def test_a_phone_that_has_chosen_nothing_starts_on_its_languages_game(client, language, game):
    page = client.get("/", headers={"Accept-Language": language}).text
    assert (
        f'name="game" value="{game}" data-target="{11 if game == "scopa" else 21}" data-table="2" checked'
        in page
    )


def test_a_post_that_names_no_game_is_scopa_in_spanish_too(client):
    started = client.post("/new/", {}, headers={"Accept-Language": "es"})
    assert Sheet(client, started["Location"]).export()["target"] == 11


@pytest.mark.parametrize("table", ["3", "5", "6", "3v3"])
def test_scopone_is_for_four_unless_it_has_already_been_played_with_no_signal(client, table):
    refused = client.post("/new/", {"game": "scopone", "table": table})
    assert refused.status_code == 422 and "Scopone is played by four" in words(refused)
    assert Sheet.new(client, game="scopone", table=table, age=600).export()["table"] == table
