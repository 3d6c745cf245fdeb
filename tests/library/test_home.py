"""The home page's cards, and the library behind them."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.http import urlsafe_base64_encode

from scoring import models
from tests.support.hands import sweep
from tests.support.series_page import SeriesPage
from tests.support.sheets import Sheet, words


def cards(client):
    """What each card shows."""
    page = client.get("/").text
    page = re.sub(r"<(mark|a|button)\b[^>]* hidden>.*?</\1>", "", page, flags=re.DOTALL)
    page = page.replace('<span class="way-on">Standings</span>', "")
    found = re.findall(r'<div class="recent".*?</form>', page, flags=re.DOTALL)
    return [" ".join(re.sub(r"<[^>]*>", "", card).split()) for card in found]


def listed(client):
    return re.findall(r'data-path="([^"]+)"', client.get("/").text)


def test_the_form_is_open_until_there_is_a_series_and_when_refused(client):
    is_open = '<details id="new-game" open>'
    assert is_open in client.get("/").text
    Sheet.new(client)
    assert is_open not in client.get("/").text
    assert is_open in client.post("/new/", {"target": 0}).text


def test_two_players_see_the_score_and_then_their_games_won(client, sheet):
    sheet.play(sweep(1))
    assert cards(client) == ["Anna 4–0 Beto First game · last played today Carry on · hand 2"]
    sheet.won()
    assert cards(client) == ["Anna 1–0 Beto Tonight · last played today Play again"]
    assert f'action="{sheet.path}rematch/"' in client.get("/").text
    assert f'href="{sheet.series().path}"' in client.get("/").text
    sheet.line_up("Beto", "anna").play(sweep(1))
    assert cards(client) == ["Beto 0–1 anna Tonight · last played today Carry on · hand 2 4–0"]


def test_more_players_see_who_leads(client, sheet):
    sheet.won().line_up("<i>Chloé", "Beto").won()
    assert "Tonight · &lt;i&gt;Chloé and Anna lead with 1 win 3 players" in cards(client)[0]
    sheet.line_up("Anna", "<i>Chloé").won()
    models.Series.objects.update(title="Christmas")
    assert cards(client) == [
        "Christmas Tonight · Anna leads with 2 wins 3 players last played today "
        "Anna – &lt;i&gt;Chloé Play again"
    ]
    for _ in range(2):
        sheet.line_up(*"ABCDEF", table="3v3").won()
    assert "Tonight · 4 share the lead with 2 wins 9 players" in cards(client)[0]


def test_one_guest_neither_renames_the_group_nor_hides_its_tally(client, sheet):
    unused = sheet.won().rematch().won().line_up("Anna", "Zoe").won().rematch()
    assert cards(client)[0].startswith("Anna and Beto ") and "Anna – Zoe Carry on" in cards(client)[0]
    unused.do("undo/")
    sheet.line_up("Anna", "Beto").won(2).get()
    assert cards(client) == ["Anna 2–1 Beto Tonight · last played today Play again"]
    assert '<span class="way-on">Standings</span>' in client.get("/").text


def test_a_rematch_that_nobody_played_makes_no_evening(clock, client, sheet):
    sheet.won()
    clock.wait(days=3)
    sheet.rematch()
    clock.wait(days=3)
    assert "last played on Mar 14, 2026 Carry on · hand 1" in cards(client)[0]
    assert SeriesPage(sheet).evenings == [("Sat, Mar 14, 2026 1–0", [sheet.path])]
    assert "Anna wins!" in words(sheet.series().get("board/")) and "1 game" in words(client.get("/games/"))
    assert words(sheet.get("series/")).endswith("Other players Play again")


def test_a_game_with_only_a_scopa_stays_listed(clock, sheet):
    other = sheet.won().line_up("Cy", "Di")
    other.do("scopas/", tap="first-tap", side=1, serial=1)
    clock.wait(days=3)
    assert other.path in SeriesPage(sheet).games


def test_a_viewer_watches_and_is_given_no_scoring_key(sheet, viewer):
    rematch = sheet.won().rematch()
    viewer.get()
    assert cards(viewer.client) == ["Anna 1–0 Beto Tonight · last played today Watch"]
    page = viewer.client.get("/").text
    assert sheet.key not in page and rematch.key not in page and "data-names" not in page


def test_a_full_series_offers_a_new_one_with_its_table(client, monkeypatch):
    Sheet.new(client, target=3, re_bello="on").play(sweep(1) | {"re_bello": 1})
    monkeypatch.setattr("scoring.library.cards.MAX_GAMES", 1)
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
def test_last_played_goes_by_the_readers_calendar(client, clock, zone, hours, expected):
    clock.now = datetime(2026, 3, 10, 16, tzinfo=UTC) - timedelta(hours=hours)
    Sheet.new(client).play(sweep(1))
    clock.wait(hours=hours)
    client.cookies["zone"] = zone
    assert f"last played {expected}" in cards(client)[0]


def test_an_unknown_date_is_left_out(client, sheet):
    models.Sheet.objects.update(played_from=None, played_until=None)
    assert cards(client) == ["Anna 0–0 Beto First game Carry on · hand 1"]


def test_the_page_reads_no_hand(client):
    for _ in range(3):
        Sheet.new(client).won().rematch().play(sweep(2))
    with CaptureQueriesContext(connection) as captured:
        assert len(cards(client)) == 3
    assert {'"scoring_hand"."entry"' in query["sql"] for query in captured} == {False}


def test_a_released_cookie_keeps_its_series(client, new_client):
    sheets = [Sheet.new(new_client()) for _ in range(12)]
    client.cookies["sheets"] = ".".join(sheet.key for sheet in sheets)
    assert listed(client) == [sheet.path for sheet in sheets[:6]]
    assert all(sheet.path in client.get("/games/").text for sheet in sheets)
    client.get(sheets[-1].path)
    assert listed(client) == [sheet.path for sheet in [sheets[-1], *sheets[:5]]]


def test_games_push_no_series_off_and_the_seventh_series_does(client):
    *others, sheet = [Sheet.new(client) for _ in range(6)]
    for _ in range(7):
        (sheet := sheet.won().rematch()).get()
    before = [each.path for each in [sheet, *reversed(others)]]
    assert listed(client) == before
    newest = Sheet.new(client)
    assert listed(client) == [newest.path, *before[:-1]]


@pytest.mark.parametrize("here", [True, False])
def test_a_deleted_game_does_not_lose_its_series(client, new_client, sheet, here):
    (rematch := sheet.won().rematch()).get()
    (rematch if here else rematch.held_by(new_client())).do("delete/")
    assert listed(client) == [sheet.path]


def test_opening_viewing_links_does_not_lose_the_scoring_one(client, sheet):
    rematch = sheet.won().rematch()
    for game in (sheet, rematch):
        game.viewer().get()
    assert listed(client) == [rematch.path]
    assert "Watch" not in words(client.get("/"))


def test_a_game_that_was_added_is_carried_on_by_whoever_comes_home(client, new_client, sheet):
    partner = new_client()
    sheet.won().held_by(partner).get()
    added = sheet.line_up("Beto", "Anna").play(sweep(1))
    sheet.get()
    for phone in (client, partner):
        assert listed(phone) == [added.path] and "Carry on · hand 2" in cards(phone)[0]
    added.won()
    assert f'action="{added.path}rematch/"' in partner.get("/").text


def test_other_tables_are_listed_and_leave_this_one_its_rematch(clock, client, sheet):
    others = [sheet.line_up(f"A{table}", f"B{table}") for table in range(5)]
    sheet.won().get()
    assert listed(client) == [sheet.path]
    assert "Play again A4 0 – B4 0 Carry on A3 0 – B3 0 Carry on A2" in cards(client)[0].replace(
        "&nbsp;", " "
    )
    assert "2 more games are in play." in cards(client)[0] and others[4].path in client.get("/").text
    clock.wait(hours=7)
    assert "Carry on" not in cards(client)[0]


@pytest.mark.parametrize("route", ["undo/", "delete/"])
def test_a_game_that_is_gone_was_not_played(clock, client, sheet, route):
    sheet.won()
    clock.wait(days=3)
    rematch = sheet.rematch()
    assert "last played today" in cards(client)[0]
    rematch.do(route)
    assert cards(client) == ["Anna 1–0 Beto Games won · last played on Mar 14, 2026 Play again"]


def test_the_form_has_a_players_new_name_on_any_phone(client, new_client, sheet):
    sheet.won().rematch().get()
    sheet.held_by(new_client()).do("series/names/", player="beto", name="Roberto")
    assert 'name="player_2" value="Roberto"' in client.get("/").text


def test_the_form_gets_no_names_from_a_sheet_that_the_device_has_no_key_of(client, new_client, sheet):
    stranger = new_client()
    Sheet.new(stranger, player_1="Zoe", player_2="Yan")
    stranger.cookies["table"] = urlsafe_base64_encode(
        b'{"sheet": "%d"}' % models.Sheet.objects.earliest("pk").pk
    )
    assert "Beto" not in stranger.get("/").text
