from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from scoring import models
from tests.support.sheets import Sheet, refusal, told, words

ASKED = {"request_id": "one", "player_1": "Anna", "player_2": "Beto"}
AS_A_SCRIPT = {"HX-Request": "true", "HX-Trigger": "outbox"}


@pytest.fixture
def phone(client):
    client.get("/")
    return client


def test_the_same_request_gives_the_same_sheet_and_counts_once(phone, settings):
    settings.SHEETS_PER_HOUR = 1
    sheet = Sheet.new(phone, **ASKED)
    assert Sheet.new(phone, **ASKED).path == sheet.path
    made = told(phone.post("/new/", ASKED, headers=AS_A_SCRIPT))["made"]
    assert made == {"id": models.Sheet.objects.get().uid.hex, "path": sheet.path}


def test_another_id_field_or_device_gives_another_sheet(phone, new_client):
    (other := new_client()).get("/")
    changes = [{}, {"request_id": "two"}, {"target": 21}, {"first_dealer": 2}, {"napola": "on"}]
    sheets = [Sheet.new(phone, **ASKED | change) for change in changes] + [Sheet.new(other, **ASKED)]
    assert len({sheet.path for sheet in sheets}) == 6


@pytest.mark.parametrize("route", ["delete/", "links/"])
def test_a_request_dies_with_its_first_key(phone, route):
    Sheet.new(phone, **ASKED).do(route, link="scoring")
    call_command("prune", "--days=1")
    for headers in ({}, AS_A_SCRIPT):
        assert refusal(phone.post("/new/", ASKED, headers=headers)) == (404, "no-sheet")
    assert models.Sheet.objects.count() == 1


def test_a_refused_request_can_be_sent_again(phone, settings):
    settings.SHEETS_PER_HOUR = 1
    Sheet.new(phone)
    assert told(phone.post("/new/", ASKED, headers=AS_A_SCRIPT))["refusal"]["cause"] == "too-many-sheets"
    settings.SHEETS_PER_HOUR = 2
    assert Sheet.new(phone, **ASKED).totals() == [0, 0]


def test_pruning_forgets_old_requests_and_their_sheets_are_still_found(phone):
    sheet = Sheet.new(phone, **ASKED)
    models.Start.objects.update(at=timezone.now() - timedelta(days=366))
    call_command("prune", "--days=1")
    assert not models.Start.objects.exists()
    assert Sheet.new(phone, **ASKED).path == sheet.path


def test_too_long_an_id_is_refused_in_words(phone):
    response = phone.post("/new/", {"request_id": "x" * 65})
    assert refusal(response) == (422, "invalid")
    assert "“request_id” cannot be read" in words(response)


@pytest.mark.parametrize(("headers", "given"), [(AS_A_SCRIPT, True), ({}, False)])
def test_only_our_scripts_get_a_new_cookie_from_a_csrf_refusal(new_client, headers, given):
    response = new_client(enforce_csrf_checks=True).post("/new/", ASKED, headers=headers)
    assert (refusal(response), "csrftoken" in response.cookies) == ((403, "csrf"), given)


def test_the_page_for_an_unsent_game_stores_nothing(client):
    statuses = [client.get(f"/local/{sides}/").status_code for sides in range(1, 8)]
    assert statuses == [404, 200, 200, 200, 200, 200, 404]
    assert not models.Sheet.objects.exists()
