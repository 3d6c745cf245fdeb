import html
import re
from itertools import permutations

import pytest

from tests.support.sheets import Sheet

RULES = {"fr": "/fr/regles/", "en": "/en/rules/", "it": "/it/regole/"}


def language_of(response):
    return re.search(r'<html lang="(\w+)"', response.text)[1]


def switch(client, response, code):
    link = re.search(rf'class="language" href="(/language/{code}/[^"]+)"', response.text)[1]
    return client.get(html.unescape(link), follow=True)


@pytest.mark.parametrize(
    ("accepted", "shown"),
    [
        ("en-US,en;q=0.9", "en"),
        ("fr-CA", "fr"),
        ("de,en;q=0.5", "en"),
        ("it-IT", "it"),
        ("de", "fr"),
        ("", "fr"),
    ],
)
def test_a_sheet_is_in_each_readers_language(sheet, new_client, accepted, shown):
    assert language_of(new_client(accepted).get(sheet.path)) == shown


@pytest.mark.parametrize("code", ["fr", "it"])
@pytest.mark.parametrize("route", ["", "?hands=all", "share/", "settings/", "hands/1/", "series/?page=2"])
def test_the_switch_keeps_the_place_and_is_remembered(sheet, client, route, code):
    sheet.save()
    switched = switch(client, sheet.get(route), code)
    assert switched.redirect_chain[-1][0] == sheet.path + route
    assert language_of(switched) == language_of(client.get("/")) == code


@pytest.mark.parametrize(("source", "target"), list(permutations(RULES, 2)))
def test_pages_with_a_language_switch_to_their_translation(client, source, target):
    for places in (RULES, {code: f"/{code}/primiera/?sides=3" for code in RULES}):
        there = switch(client, client.get(places[source]), target)
        assert (there.redirect_chain[-1][0], language_of(there)) == (places[target], target)


@pytest.mark.parametrize("code", ["fr", "it"])
def test_the_switch_on_a_refused_post_leads_to_the_sheet(sheet, client, code):
    assert switch(client, sheet.save(cards_2=1), code).redirect_chain[-1][0] == sheet.path


def test_italian_starts_with_italian_suits_until_the_reader_chooses(sheet, new_client):
    client = new_client("it")
    assert 'lang="it" data-suits="italian"' in Sheet(client, sheet.path).get().text
    assert 'lang="en" data-suits="french"' in client.get("/en/rules/").text
    client.get("/suits/french/")
    assert 'lang="it" data-suits="french"' in client.get("/it/regole/").text


@pytest.mark.parametrize(
    "place", ["https://example.org/", "//example.org/", "/\\example.org", "/\r\nX: y", "home"]
)
def test_the_switch_never_leaves_the_site(client, place):
    assert client.get("/language/fr/", {"next": place})["Location"] == "/"
