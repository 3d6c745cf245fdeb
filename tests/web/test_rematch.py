import pytest

from tests.support.hands import sweep
from tests.support.sheets import Sheet, words

WIN = sweep(1, 7)


@pytest.fixture
def sheet(sheet):
    return sheet.play(WIN)


def test_same_players_and_rules_next_dealer(client):
    first = Sheet.new(client, table="3", player_3="Carla", target=5, missing_suit_zero="on").play(WIN)
    second = first.rematch()
    for same in ("table", "target", "house_rules"):
        assert second.export()[same] == first.export()[same]
    assert "Anna 0 – Beto 0 – Carla 0" in words(second.get()) and "Beto deals" in words(second.get())


def test_two_phones_get_the_same_game(sheet, new_client):
    assert sheet.rematch().path == Sheet(new_client(), sheet.path).rematch().path != sheet.path


def test_each_phone_is_offered_it_with_the_rights_that_it_had(sheet, viewer):
    second = sheet.rematch()
    assert f'href="{second.path}">A rematch has started' in sheet.get("live").text
    assert f'href="{second.viewer().path}">A rematch has started' in viewer.get("live").text


def test_the_series_shows_games_won_and_leads_to_earlier_games(sheet):
    second = sheet.rematch().play(sweep(2, 7))
    page = second.rematch().play(WIN).get()
    assert "Games won: Anna 2, Beto 1" in words(page)
    assert f'href="{sheet.path}"' in page.text and f'href="{second.path}"' in page.text


@pytest.mark.parametrize("link", ["scoring", "viewing"])
def test_replacing_a_link_replaces_it_for_the_whole_series(sheet, link):
    games = [sheet, second := sheet.rematch(), second.rematch()]
    old = games if link == "scoring" else [game.viewer() for game in games]
    second.do("links/", link=link)
    assert [game.get().status_code for game in old] == [404] * 3


def test_one_game_or_the_whole_series_can_be_deleted(sheet):
    games = [sheet, second := sheet.rematch(), second.rematch()]
    second.do("delete/")
    assert [game.get().status_code for game in games] == [200, 404, 200]
    sheet.do("delete/", series="on")
    assert [game.get().status_code for game in games] == [404] * 3


def test_a_table_that_plays_on_after_a_rematch_is_not_urged_to_join_it(sheet):
    offer = f'class="button main" href="{sheet.rematch().path}"'
    assert offer in sheet.get().text
    sheet.do("play-on/", target=21)
    page = sheet.get()
    assert offer not in page.text and "A rematch has started" in words(page)
    assert "Game 1 unfinished 11–0 Game 2 in progress 0–0" in words(page)
