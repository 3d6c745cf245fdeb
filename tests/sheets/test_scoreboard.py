import re

import pytest
from django.test import Client

from tests.support.hands import REFERENCE, one_point, sweep
from tests.support.sheets import Sheet, refusal, words


def refresh_of(sheet):
    return re.search(r'<noscript><meta http-equiv="refresh" content="([^"]*)"', sheet.get("board/").text)[1]


def test_the_board_shows_the_game(sheet):
    sheet.play(REFERENCE).do("scopas/", tap="first-tap", side=1, serial=2)
    shown = words(sheet.get("board/"))
    assert "Hand 2 · to 11 Anna 4 1 scopa Beto 3 deals Last hand: Anna +4 (cards 23 ·" in shown
    assert "Beto +3 (primiera · 2 scopas)" in shown and "Games won" not in shown


def test_a_won_game_names_its_winner_and_no_dealer(sheet):
    shown = words(sheet.play(sweep(2, 7)).rematch().play(sweep(2, 7)).get("board/"))
    assert "Tonight 0–2" in shown and "Beto wins!" in shown and "deals" not in shown


def test_the_dealer_of_a_team_is_named_in_its_panel(client):
    sheet = Sheet.new(client, table="2v2", player_3="<i>Cy", player_4="Di", first_dealer=3)
    assert "Anna & <i>Cy 0 <i>Cy deals Beto & Di 0" in words(sheet.get("board/"))


def test_it_changes_nothing_and_gives_a_viewer_no_scoring_key(sheet):
    rematch = sheet.play(sweep(1, 7)).rematch()
    viewer, revision = sheet.viewer(Client()), sheet.revision()
    for response in (viewer.get("board/"), viewer.ask("board/live")):
        assert viewer.key in response.text and not response.cookies
        assert sheet.key not in response.text and rematch.key not in response.text
    assert sheet.revision() == revision
    assert refusal(sheet.post("board/")) == (405, "method")


@pytest.mark.parametrize("page", ["", "share/", "series/"])
def test_links_to_it_use_a_viewing_key(sheet, page):
    viewing = sheet.viewer().series() if page == "series/" else sheet.viewer()
    assert re.findall(r'href="([^"]*)board/"', sheet.get(page).text) == [viewing.path]


def test_an_old_sheet_stays_up_until_another_game_begins(clock, sheet):
    sheet.won().rematch().won(2)
    clock.wait(days=30)
    assert refresh_of(sheet) == "5" and "Anna wins!" in words(sheet.get("board/"))
    sheet.line_up("Cy", "Di")
    assert refresh_of(sheet) == f"8; url={sheet.viewer().series().path}board/"


def test_the_rooms_screen_shows_what_is_in_play_this_evening(clock, sheet):
    room = sheet.series()
    sheet.won().line_up("Old", "Left")
    clock.wait(days=7)
    assert "The last evening Wins that evening, and in all 1 Anna 1 1" in words(room.get("board/"))
    first = sheet.rematch().play(REFERENCE)
    assert "Hand 2 Anna 4 Beto 3 Wins tonight, and in all 1 Anna 0 1" in words(room.get("board/"))
    second, third = sheet.line_up("Cy", "Di"), sheet.line_up("Eva", "Fay")
    third.won(2)
    assert "Game over Eva 0 Fay ★ 11" in words(room.get("board/"))
    clock.wait(seconds=8)
    page = room.get("board/")
    assert "Hand 2 Anna 4 Beto 3 Hand 1 Cy 0 Di 0 Wins tonight, and in all 1 Fay 1 1 2 Anna 0 1" in words(
        page
    )
    assert "Last result: Eva 0 – Fay 11" in words(page) and "Old" not in words(page)
    assert not any(scoring.key in page.text for scoring in (room, sheet, first, second, third))
    enlarged = room.client.get(re.findall(r'href="([^"]+)" data-show', page.text)[1])
    assert "All the games Hand 1 · to 11 Cy 0 deals Di 0" in words(enlarged)
    first.won()
    clock.wait(seconds=8)
    assert "Hand 1 Cy 0 Di 0 Wins tonight, and in all 1 " in words(room.ask("board/live"))
    second.won()
    clock.wait(seconds=8)
    assert words(room.ask("board/live")).startswith("Tonight’s games Wins tonight, and in all 1 ")


def test_an_enlarged_game_follows_its_rematch(clock, sheet):
    sheet.line_up("Cy", "Di")
    enlarged = re.findall(r'href="([^"]+)" data-show', sheet.series().get("board/").text)[0]
    rematch = sheet.won().rematch().play(REFERENCE)
    assert "All the games Hand 2 · to 11" in words(rematch.client.get(enlarged))


def test_a_game_leaves_the_wall_while_its_players_play_elsewhere(clock, sheet):
    room = sheet.play(REFERENCE).series()
    clock.wait(minutes=10)
    other = sheet.line_up("Anna", "Cy")
    assert "Anna 4 Beto 3" in words(room.get("board/"))
    other.play(sweep(2))
    assert "Anna 4 Beto 3" not in words(room.get("board/"))
    clock.wait(minutes=10)
    sheet.play(one_point(1))
    assert "Anna 5 Beto 3" in words(room.get("board/"))


def test_tables_that_do_not_fit_take_turns(clock, sheet):
    for table in range(29):
        sheet.line_up(f"North{table}", f"South{table}")
    room, seen = sheet.series(), []
    for _ in range(3):
        seen += re.findall(r'game=(\d+)" data-show', room.get("board/").text)
        clock.wait(seconds=10)
    assert len(seen) == len(set(seen)) == 30
