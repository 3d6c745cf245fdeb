"""Where the page's script does not run, the plain forms take over."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.phone import Phone
from tests.support.hands import REFERENCE

MODULE = "**/js/pages/*.js"


def without_has(phone):
    """A browser drops every rule with a selector that it does not know."""

    def unknown(route):
        response = route.fetch()
        route.fulfill(response=response, body=response.text().replace(":has(", ":unknown("))

    phone.context.route(re.compile(r"\.(css|js)$"), unknown)


TROUBLES = {
    "no :has()": without_has,
    "no inert": lambda phone: phone.context.add_init_script("delete HTMLElement.prototype.inert"),
    "a lost script": lambda phone: phone.context.route(MODULE, lambda route: route.abort()),
    "an unreadable script": lambda phone: phone.context.route(
        MODULE, lambda route: route.fulfill(body="a ?! b", content_type="text/javascript")
    ),
    "no htmx": lambda phone: phone.context.route("**/htmx*.js", lambda route: route.abort()),
}


@pytest.fixture
def troubled(browser, server):
    """Not one of `new_phone`, since its script is meant to fail."""
    phone = Phone(browser, server.url)
    yield phone
    phone.context.unroute_all(behavior="ignoreErrors")  # The last page may still be loading.
    phone.context.close()


@pytest.mark.parametrize("trouble", TROUBLES.values(), ids=TROUBLES)
def test_a_hand_is_saved_on_the_plain_form(troubled, sheet, trouble):
    trouble(troubled)
    troubled.open(sheet)("[name=cards_1]").fill("23")
    expect(troubled("button[type=button]:visible")).to_have_count(0)
    troubled.pick_all(denari=1, settebello=1, primiera=2)
    troubled.press("Save the hand")
    troubled.shows(3, 1)


def test_a_game_is_started_and_shared_without_has(troubled):
    without_has(troubled)
    troubled.open("/").pick("table", 3)
    expect(troubled("[for=player-3]")).to_have_text("Player 3", use_inner_text=True)
    troubled("#player-3").fill("Carla")
    troubled("#player-6").fill("Nobody")
    troubled.tap("#start")
    troubled.shows(0, 0, 0)
    troubled.says("Carla")
    troubled.open(troubled.path + "share/")
    expect(troubled(".handout .text:visible")).to_have_count(4)
    expect(troubled(".sharing :is(button, [type=radio]):visible")).to_have_count(0)


def test_typing_in_a_filled_box_of_the_plain_form_replaces_its_count(troubled, sheet):
    without_has(troubled)
    troubled.open(sheet.play(REFERENCE).path + "hands/1/").tap("[name=cards_1]")
    troubled.page.keyboard.type("24")
    expect(troubled("[name=cards_1]")).to_have_value("24")
