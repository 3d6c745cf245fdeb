"""A won game knows its evening."""

import re

import pytest

from tests.support.hands import sweep
from tests.support.series_page import SeriesPage
from tests.support.sheets import Sheet, words


def test_tonight_comes_before_the_lifetime_tally_and_a_level_one_offers_the_decider(clock, client, sheet):
    old = sheet.won().rematch().won()
    clock.wait(days=7)
    first = old.rematch().won(2)
    assert "Tonight · Anna 0–1 Beto 2–1 in all" in words(first.get()) and "Play again" in words(first.get())
    clock.wait(hours=5, minutes=59)
    second = first.rematch().won(1)
    page = second.get()
    assert "Tonight · Anna 1–1 Beto 3–1 in all" in words(page)
    assert re.findall(r'<li class="s(\d)" title', page.text) == ["1", "1", "2", "1"]
    for shown in (page, client.get("/"), second.get("series/")):
        assert "Play the decider" in words(shown)
    assert "Tonight 1–1 · 3–1 in all" in words(second.get("board/"))
    assert "Tonight" not in words(old.get())
    clock.wait(hours=6)
    for shown in (second.get(), client.get("/"), second.get("board/")):
        assert "Tonight" not in words(shown) and "decider" not in words(shown) and "3–1" in words(shown)


def test_a_game_taken_up_again_counts_for_the_evening_that_ends_it(clock, sheet):
    sheet.play(sweep(2))
    sheet.line_up("Anna", "Beto").won(2)
    clock.wait(days=7)
    assert "Tonight · Anna 1–0 Beto 1–1 in all" in words(sheet.won(1).get())


def test_deleting_the_game_between_two_others_parts_their_evening(clock, sheet):
    clock.wait(hours=4)
    between = sheet.won().rematch()
    clock.wait(hours=4)
    between.won()
    clock.wait(hours=4)
    last = between.rematch().won(2)
    assert "Tonight · Anna 2–1 Beto" in words(last.get())
    between.do("delete/")
    assert "Tonight · Anna 0–1 Beto 1–1 in all" in words(last.get())


def test_a_won_game_has_two_ways_on(sheet):
    outcome = re.search(r'<div id="notices".*?<form', sheet.won().get().text, re.DOTALL)[0]
    buttons = re.findall(r'class="button[^>]*>(\w[^<]+)', outcome)
    assert buttons == ["Play again", "Share the result", "Other players"]


def test_a_game_dated_in_the_future_leaves_tonight_alone(clock, client):
    game = {"format": 1, "target": 11, "sides": [{"players": ["Anna"]}, {"players": ["Beto"]}], "hands": []}
    sheet = Sheet.imported(client, game | {"started_at": "2999-01-01T20:00:00Z", "called_winner": 1})
    assert "Tonight · Anna 0–1 Beto 1–1 in all" in words(sheet.rematch().won(2).get())


def test_a_tally_counts_only_games_between_those_very_sides(client):
    first = Sheet.new(client, player_1="Rosa", player_2="Pia").won()
    first.line_up("Eva", "Ugo").won()
    last = first.line_up("Ugo", "Rosa").won()
    assert "Tonight · Ugo 1–0 Rosa" in words(last.get()) and "Tonight 1–0" in words(last.get("board/"))
    for page in (last.get(), last.get("series/"), client.get("/")):
        assert "decider" not in words(page)
    level = words(first.line_up("rosa", "UGO").won().get())
    assert "Tonight · rosa 1–1 UGO" in level and "Play the decider" in level


def test_pairs_keep_their_tally_however_they_sit_and_new_partners_start_their_own(client):
    first = Sheet.new(client, table="2v2", player_3="Carla", player_4="Dédé").won()
    reseated = first.line_up("Dédé", "Carla", "Beto", "Anna", table="2v2").won(2)
    assert "Tonight · Dédé & Beto 0–2 Carla & Anna" in words(reseated.get())
    mixed = first.line_up("Anna", "Carla", "Beto", "Dédé", table="2v2").won(2)
    assert "Tonight · Anna & Beto 0–1 Carla & Dédé" in words(mixed.get())


@pytest.mark.parametrize("mending", ["remove", "correct", "play on", "call"])
def test_a_game_stays_in_the_evening_in_which_it_was_first_won(clock, client, sheet, mending):
    old = sheet.won(2).rematch().play(sweep(1), sweep(1, 3))
    clock.wait(days=7)
    last = old.rematch().won(2)
    if mending == "correct":
        old.do("hands/2/", version=1, **sweep(1))
    elif mending == "play on":
        old.do("play-on/", target=12)
    else:
        old.do("hands/2/remove/", version=1)
    old.play(sweep(1, 3)) if mending != "call" else old.play(sweep(2)).do("end/", winner=1)
    for game in (last, Sheet.imported(client, last.get("series.json").content)):
        assert "Tonight · Anna 0–1 Beto 1–2 in all" in words(game.get())
        assert [day for day, _ in SeriesPage(game).evenings] == ["Tonight 0–1", "Sat, Mar 14, 2026 1–1"]


def test_an_undated_game_stays_undated_when_it_is_mended(client):
    sides = [{"players": ["Anna"]}, {"players": ["Beto"]}]
    old = Sheet.imported(
        client, {"format": 1, "target": 11, "sides": sides, "hands": [{"entry": sweep(1, 7)}]}
    )
    old.do("hands/1/remove/", version=1)
    for game in (old.won(), Sheet.imported(client, old.export())):
        assert [day for day, _ in SeriesPage(game).evenings] == ["Undated 1–0"]
