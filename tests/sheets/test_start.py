import base64
from datetime import timedelta

import pytest
from django.utils import timezone

from scoring import models
from tests.support.hands import sweep
from tests.support.sheets import Sheet, refusal, words


def test_no_field_is_needed(client):
    export = Sheet.at(client, client.post("/new/")).export()
    assert (export["target"], export["winner"], export["hands"]) == (11, None, [])
    assert export["sides"] == [{"players": [""], "total": 0}] * 2


@pytest.mark.parametrize(
    ("table", "sides"),
    [
        ("3", ["A", "B", "C"]),
        ("6", ["A", "B", "C", "D", "E", "F"]),
        ("2v2", ["AC", "BD"]),
        ("3v3", ["ACE", "BDF"]),
        ("2v2v2", ["AD", "BE", "CF"]),
    ],
)
def test_seats_alternate_between_sides(client, table, sides):
    sheet = Sheet.new(
        client, table=table, **{f"player_{seat}": name for seat, name in enumerate("ABCDEF", 1)}
    )
    assert ["".join(side["players"]) for side in sheet.export()["sides"]] == sides


@pytest.mark.parametrize(
    ("fields", "target"),
    [({"target": "21"}, 21), ({"target": " ２００ "}, 200), ({"target": "other", "other_target": "16"}, 16)],
)
def test_targets(client, fields, target):
    assert Sheet.new(client, **fields).export()["target"] == target


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"target": "0"}, "“0” is too small"),
        ({"target": "201"}, "“201” is too large"),
        ({"target": "other"}, "Enter the target"),
        ({"table": "7"}, "“7” is not one of the choices"),
        ({"deck": "52"}, "“52” is not one of the choices"),
        ({"player_2": "x" * 41}, "This name has 41 characters"),
        ({"napola": "on", "deck": "36"}, "A Napola needs the two of coins"),
    ],
)
def test_a_bad_set_up_is_named_and_the_rest_is_kept(client, fields, message):
    response = client.post("/new/", {"player_1": "Anna", **fields})
    assert refusal(response) == (422, "invalid")
    assert message in words(response)
    assert 'value="Anna"' in response.text
    assert not models.Sheet.objects.exists()


def test_keys_are_128_bits_and_all_differ(client):
    keys = [each.key for sheet in (Sheet.new(client), Sheet.new(client)) for each in (sheet, sheet.viewer())]
    assert len(set(keys)) == 4
    assert {len(base64.urlsafe_b64decode(key + "==")) for key in keys} == {16}


def test_the_home_page_lists_this_devices_series_the_last_opened_first(client, new_client):
    Sheet.new(client, player_1="Unfinished")
    Sheet.new(client, player_1="Finished", target=1).play(sweep(1))
    Sheet.new(new_client(), player_1="Stranger")
    home = words(client.get("/"))
    assert home.index("Finished 1–0") < home.index("Unfinished 0–0")
    assert "Stranger" not in home


def test_the_device_remembers_the_last_table(client):
    Sheet.new(client, table="3", player_3="Zoé", target=21, re_bello="on")
    home = client.get("/").text
    for remembered in (
        'value="Zoé"',
        'data-seats="3" data-sides="3" checked',
        'value="21" checked',
        '"re_bello" value="on" checked',
    ):
        assert remembered in home
    assert "Or start a plain game" in home


@pytest.mark.parametrize("cookie", ["sheets", "table", "suits", "django_language"])
@pytest.mark.parametrize("value", ["", "%%%", "W10", "bnVsbA", "x" * 3000])
def test_a_damaged_cookie_is_ignored(client, cookie, value):
    client.cookies[cookie] = value
    assert "Start the game" in words(client.get("/"))


def test_sheets_an_hour_are_limited_for_each_address(new_client, settings):
    settings.SHEETS_PER_HOUR = 2
    club, elsewhere = new_client(REMOTE_ADDR="192.0.2.1"), new_client(REMOTE_ADDR="192.0.2.2")
    sheet, _ = Sheet.new(club), Sheet.new(club)
    refused = club.post("/new/")
    assert refusal(refused) == (429, "too-many-sheets")
    assert "Too many sheets" in words(refused) and refused["Retry-After"]
    assert sheet.save().status_code == elsewhere.post("/new/").status_code == 303
    models.Creation.objects.update(at=timezone.now() - timedelta(minutes=61))
    assert club.post("/new/").status_code == 303


def test_one_ipv6_network_is_one_client(new_client, settings):
    settings.SHEETS_PER_HOUR = 1
    addresses = ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1")
    assert [new_client(REMOTE_ADDR=each).post("/new/").status_code for each in addresses] == [303, 429, 303]


def test_a_whole_club_behind_one_address_is_served(client):
    """Forty tables, each starting a game and two rematches within the hour."""
    for _ in range(40):
        Sheet.new(client).rematch().rematch()
    assert models.Sheet.objects.count() == 120
