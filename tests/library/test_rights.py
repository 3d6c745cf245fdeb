"""What each link opens on a second device. Routes come from the URL patterns, so a new one is tried too."""

import re

import pytest
from django.db import transaction
from django.urls import get_resolver

from scoring import models
from tests.support.hands import sweep
from tests.support.sheets import Sheet, refusal

OF_THE_SERIES = re.compile(r"series.*|games/.*|links/|delete/|restore/|erase/|move/")
FIELDS = {"link": "scoring", "title": "Mine", "player": "anna", "name": "Zoe", "player_1": "Zoe"}


def routes(prefix, **values):
    """What follows the key in every route that starts with `prefix`."""
    resolver, start = get_resolver(), f"{prefix}/%(key)s/"
    entries = (
        each for name, found in resolver.reverse_dict.lists() if isinstance(name, str) for each in found
    )
    forms = [form for possibilities, *_ in entries for form in possibilities if form[0].startswith(start)]
    assert forms
    return {text.removeprefix(start) % (dict.fromkeys(names, 1) | values) for text, names in forms}


def stored():
    tables = (models.Series, models.Sheet, models.Hand, models.Tap)
    return [list(table.objects.order_by("pk").values()) for table in tables]


def every_answer(link, **values):
    """Each route's answer to a GET and to a POST, and whether it changed anything, which is then undone."""
    before = stored()
    for route in sorted(routes(link.path.split("/")[1], **values)):
        for method in ("GET", "POST"):
            with transaction.atomic():
                response = link.get(route) if method == "GET" else link.post(route, **FIELDS)
                yield route, response, stored() != before
                transaction.set_rollback(True)


def shown(response):
    body = b"".join(response.streaming_content).decode() if response.streaming else response.text
    return body + str(response.headers) + str(response.cookies)


def keys_of(*links):
    rows = [*models.Sheet.objects.opened_by([link.key for link in links]), *models.Series.objects.all()]
    return [key for row in rows for key in (row.scoring_key, row.viewing_key)]


@pytest.fixture
def games(clock, client):
    """An earlier evening, the game that is handed on, its rematch, and another table."""
    earlier = Sheet.new(client).won()
    earlier.do("series/options/", title="Secret club")
    clock.wait(days=7)
    given = earlier.rematch().won()
    return earlier, given, given.rematch().play(sweep(1)), given.line_up("Chloé", "Dario").play(sweep(2))


@pytest.mark.parametrize("can_score", [True, False])
def test_a_guest_reaches_nothing_else_of_the_series_on_any_route(games, new_client, can_score):
    earlier, given, rematch, other = games
    guest = Sheet(new_client(), given.path) if can_score else given.viewer(new_client())
    secrets = [
        *keys_of(earlier, other),
        "Chloé",
        "Secret club",
        *([] if can_score else [given.key, rematch.key]),
    ]
    uid = models.Sheet.objects.get(scoring_key=earlier.key).uid.hex
    assert (rematch if can_score else rematch.viewer()).path in guest.get().text
    pages = [guest.client.get(path) for path in ("/", "/games/", "/resume/")]
    for route, response, changed in every_answer(guest, sheet=uid):
        pages.append(response)
        assert can_score or not changed, route
        if OF_THE_SERIES.fullmatch(route):
            assert not changed and response.status_code in (403, 405), route
    assert (rematch if can_score else rematch.viewer()).key in pages[0].text
    for text in map(shown, pages):
        assert [secret for secret in secrets if secret in text] == []
    assert refusal(guest.get("series/")) == (403, "forbidden")


def test_a_guest_renames_in_its_own_game_alone(games, new_client):
    guest = Sheet(new_client(), games[1].path)
    assert "every_game" not in guest.get("settings/").text and "every_game" in games[1].get("settings/").text
    assert refusal(guest.post("settings/", player_1="Zoe", every_game="on")) == (403, "forbidden")
    guest.do("settings/", player_1="Zoe")
    assert games[0].export()["sides"][0]["players"] == ["Anna"]


@pytest.mark.parametrize("holder", ["viewer", "owner"])
def test_a_viewing_link_changes_nothing_and_gives_no_scoring_key_on_any_device(games, new_client, holder):
    given = games[1]
    phone = given.client if holder == "owner" else new_client()
    series = given.viewer().series(phone)
    series.get()
    scoring = [game.key for game in games] + [given.series().key]
    assert "Chloé" in given.viewer(phone).get("series/").text
    for link in (given.viewer(phone), series):
        for route, response, changed in every_answer(link):
            text = shown(response)
            assert not changed and not [key for key in scoring if key in text], route


