"""A game that starts with no signal. These tests stop a real server, which a service worker cannot ignore."""

import re

import psutil
import pytest
from playwright.sync_api import expect

from tests.support.sheets import Http, Sheet

SHEET = re.compile(r"/s/[\w-]{22}/$")


@pytest.fixture(scope="module")
def own_server(launch_for_all):
    return launch_for_all("--workers", "1", MARQUOIR_SHEETS_PER_HOUR="0")


@pytest.fixture
def phone(new_phone, own_server):
    """It has opened the home page once."""
    phone = new_phone("/", origin=own_server.url, service_workers="allow")
    phone.keeps_every_page()
    yield phone
    if own_server.process.poll() is not None:
        own_server.start()


def start(phone, **names):
    for field, name in names.items():
        phone(f"[name={field}]").fill(name)
    phone.tap("#start")
    phone("#board").wait_for()


def as_program(phone, server):
    return Http(server.url, cookies={each["name"]: each["value"] for each in phone.context.cookies()})


def listed(phone, server):
    """A sheet of each series that the phone keeps."""
    with as_program(phone, server) as client:
        return re.findall(r'class="recent"[^>]* data-path="([^"]+)"', client.get("/").text)


def test_a_game_and_its_rematch_start_offline_and_become_sheets(phone, own_server):
    own_server.kill()
    phone.open("/fr/primiera/?sides=3").says("Joueur 3")
    phone.open("/")
    phone.pick("table", "2v2")
    phone.pick("target", "other")
    phone.tap(".switches summary")
    phone.tap("[name=re_bello]")
    start(phone, player_1="<b>Anna", player_3="Carla", other_target="٥")
    expect(phone(".tile .name")).to_have_text(["<b>Anna & Carla", "Team 2"])
    expect(phone("a[href$='share/'], a[href*='export.']")).to_have_count(0)
    game = phone.path
    phone.menu("Language · EN", "Français")
    expect(phone(".menu > div")).to_be_hidden()
    assert phone.path == game
    phone.pick("re_bello", 1)
    phone.sweep(1)
    phone.press("Play again")
    phone.pick("re_bello", 1)
    phone.sweep(2)

    phone.open("/")
    expect(phone("#local .recent")).to_have_text("<b>Anna & Carla 1 Team 2 4 Hand 2 Not yet sent")
    phone.tap("#local .recent")
    phone.shows_provisional(1, 4)
    own_server.start()
    phone.shows(1, 4)
    phone.all_sent()
    expect(phone.page).to_have_url(SHEET)
    with as_program(phone, own_server) as client:
        [path] = listed(phone, own_server)
        games = Sheet(client, path).get("series.json").json()["games"]
    assert [[hand["points"] for hand in game["hands"]] for game in games] == [[[5, 0]], [[1, 4]]]
    assert {(game["table"], game["target"]) for game in games} == {("2v2", 5)}


def test_a_late_answer_makes_one_sheet_and_another_tab_follows(phone, own_server):
    processes = own_server.processes()
    try:
        for process in processes:
            process.suspend()
        start(phone)
        assert phone.path.startswith("/local/2/")
        phone.sweep(2)
        # This tab goes out of sight, so the other one sends.
        phone.page.evaluate("Object.defineProperty(document, 'hidden', { value: true }) && 0")
        home = phone.context.new_page()
        home.goto("/")
        expect(home.locator("#local .recent")).to_have_count(1)
    finally:
        for process in filter(psutil.Process.is_running, processes):
            process.resume()
    expect(phone.page).to_have_url(SHEET)
    phone.shows(0, 4)
    expect(home.locator(".recent")).to_have_text([re.compile(r"Player 1\s+0–4\s+Player 2")])
    assert len(listed(phone, own_server)) == 1


def test_what_the_server_would_refuse_starts_no_game(phone, own_server):
    own_server.kill()
    phone.pick("target", "other")
    phone.tap(".switches summary")
    for rule in ("napola", "deck"):
        phone.tap(f"[name={rule}]")
    phone("[name=player_2]").fill("é" * 41)
    phone("[name=other_target]").fill("201")
    phone.tap("#start")
    messages = ["This name has 41 characters. Shorten it to 40.", "from 1 to 200", "A Napola needs"]
    expect(phone(".table-form .error")).to_contain_text(messages)
    assert (phone.path, phone.outbox()) == ("/", [])
    phone.tap("[name=deck]")
    start(phone, player_2="é" * 40, other_target="200")
    expect(phone("#hand [data-point=napola]")).to_be_visible()


def test_a_game_outlives_its_cookies_and_the_deletion_of_its_empty_twin(phone, own_server):
    own_server.kill()
    start(phone)
    phone.sweep(1)
    path = phone.path
    fields = phone.page.evaluate(
        "Object.values(localStorage).map(JSON.parse).find((item) => item.kind === 'start').values"
    )
    phone.open("about:blank")
    own_server.start()
    with as_program(phone, own_server) as twin:
        Sheet.at(twin, twin.post("/new/", fields)).do("delete/")
    with phone.page.expect_response(lambda response: response.url.endswith("/new/")) as first:
        phone.open(path)
    assert first.value.headers["marquoir-error"] == "no-sheet"
    phone.context.clear_cookies()
    phone.shows(4, 0)


def test_a_deleted_sheet_leaves_the_offline_home_page(phone, own_server):
    start(phone)
    expect(phone.page).to_have_url(SHEET)
    path = phone.path
    phone.open(path + "settings/")
    phone("[action$='delete/']").first.evaluate("(form) => form.submit()")
    phone.page.wait_for_url("**/?deleted")
    phone.until(f"caches.match('{path}', {{ ignoreVary: true }}).then((found) => !found)")
    own_server.kill()
    expect(phone.open("/")("#start")).to_be_visible()
    expect(phone(".recent")).to_have_count(0)


def test_an_escoba_carries_on_from_a_score_with_no_signal(phone, own_server):
    own_server.kill()
    phone.open("/?game=escoba")
    phone.tap(".switches summary")
    phone.tap("[name=win_by_two]")
    phone.tap(".carry-from summary")
    start(phone, points_1="21", points_2="20")
    assert phone.path.startswith("/local/2/escoba/")
    phone.says("A lead of one does not win")
    phone.tap("[data-scopa='2']")
    own_server.start()
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.page.wait_for_url(SHEET)
    sheet = Sheet(Http(own_server.url), phone.path)
    assert sheet.points() == [[21, 20]]
    expect(phone("[data-scopa='2']")).to_have_text("Escoba! 1")
