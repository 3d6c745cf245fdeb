import re

import pytest
from django.test import Client

from tests.support.hands import REFERENCE, sweep
from tests.support.sheets import Sheet, refusal, words


def refresh_of(sheet):
    return re.search(r'<noscript><meta http-equiv="refresh" content="([^"]*)"', sheet.get("board/").text)[1]


def new_line_up(sheet, *players):
    return Sheet.at(sheet.client, sheet.post("games/", player_1=players[0], player_2=players[1]))


def test_the_board_shows_the_game(sheet):
    sheet.play(REFERENCE).do("scopas/", tap="first-tap", side=1, serial=2)
    shown = words(sheet.get("board/"))
    assert "Hand 2 · to 11 Anna 4 1 scopa Beto 3 deals Last hand: Anna +4 (cards 23 ·" in shown
    assert "Beto +3 (primiera · 2 scopas)" in shown and "Games won" not in shown


def test_a_won_game_names_its_winner_and_no_dealer(sheet):
    shown = words(sheet.play(sweep(2, 7)).rematch().play(sweep(2, 7)).get("board/"))
    assert "Games won: 0–2" in shown and "Beto wins!" in shown and "deals" not in shown


def test_the_dealer_of_a_team_is_named_in_its_panel(client):
    sheet = Sheet.new(client, table="2v2", player_3="<i>Cy", player_4="Di", first_dealer=3)
    assert "Anna & <i>Cy 0 <i>Cy deals Beto & Di 0" in words(sheet.get("board/"))


def test_it_changes_nothing_and_gives_a_viewer_no_scoring_key(sheet):
    rematch = sheet.play(sweep(1, 7)).rematch()
    viewer, revision = sheet.viewer(Client()), sheet.revision()
    for response in (viewer.get("board/"), viewer.ask("board/live")):
        assert rematch.viewer().key in response.text and not response.cookies
        assert sheet.key not in response.text and rematch.key not in response.text
    assert sheet.revision() == revision
    assert refusal(sheet.post("board/")) == (405, "method")


@pytest.mark.parametrize("page", ["", "share/"])
def test_links_to_it_use_the_viewing_key(sheet, page):
    assert re.findall(r'href="([^"]*)board/"', sheet.get(page).text) == [sheet.viewer().path]


def test_it_moves_to_the_first_line_up_of_its_table_unless_there_is_a_rematch(sheet):
    new_line_up(sheet.play(sweep(1, 7)), "Cy", "Di")
    assert refresh_of(sheet) == "5"
    first = new_line_up(sheet, "Anna", "Cy")
    new_line_up(sheet, "Beto", "Di")
    assert refresh_of(sheet) == f"8; url={first.path}board/"
    assert refresh_of(sheet.viewer()) == f"8; url={first.viewer().path}board/"
    latest = sheet.rematch().play(sweep(1, 7)).rematch()
    assert refresh_of(sheet) == f"8; url={latest.path}board/"
