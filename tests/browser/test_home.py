"""Playing on from the home page, with a signal and without."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.hands import sweep
from tests.support.sheets import Http, Sheet

COUNT_IN = "Count it with the games of “Anna and Beto”"


@pytest.fixture(scope="module")
def server(launch_for_all):
    return launch_for_all("--workers", "1", MARQUOIR_SHEETS_PER_HOUR="0")


@pytest.fixture
def won(sheet):
    return sheet.play(sweep(1, 7))


@pytest.fixture
def installed(new_phone, won, server):
    phone = new_phone(won.series(), service_workers="allow").open(won)
    phone.keeps_every_page()
    home = "caches.match('/', { ignoreVary: true }).then((found) => found?.text())"
    phone.until(f"{home}.then((html) => html?.includes('{won.path}'))")
    phone.until(f"caches.match('{won.path}', {{ ignoreVary: true }}).then((found) => !!found)")
    yield phone
    if server.process.poll() is not None:
        server.start()


def type_names(phone, *names):
    phone.open("/").press("New game")
    for seat, name in enumerate(names, 1):
        phone(f"#player-{seat}").fill(name)


def arrives(phone, server, *, beside):
    """The sheet that the phone ends on, once everything is sent."""
    phone.page.wait_for_url(re.compile(rf"/s/(?!{beside.key})[\w-]{{22}}/$"))
    phone.all_sent()
    return Sheet(Http(server.url), phone.path)


def shares_a_series(one, other):
    return len({sheet.state()["series"] for sheet in (one, other)}) == 1


@pytest.mark.parametrize("options", [{"java_script_enabled": False}, {"service_workers": "allow"}])
def test_play_again_is_one_tap(new_phone, won, options):
    phone = new_phone(won, **options).open("/")
    expect(phone("#start")).to_be_hidden()
    phone.press("Play again")
    phone.shows(0, 0)
    assert phone.path == won.rematch().path


@pytest.mark.parametrize("counted", [True, False])
def test_known_names_are_counted_in_or_start_apart(new_phone, won, server, counted):
    phone = new_phone(won.series())
    type_names(phone, " BETO ", "Ann")
    expect(phone("#count-in")).to_be_hidden()
    phone("#player-2").fill("anna")
    phone.says(COUNT_IN)
    phone.pick("table", 3)
    expect(phone("#count-in")).to_be_hidden()
    phone.pick("table", 2)
    if not counted:
        phone.tap("#count-in")
    phone.press("Start the game")
    assert shares_a_series(arrives(phone, server, beside=won), won) == counted


def test_play_again_with_no_signal(installed, won, server):
    server.kill()
    installed.open("/").press("Play again")
    installed("#board").wait_for()
    installed.sweep(2)
    installed.open("/")
    expect(installed(".recent mark")).to_be_visible()
    expect(installed(".carry-on")).to_have_text("Carry on · hand 2 0–4")
    installed.tap(".carry-on")
    installed.shows_provisional(0, 4)
    server.start()
    rematch = arrives(installed, server, beside=won)
    assert (rematch.path, rematch.points()) == (Sheet(rematch.client, won.path).rematch().path, [[0, 4]])


@pytest.mark.parametrize("link_dies", [False, True])
def test_a_game_counted_in_with_no_signal_keeps_its_hands_and_its_date(installed, won, server, link_dies):
    server.kill()
    type_names(installed, "Anna", "Beto")
    installed.says(COUNT_IN)
    installed.press("Start the game")
    installed("#board").wait_for()
    installed.sweep(2)
    local = installed.path
    installed.page.evaluate("""Object.entries(localStorage).forEach(([name, text]) => {
        const item = JSON.parse(text);
        if (item.kind === "start") localStorage[name] = JSON.stringify({ ...item, at: item.at - 864e5 });
    })""")
    installed.open("about:blank")
    server.start()
    won = Sheet(Http(server.url, cookies=won.client.cookies), won.path)
    if link_dies:
        won = Sheet(won.client, won.do("links/", link="scoring").headers["Location"].partition("share/")[0])
    with installed.page.expect_request("**/games/") as sent:
        installed.open(local)
    assert 86400 <= int(sent.value.post_data_json["age"]) < 87000
    game = arrives(installed, server, beside=won)
    assert game.points() == [[0, 4]]
    assert shares_a_series(game, won) != link_dies


def test_two_games_started_with_no_signal_become_one_series(installed, won, server):
    server.kill()
    for side, names in enumerate([("Carla", "Dario"), ("dario", "Carla")], 1):
        type_names(installed, *names)
        installed.press("Start the game")
        installed("#board").wait_for()
        installed.sweep(side)
    server.start()
    second = arrives(installed, server, beside=won)
    games = installed.context.request.get(second.path + "series.json").json()["games"]
    assert [game["hands"][0]["points"] for game in games] == [[4, 0], [0, 4]]


def test_a_kept_page_does_not_say_today_for_ever(installed, server):
    server.kill()
    expect(installed.open("/")(".recent time")).to_have_text("last played today")
    installed.page.clock.set_fixed_time(datetime.now(UTC) + timedelta(days=3))
    expect(installed.open("/")(".recent time")).to_contain_text("last played on")
    installed.says("That evening")


def test_a_page_left_open_looks_again(new_phone, won):
    phone = new_phone(won)
    phone.page.clock.install()
    phone.open("/").says("Play again")
    won.rematch().won(2)
    phone.page.clock.fast_forward("01:01")
    phone.says("Play the decider")


def test_the_form_suggests_telling_namesakes_apart(new_phone):
    phone = new_phone("/")
    phone("#player-1").fill("Marco")
    phone("#player-2").fill("marco")
    phone.says("Add an initial, or one of them will be “marco (2)”.")
    phone("#player-2").fill("Marco B")
    expect(phone("#namesakes")).to_be_empty()
