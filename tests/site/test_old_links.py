"""What becomes of a link once it is replaced, or its sheet deleted."""

import re

import pytest

from tests.support.hands import REFERENCE
from tests.support.sheets import Sheet, refusal, told


def replace_unheard(sheet, times):
    """The device keeps the cookies that it had before: every answer is lost."""
    sheet.get()
    cookie = sheet.client.cookies["sheets"].value
    for _ in range(times):
        answer = sheet.post("links/", link="scoring")
        sheet = Sheet(sheet.client, answer["Location"].partition("share/")[0])
    sheet.client.cookies["sheets"] = cookie
    return sheet


def leads_to(response):
    return re.findall(r'http-equiv="refresh" content="0; url=([^"]+)"', response.text)


def delete_form(sheet):
    return {"sheet": re.search(r'name="sheet" value="(\w+)"', sheet.get("settings/").text)[1]}


@pytest.mark.parametrize("times", [1, 3])
def test_the_device_that_replaced_a_link_is_led_on(sheet, client, times, django_assert_num_queries):
    new = replace_unheard(sheet, times)
    assert f'href="{new.path}"' in client.get("/").text
    assert client.get("/resume/")["Location"] == new.path
    for route in ("", "?hands=all", "settings/"):
        page = sheet.get(route)
        assert (refusal(page), leads_to(page)) == ((404, "no-sheet"), [new.path + route])
    with django_assert_num_queries(2):
        live = sheet.ask("live")
    for answer in (live, sheet.ask("hands/", number=1, **REFERENCE)):
        assert (refusal(answer), told(answer)["moved"]) == ((404, "no-sheet"), new.path)


def test_a_form_posted_to_the_old_link_stops_to_say_so(sheet):
    new = replace_unheard(sheet, 1)
    page = sheet.save()
    assert (refusal(page), leads_to(page), new.points()) == ((404, "no-sheet"), [], [])
    assert f'href="{new.path}"' in page.text


def test_no_other_device_is_led_on(sheet, new_client):
    other = Sheet(new_client(), sheet.path)
    other.get()
    new = replace_unheard(sheet, 2)
    for answer in (other.get(), other.ask("live"), other.client.get("/"), other.client.get("/resume/")):
        assert new.key not in f"{answer.headers}{answer.text}"


def test_deleting_twice_ends_at_home(sheet):
    form = delete_form(sheet)
    assert [sheet.do("delete/", **form)["Location"] for _ in range(2)] == ["/?deleted"] * 2
    assert refusal(sheet.post("delete/")) == refusal(sheet.post("delete/", sheet="?")) == (404, "no-sheet")


def test_a_shut_out_scorer_is_not_told_that_the_sheet_was_deleted(sheet, new_client):
    other = Sheet(new_client(), sheet.path)
    form = delete_form(other)
    new = replace_unheard(sheet, 1)
    assert refusal(other.post("delete/", **form)) == (404, "no-sheet")
    assert new.totals() == [0, 0]


def test_the_cookies_forget_a_deleted_series_and_nothing_else(sheet, client):
    kept = Sheet.new(client)
    sheet.play(REFERENCE).rematch().get()
    sheet.get("hands/1/")
    sheet.do("delete/", series="on")
    assert client.cookies["sheets"].value == f"{kept.key}.{kept.series().key}"
    assert client.cookies["place"].value == ""
