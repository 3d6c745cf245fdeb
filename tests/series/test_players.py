"""Who is one player, and naming them."""

import html
import re

import pytest

from scoring import models
from scoring.common.names import player_id
from scoring.sheets.actions.rebuild import rebuild_outdated
from tests.support.names import DIFFERENT_PLAYERS, ONE_PLAYER
from tests.support.series_page import SeriesPage
from tests.support.sheets import Sheet, refusal, words


def wins(sheet):
    return [(name, won) for name, won, *_ in SeriesPage(sheet).standings]


@pytest.mark.parametrize(("one", "other"), ONE_PLAYER)
def test_two_spellings_are_one_player(client, one, other):
    sheet = Sheet.new(client, player_1=one).won()
    sheet.line_up(other, "Beto").won()
    assert [won for _, won in wins(sheet)] == [2, 0]
    sheet.do("series/names/", player=other.casefold(), name="Zed")
    assert wins(sheet) == [("Zed", 2), ("Beto", 0)]


@pytest.mark.parametrize(("one", "other"), DIFFERENT_PLAYERS)
def test_what_shows_tells_players_apart(one, other):
    assert player_id(one) != player_id(other)


def test_marco_beats_marco(client):
    sheet = Sheet.new(client, player_1="Marco", player_2="marco").won()
    assert "1·Marco 1–0 2·marco" in words(sheet.get())
    sheet.rematch().won(2)
    page = SeriesPage(sheet)
    assert sorted(wins(sheet)) == [("Marco", 1), ("marco (2)", 1)]
    assert not page.streak and not any(kind.startswith("streak") for kind in page.records)
    assert [player.get("namesake") for player in sheet.get("series.json").json()["players"]] == [2, None]
    sheet.do("series/names/", player=" 2 marco", name="Marco B")
    assert wins(sheet) == [("Marco", 1), ("Marco B", 1)]


def test_summaries_that_another_version_derived_are_derived_again(client):
    sheet = Sheet.new(client, player_1="Marco", player_2="Marco").won()
    right = sheet.get("series.json").json()["players"]
    for mend in (rebuild_outdated, lambda: sheet.do("settings/", first_dealer=2)):
        models.Sheet.objects.update(winner=2, summary_version=0)
        assert sheet.get("series.json").json()["players"] != right
        mend()
        assert sheet.get("series.json").json()["players"] == right


def test_players_named_in_their_third_game_are_named_in_all(client):
    third = Sheet.new(client, player_1="", player_2="").won().rematch().won().rematch()
    assert 'name="every_game" checked' in third.get("settings/").text
    third.do("settings/", player_1="Anna", player_2="Beto", every_game="on")
    assert wins(third) == [("Anna", 2), ("Beto", 0)]
    assert 'name="every_game">' in third.get("settings/").text
    third.do("settings/", player_1="Beto", player_2="Anna", every_game="on")
    assert wins(third) == [("Beto", 2), ("Anna", 0)]
    third.do("settings/", player_1="Chloé")
    assert wins(third) == [("Beto", 2), ("Chloé", 0), ("Anna", 0)]


def test_naming_in_every_game_merges_nobody(sheet):
    other = sheet.won().line_up("Chloé", "Beto")
    answer = other.post("settings/", player_1="anna", every_game="on", target=21)
    assert refusal(answer) == (422, "invalid") and "anna is another player of this series" in words(answer)
    assert (other.export()["target"], other.export()["sides"][0]["players"]) == (11, ["Chloé"])


def test_a_right_to_left_name_is_isolated_in_plain_text(client):
    page = Sheet.new(client, player_1="أمين", player_2="سلمى").won().get().text
    amin, salma = "\u2068أمين\u2069", "\u2068سلمى\u2069"
    assert (
        html.unescape(re.search('data-line="([^"]*)', page)[1])
        == f"{amin} wins 11–0 against {salma} at Scopa."
    )
    assert f'og:title" content="{amin} 11 – {salma} 0"' in page


def test_two_who_have_sat_apart_cannot_take_one_name_in_every_game(sheet):
    together = sheet.won().line_up("Beto", "Carla").line_up("Anna", "Carla")
    assert refusal(together.post("settings/", player_1="Zed", player_2="zed", every_game="on")) == (
        422,
        "invalid",
    )
