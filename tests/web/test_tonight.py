"""A won game knows its evening."""

import re

from tests.support.hands import sweep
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
    outcome = re.search(r'<div id="notices".*?</div>', sheet.won().get().text, re.DOTALL)[0]
    assert re.findall(r'class="button[^>]*>([^<]+)', outcome) == ["Play again", "Other players"]


def test_a_game_dated_in_the_future_leaves_tonight_alone(clock, client):
    game = {"format": 1, "target": 11, "sides": [{"players": ["Anna"]}, {"players": ["Beto"]}], "hands": []}
    sheet = Sheet.imported(client, game | {"started_at": "2999-01-01T20:00:00Z", "called_winner": 1})
    assert "Tonight · Anna 0–1 Beto 1–1 in all" in words(sheet.rematch().won(2).get())


def test_wins_against_others_are_no_head_to_head(client):
    first = Sheet.new(client, player_2="Carla").won()
    page = words(first.line_up("Beto", "Anna").won().get())
    assert "Tonight · Beto 1, Anna 1" in page and "decider" not in page
