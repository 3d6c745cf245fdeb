"""Who is one player, and naming them."""

import html
import re

import pytest

from scoring import models
from scoring.common.names import player_id
from scoring.sheets.actions.rebuild import rebuild_outdated
from tests.support.names import DIFFERENT_PLAYERS, ONE_PLAYER
from tests.support.series_page import SeriesPage
from tests.support.sheets import Sheet, refusal, upload, words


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


def players(sheet):
    return sheet.state()["seats"]


def test_marco_beats_marco(client):
    sheet = Sheet.new(client, player_1="Marco", player_2="marco").won()
    assert "Marco 1–0 marco (2)" in words(sheet.get())
    sheet.rematch().won(2)
    page = SeriesPage(sheet)
    assert not page.streak and not any(kind.startswith("streak") for kind in page.records)
    assert 'type="checkbox" value="marco (2)"' in sheet.get("games/").text
    sheet.line_up("marco (2)", "Anna").won()
    assert wins(sheet) == [("marco (2)", 2), ("Marco", 1), ("Anna", 0)]
    sheet.do("series/names/", player=" 2 marco", name="Marco B")
    assert wins(sheet) == [("Marco B", 2), ("Marco", 1), ("Anna", 0)]


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        (["Jo", "jo", "JO"], ["Jo", "jo (2)", "JO (3)"]),
        (["Jo", "Jo", "Jo (2)"], ["Jo", "Jo (3)", "Jo (2)"]),
        (["é" * 40, "É" * 40, ""], ["é" * 40, "É" * 36 + " (2)", ""]),
        (["", "", ""], ["", "", ""]),
    ],
)
def test_each_player_of_a_table_has_a_name_of_their_own(client, typed, stored):
    seats = {f"player_{seat}": name for seat, name in enumerate(typed, 1)}
    renamed = Sheet.new(client, table=3)
    renamed.do("settings/", **seats)
    file = {"format": 1, "target": 11, "sides": [{"players": [name]} for name in typed], "hands": []}
    for sheet in (Sheet.new(client, table=3, **seats), renamed, Sheet.imported(client, file)):
        assert [side["players"][0] for side in sheet.export()["sides"]] == stored


def test_a_files_second_marco_is_not_another_games_marco_2(client):
    sheet = Sheet.new(client, player_1="Marco", player_2="Other").won(2)
    sheet.line_up("Marco (2)", "Marco").won()
    file = sheet.get("series.json").text.replace("Other", "Marco")
    copy = Sheet.at(client, upload(client, file.encode()))
    assert sorted(wins(copy)) == [("Marco", 0), ("Marco (2)", 1), ("Marco (3)", 1)]
    assert "Marco (2) 1–0 Marco" in words(copy.get())


def test_who_had_the_name_first_keeps_it(sheet):
    sheet.do("settings/", player_1="Beto", player_2="Beto")
    assert players(sheet) == ["Beto (2)", "Beto"]


def asked(sheet, *names):
    """The answers that the "Who plays?" form offers for these names."""
    answer = sheet.post("games/", ask="on", **{f"player_{n}": name for n, name in enumerate(names, 1)})
    found = re.findall(r'type="radio" name="(player_\d)" value="([^"]*)"', answer.text)
    assert refusal(answer) == ((409, "taken") if found else (303, None))
    return found


def test_a_name_in_play_at_another_table_is_asked_about(sheet):
    assert asked(sheet, "Carla", "anna") == [("player_2", "anna"), ("player_2", "anna (2)")]
    assert models.Sheet.objects.count() == 1
    second = sheet.line_up("Carla", "anna (2)")
    assert [name for _, name in asked(sheet, "Anna", "Dario")] == ["Anna", "Anna (3)"]
    second.won(2)
    assert [name for _, name in asked(sheet, "Anna", "Dario")] == ["Anna", "Anna (2)", "Anna (3)"]
    assert wins(sheet)[0] == ("anna (2)", 1) and ("Anna", 0) in wins(sheet)


def test_nothing_is_asked_without_a_doubt_or_of_a_program(sheet, clock):
    assert not asked(sheet, "Beto", "Anna")
    assert not asked(sheet, "", "Carla") and not asked(sheet, "", "Dario")
    assert players(sheet.line_up("Anna", "Elio")) == ["Anna", "Elio"]
    clock.wait(hours=7)
    assert not asked(sheet, "Anna", "Fabio")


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
    assert refusal(answer) == (422, "invalid") and "anna is another player of this group" in words(answer)
    assert (other.export()["target"], other.export()["sides"][0]["players"]) == (11, ["Chloé"])


def test_a_right_to_left_name_is_isolated_in_plain_text(client):
    page = Sheet.new(client, player_1="أمين", player_2="سلمى").won().get().text
    amin, salma = "\u2068أمين\u2069", "\u2068سلمى\u2069"
    assert (
        html.unescape(re.search('data-line="([^"]*)', page)[1])
        == f"{amin} wins 11–0 against {salma} at Scopa. With 7\xa0scopas in one hand."
    )
    assert f'og:title" content="{amin} 11 – {salma} 0"' in page


def test_two_who_take_one_name_in_every_game_stay_two(sheet):
    together = sheet.won().line_up("Beto", "Carla").won(2).line_up("Anna", "Carla")
    together.do("settings/", player_1="Zed", player_2="zed", every_game="on")
    assert players(together) == ["Zed", "zed (2)"]
    assert wins(sheet) == [("Zed", 1), ("zed (2)", 1), ("Beto", 0)]
