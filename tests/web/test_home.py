"""The home page's cards, and the cookie behind them."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from scoring import models
from scoring.limits import MAX_GAMES
from tests.support.hands import sweep
from tests.support.sheets import Sheet, words


def cards(client):
    """What each card shows."""
    page = client.get("/").text
    page = re.sub(r"<(mark|a|button)\b[^>]* hidden>.*?</\1>", "", page, flags=re.DOTALL)
    found = re.findall(r'<div class="recent".*?</form>', page, flags=re.DOTALL)
    return [" ".join(re.sub(r"<[^>]*>", "", card).split()) for card in found]


def listed(client):
    return re.findall(r'data-path="([^"]+)"', client.get("/").text)


def won(sheet, side=1):
    return sheet.play(sweep(side, 7))


def joined(sheet, *names, **fields):
    seats = {f"player_{seat}": name for seat, name in enumerate(names, 1)}
    return Sheet.at(sheet.client, sheet.post("games/", **seats, **fields))


def test_the_form_is_open_until_there_is_a_series_and_when_refused(client):
    is_open = '<details id="new-game" open>'
    assert is_open in client.get("/").text
    Sheet.new(client)
    assert is_open not in client.get("/").text
    assert is_open in client.post("/new/", {"target": 0}).text


def test_two_players_see_the_score_and_then_their_games_won(client, sheet):
    sheet.play(sweep(1))
    assert cards(client) == ["Anna 4–0 Beto First game · last played today Carry on · hand 2"]
    won(sheet)
    assert cards(client) == ["Anna 1–0 Beto Games won · last played today Play again"]
    assert f'action="{sheet.path}rematch/"' in client.get("/").text
    assert f'href="{sheet.path}series/"' in client.get("/").text
    joined(sheet, "Beto", "anna").play(sweep(1))
    assert cards(client) == ["Beto 0–1 anna Games won · last played today Carry on · hand 2 4–0"]


def test_more_players_see_who_leads(client, sheet):
    won(joined(won(sheet), "<i>Chloé", "Beto"))
    assert "3 players · &lt;i&gt;Chloé and Anna lead with 1 win" in cards(client)[0]
    won(joined(sheet, "Anna", "Beto"))
    models.Series.objects.update(title="Christmas")
    assert cards(client) == ["Christmas 3 players · Anna leads with 2 wins last played today Play again"]
    for _ in range(2):
        won(joined(sheet, *"ABCDEF", table="3v3"))
    assert "9 players · 4 share the lead with 2 wins" in cards(client)[0]


def test_a_viewer_watches_and_is_given_no_scoring_key(sheet, viewer):
    rematch = won(sheet).rematch()
    viewer.get()
    assert cards(viewer.client) == ["Anna 1–0 Beto Games won · last played today Watch"]
    page = viewer.client.get("/").text
    assert sheet.key not in page and rematch.key not in page and "data-names" not in page


def test_a_full_series_offers_a_new_one_with_its_table(client):
    Sheet.new(client, target=3, re_bello="on").play(sweep(1) | {"re_bello": 1})
    models.Series.objects.update(games=MAX_GAMES)
    action, form = re.search(r'action="([^"]+)"[^>]*>(.*?)</form>', client.get("/").text, re.DOTALL).groups()
    fields = dict(re.findall(r'name="(\w+)" value="([^"]*)"', form))
    export = Sheet.at(client, client.post(action, fields)).export()
    assert (export["target"], export["sides"][1]["players"], fields["re_bello"]) == (3, ["Beto"], "on")
    assert models.Series.objects.count() == 2


@pytest.mark.parametrize(
    ("zone", "hours", "expected"),
    [
        ("UTC", 2, "today"),
        ("Asia/Tokyo", 2, "yesterday"),
        ("UTC", 39, "yesterday"),
        ("Asia/Tokyo", 39, "on Mar 9, 2026"),
    ],
)
def test_last_played_goes_by_the_readers_calendar(client, sheet, monkeypatch, zone, hours, expected):
    now = datetime(2026, 3, 10, 16, tzinfo=UTC)
    monkeypatch.setattr("django.utils.timezone.now", lambda: now)
    models.Series.objects.update(played_at=now - timedelta(hours=hours))
    client.cookies["zone"] = zone
    assert f"last played {expected}" in cards(client)[0]


def test_an_unknown_date_is_left_out(client, sheet):
    models.Series.objects.update(played_at=None)
    assert cards(client) == ["Anna 0–0 Beto First game Carry on · hand 1"]


def test_the_page_takes_one_query_and_reads_no_hand(client):
    for _ in range(3):
        won(Sheet.new(client)).rematch().play(sweep(2))
    with CaptureQueriesContext(connection) as captured:
        assert len(cards(client)) == 3
    [query] = captured
    assert "scoring_hand" not in query["sql"]


def test_a_released_cookie_keeps_its_series(client, new_client):
    sheets = [Sheet.new(new_client()) for _ in range(12)]
    client.cookies["sheets"] = ".".join(sheet.key for sheet in sheets)
    assert listed(client) == [sheet.path for sheet in sheets]
    client.get(sheets[-1].path)
    assert listed(client) == [sheet.path for sheet in [sheets[-1], *sheets[:-1]]]


def test_games_push_no_series_off_and_the_thirteenth_series_does(client):
    *others, sheet = [Sheet.new(client) for _ in range(12)]
    for _ in range(29):
        (sheet := won(sheet).rematch()).get()
    before = [each.path for each in [sheet, *reversed(others)]]
    assert listed(client) == before
    newest = Sheet.new(client)
    assert listed(client) == [newest.path, *before[:-1]]


@pytest.mark.parametrize("here", [True, False])
def test_a_deleted_game_does_not_lose_its_series(client, new_client, sheet, here):
    (rematch := won(sheet).rematch()).get()
    Sheet(client if here else new_client(), rematch.path).do("delete/")
    assert listed(client) == [sheet.path]


def test_opening_viewing_links_does_not_lose_the_scoring_one(client, sheet):
    rematch = won(sheet).rematch()
    for game in (sheet, rematch):
        game.viewer().get()
    assert listed(client) == [rematch.path]
    assert "Watch" not in words(client.get("/"))
