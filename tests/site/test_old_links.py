"""What becomes of a link once it is replaced, or its sheet deleted."""

import re

import pytest

from tests.support.hands import REFERENCE
from tests.support.sheets import Sheet, refusal, told


def replace_unheard(sheet, times):
    """The device never opens the new link, as when every answer is lost."""
    for _ in range(times):
        answer = sheet.post("links/", link="scoring")
        sheet = Sheet(sheet.client, answer["Location"].partition("share/")[0])
    return sheet


def leads_to(response):
    return re.findall(r'http-equiv="refresh" content="0; url=([^"]+)"', response.text)


@pytest.mark.parametrize("times", [1, 3])
def test_the_device_that_replaced_a_link_is_led_on(sheet, client, times):
    new = replace_unheard(sheet, times)
    assert f'href="{new.path}"' in client.get("/").text
    assert client.get("/resume/")["Location"] == new.path
    for route in ("", "?hands=all", "settings/"):
        page = sheet.get(route)
        assert (refusal(page), leads_to(page)) == ((404, "no-sheet"), [new.path + route])
    for answer in (sheet.ask("live"), sheet.ask("hands/", number=1, **REFERENCE)):
        assert (refusal(answer), told(answer)["moved"]) == ((404, "no-sheet"), new.path)


def test_a_form_posted_to_the_old_link_stops_to_say_so(sheet):
    new = replace_unheard(sheet, 1)
    page = sheet.save()
    assert (refusal(page), leads_to(page), new.points()) == ((404, "no-sheet"), [], [])
    assert f'href="{new.path}"' in page.text


def test_no_other_device_is_led_on(sheet, new_client):
    other = sheet.held_by(new_client())
    other.get()
    new = replace_unheard(sheet, 2)
    for answer in (other.get(), other.ask("live"), other.client.get("/"), other.client.get("/resume/")):
        assert new.key not in f"{answer.headers}{answer.text}"


def test_a_shut_out_scorer_is_not_told_that_the_sheet_was_deleted(sheet, new_client):
    other = sheet.held_by(new_client())
    new = replace_unheard(sheet, 1)
    assert refusal(other.post("delete/")) == (404, "no-sheet")
    assert new.totals() == [0, 0]


def test_the_way_back_forgets_a_deleted_series_and_nothing_else(sheet, client):
    kept = Sheet.new(client)
    sheet.play(REFERENCE).rematch().get()
    sheet.get("hands/1/")
    sheet.do("delete/", series="on")
    assert client.get("/resume/")["Location"] == kept.path