def test_the_series_viewing_link_and_a_games_scoring_link_do_not_add_up(games, new_client):
    earlier, given, _, other = games
    guest = Sheet(new_client(), given.path)
    given.viewer().series(guest.client).get()
    guest.get()
    scoring = [earlier.key, other.key, given.series().key]
    for route, response, changed in every_answer(guest):
        text = shown(response)
        assert not (changed and OF_THE_SERIES.fullmatch(route)) and not [
            key for key in scoring if key in text
        ]
    assert guest.get("series.json").json()["title"] == "Secret club"


def test_the_series_own_link_gives_a_second_device_everything(games, new_client):
    partner = Sheet(new_client(), games[1].path)
    games[1].series(partner.client).get(), partner.get()
    changes = {route for route, _, changed in every_answer(partner) if changed}
    assert changes >= {"series/options/", "series/names/", "games/", "links/", "delete/"}


def test_a_viewing_link_follows_the_rematches_of_its_evening_alone(clock, sheet, viewer):
    tonight = sheet.won().rematch().won().rematch().won()
    clock.wait(days=1)
    tomorrow = tonight.rematch()
    for page in (viewer.get(), viewer.get("board/"), viewer.client.get("/")):
        assert tonight.viewer().path in page.text and tomorrow.viewer().key not in page.text
    assert tomorrow.viewer().key not in tonight.viewer(viewer.client).get().text


def test_a_guest_that_undoes_a_game_is_not_given_the_one_before(sheet, new_client):
    stranger = Sheet(new_client(), sheet.won().rematch().path)
    assert stranger.do("undo/")["Location"].startswith("/?deleted")
    guest = Sheet(new_client(), sheet.path)
    guest.get()
    assert guest.rematch().do("undo/")["Location"] == sheet.path


def test_replacing_one_games_link_shuts_out_its_guest_and_nobody_else(games, new_client):
    earlier, given, rematch, other = games
    guest, partner = Sheet(new_client(), given.path), given.series(new_client())
    guest.get(), partner.get()
    new = Sheet.at(given.client, given.post("links/", link="scoring", only="game"))
    for old in (guest, Sheet(guest.client, rematch.path)):
        assert refusal(answer := old.get()) == (404, "no-sheet") and new.key not in answer.text
    assert [Sheet(partner.client, each.path).get().status_code for each in (earlier, other, partner)] == [
        200
    ] * 3
    assert new.key in partner.get().text and new.key in Sheet(partner.client, given.path).get().text
    earlier_guest = Sheet(new_client(), earlier.path)
    secrets = keys_of(new, Sheet(new.client, f"/s/{new.key}/").rematch())
    for route, response, _ in every_answer(earlier_guest):
        assert not [key for key in secrets if key in shown(response)], route


def test_a_page_from_before_one_games_new_link_still_replaces_the_whole_series(games):
    earlier, given, *_ = games
    given.do("links/", link="scoring", only="game")
    first, again = (given.do("links/", link="scoring")["Location"] for _ in range(2))
    assert first == again and refusal(earlier.get()) == (404, "no-sheet")


def test_a_guests_scoreboard_does_not_lead_to_an_old_viewing_link(games, new_client):
    models.Sheet.objects.update(wide_viewing=True)
    assert games[2].viewer().key not in Sheet(new_client(), games[1].path).get("board/").text


def test_a_link_from_format_4_keeps_its_reach_until_it_is_replaced(games, new_client):
    models.Sheet.objects.update(wide_scoring=True, wide_viewing=True)
    given = games[1]
    old_viewer, phone = given.viewer(new_client()), Sheet(new_client(), given.path)
    assert "Chloé" in old_viewer.get("series/").text
    key = Sheet.at(phone.client, phone.post("links/", link="scoring")).key
    owner, guest = (Sheet(each, f"/s/{key}/") for each in (phone.client, new_client()))
    assert (owner.get("series/").status_code, guest.get("series/").status_code) == (200, 403)
    assert old_viewer.get("series/").status_code == 200
    assert not [route for route, response, _ in every_answer(guest) if old_viewer.key in shown(response)]
    owner.do("links/", link="viewing")
    assert owner.viewer(new_client()).get("series/").status_code == 403


@pytest.mark.parametrize("visits", [1, 2])
def test_a_guest_with_a_new_link_finds_only_the_game_that_it_had_scored(games, new_client, visits):
    earlier, given, rematch, _ = games
    ids, guest = [game.state()["id"] for game in (earlier, given)], new_client()
    for _ in range(visits):
        guest.get(earlier.viewer().path), guest.get(given.path)
    new = Sheet(guest, f"/s/{Sheet.at(rematch.client, rematch.post('links/', link='scoring')).key}/")
    assert [new.get(f"games/{each}/").status_code for each in ids] == [403, 303]
