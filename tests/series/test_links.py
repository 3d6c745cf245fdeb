"""A series' own two links."""

import re

import pytest

from scoring import models
from tests.support.sheets import Sheet, refusal, words


def listed(client):
    return re.findall(r'data-path="([^"]+)"', client.get("/").text)


def test_the_other_phone_keeps_the_series_when_the_game_that_it_scanned_is_undone(sheet, new_client):
    rematch, other = sheet.won().rematch(), new_client()
    link = rematch.series(other)
    link.get()
    rematch.do("undo/")
    assert listed(other) == [sheet.path]
    assert "Play again" in words(link.get())
    assert other.get("/resume/")["Location"] == sheet.path


def test_a_released_cookie_gains_the_series_key_on_the_home_page(sheet, new_client):
    rematch, other = sheet.won().rematch(), new_client()
    models.Sheet.objects.update(wide_scoring=True)
    other.cookies["sheets"] = rematch.key
    assert listed(other) == [rematch.path]
    rematch.do("undo/")
    assert listed(other) == [sheet.path]


def test_a_viewer_is_given_only_viewing_keys(sheet, viewer):
    own = sheet.viewer().series(viewer.client)
    assert own.key != sheet.series().key
    for page in (own.get(), own.get("board/"), viewer.get("series/"), viewer.client.get("/")):
        assert sheet.key not in page.text and sheet.series().key not in page.text
        assert page["Cache-Control"].startswith(("no-store", "private"))


@pytest.mark.parametrize("link", ["scoring", "viewing"])
def test_it_is_replaced_with_the_sheets_link(sheet, new_client, link):
    stranger = new_client()
    own = {"scoring": sheet.series(stranger), "viewing": sheet.viewer().series(stranger)}
    own[link].get()
    sheet.do("links/", link=link)
    for kind, series in own.items():
        assert {series.get(route).status_code for route in ("", "board/", "board/live")} == {
            404 if kind == link else 200
        }
    assert refusal(own[link].get("events")) == (404, "no-sheet")


def test_the_phone_that_replaced_it_is_led_to_the_new_one(client, sheet):
    client.cookies["csrftoken"] = "c" * 32
    old = sheet.series()
    new = Sheet(client, sheet.do("links/", link="scoring")["Location"].partition("share/")[0])
    assert f"url={new.series().path}" in old.get().text


def test_it_goes_with_its_last_game(sheet):
    own = sheet.series()
    rematch = sheet.rematch()
    sheet.do("delete/")
    assert own.get().status_code == 200
    rematch.do("undo/")
    assert refusal(own.get()) == (404, "no-sheet")


def test_its_key_opens_no_sheet_and_survives_a_chats_full_stop(client, sheet):
    own = sheet.series()
    assert client.get(f"/s/{own.key}/").status_code == client.get(f"/series/{sheet.key}/").status_code == 404
    assert client.get(f"{own.path}).")["Location"] == own.path
