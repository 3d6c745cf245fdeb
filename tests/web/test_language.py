import html
import re

import pytest


def language_of(response):
    return re.search(r'<html lang="(\w+)"', response.text)[1]


def switch(client, response):
    link = re.search(r'class="language" href="([^"]+)"', response.text)[1]
    return client.get(html.unescape(link), follow=True)


@pytest.mark.parametrize(
    ("accepted", "shown"),
    [("en-US,en;q=0.9", "en"), ("fr-CA", "fr"), ("de,en;q=0.5", "en"), ("it", "fr"), ("", "fr")],
)
def test_a_sheet_is_in_each_readers_language(sheet, new_client, accepted, shown):
    assert language_of(new_client(accepted).get(sheet.path)) == shown


@pytest.mark.parametrize("route", ["", "?hands=all", "share/", "settings/", "hands/1/"])
def test_the_switch_keeps_the_place_and_is_remembered(sheet, client, route):
    sheet.save()
    switched = switch(client, sheet.get(route))
    assert switched.redirect_chain[-1][0] == sheet.path + route
    assert language_of(switched) == language_of(client.get("/")) == "fr"


@pytest.mark.parametrize(
    ("english", "french"), [("/en/rules/", "/fr/regles/"), ("/en/primiera/?sides=3", "/fr/primiera/?sides=3")]
)
def test_pages_with_a_language_switch_to_their_translation(client, english, french):
    there = switch(client, client.get(english))
    assert there.redirect_chain[-1][0] == french
    assert switch(client, there).redirect_chain[-1][0] == english


def test_the_switch_on_a_refused_post_leads_to_the_sheet(sheet, client):
    assert switch(client, sheet.save(cards_2=1)).redirect_chain[-1][0] == sheet.path


@pytest.mark.parametrize(
    "place", ["https://example.org/", "//example.org/", "/\\example.org", "/\r\nX: y", "home"]
)
def test_the_switch_never_leaves_the_site(client, place):
    assert client.get("/language/fr/", {"next": place})["Location"] == "/"
