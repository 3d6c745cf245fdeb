"""What was left unsent goes from any page, and a page that Back restores is brought up to date."""

from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from tests.browser.touch import switch_language
from tests.support.hands import sweep

BACK_FORWARD_CACHE = True


def go_back(phone):
    """Playwright waits for a load that a restored page does not have, and loses sight of its elements."""
    phone.page.evaluate("history.back()")


def until(phone, condition):
    """Asked through a session of its own, which outlives the restoring of a page."""
    devtools = phone.context.new_cdp_session(phone.page)
    for _ in range(300):
        with suppress(Error):  # Between two pages.
            if devtools.send("Runtime.evaluate", {"expression": condition})["result"].get("value") is True:
                return
        phone.page.wait_for_timeout(50)
    raise AssertionError(f"never true: {condition}")


@pytest.mark.parametrize("place", ["home", "another game"])
def test_a_hand_is_sent_from_any_page(phone, sheet, new_sheet, place):
    phone.leave_unsent(1)
    other = new_sheet()
    phone.context.clear_cookies(name="csrftoken")
    assert sheet.points() == []
    phone.open("/" if place == "home" else other)
    phone.all_sent()
    assert (sheet.points(), other.points()) == ([[4, 0]], [])
    if place == "home":
        expect(phone(".recent")).to_contain_text("Anna 4–0 Beto")
        expect(phone(".carry-on")).to_have_text("Carry on · hand 2")
        expect(phone(".recent mark")).to_be_hidden()


def test_a_dead_link_is_tried_no_more_and_its_hand_is_kept(phone, sheet):
    phone.leave_unsent(1)
    new = sheet.post("links/", link="scoring").headers["Location"].partition("share/")[0]
    phone.open("/en/rules/")
    phone.until("!Object.keys(localStorage).some((name) => name.includes(':path:'))")
    assert len(phone.outbox()) == 1
    phone.open(new).shows(4, 0)


@pytest.mark.parametrize("service_workers", ["block", "allow"])
def test_a_second_tap_on_start_asks_for_the_same_sheet(new_phone, service_workers):
    phone = new_phone("/", service_workers=service_workers)
    phone.until(f"!!navigator.serviceWorker.controller === {str(service_workers == 'allow').lower()}")
    posts = []
    phone.page.on("request", lambda request: request.method == "POST" and posts.append(request.post_data))
    phone("#start").evaluate("(start) => { start.click(); setTimeout(() => start.click(), 5); }")
    phone.shows(0, 0)
    assert len(set(posts)) == 1
    assert "request_id=&" not in posts[0]
    expect(phone.open("/")(".recent")).to_have_count(1)


def test_home_lists_the_new_game_after_back_and_starts_another(new_phone):
    phone = new_phone("/")
    phone("[name=player_1]").fill("Anna")
    phone.page.evaluate("window.restored = true")
    phone.tap("#start")
    phone.shows(0, 0)
    first = phone.path
    go_back(phone)
    until(phone, f"window.restored && document.querySelector('.carry-on')?.pathname === '{first}'")
    until(phone, "document.querySelector('[name=player_1]').value === 'Anna'")
    until(phone, "document.querySelector('#start').click() ?? true")
    until(phone, f"location.pathname.startsWith('/s/') && location.pathname !== '{first}'")


def test_a_restored_page_takes_the_language_chosen_since(new_phone, sheet):
    phone = new_phone(sheet.play(sweep(1)))
    phone.press("Rules")
    phone.press("All the rules")
    switch_language(phone, "fr")
    phone.says("Les règles de la Scopa")
    phone.page.evaluate("history.go(-2)")
    until(phone, f"location.pathname === '{sheet.path}' && document.documentElement.lang === 'fr'")


def test_home_adds_up_hands_that_were_all_saved_with_no_signal(phone):
    phone.context.route("**/hands/", lambda route: route.abort())
    phone.sweep(1)
    phone.pick_all(cards=1, denari=1, settebello=1, primiera=2)
    phone.save()
    expect(phone.open("/")(".recent")).to_contain_text("Anna 7–1 Beto")
    expect(phone(".carry-on")).to_have_text("Carry on · hand 3")
