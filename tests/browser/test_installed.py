"""The service worker. These tests stop a real server: a worker's requests ignore simulated outages."""

import json
import shutil
import sys

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.support.hands import REFERENCE, sweep
from tests.support.server import Server
from tests.support.sheets import Http, Sheet

WATCH_WAKE_LOCK = """
window.awake = 0;
navigator.wakeLock.request = async () => (window.awake++, { release: () => window.awake-- });
"""
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  return new Promise((done) => (worker.onstatechange = () => done(worker.state)));
}"""


def kept(phone, path, present=True):
    phone.until(
        f"caches.match('{path}', {{ ignoreVary: true }}).then(found => !!found === {str(present).lower()})"
    )


@pytest.fixture
def install(new_phone):
    def on(server):
        with Http(server.url) as client:
            sheet = Sheet.new(client)
            phone = new_phone(sheet, origin=server.url, service_workers="allow")
            phone.keeps_every_page()
            kept(phone, sheet.path)
            return phone, Sheet(Http(server.url), sheet.path)

    return on


def test_it_is_installable(install, server):
    phone, _ = install(server)
    devtools = phone.context.new_cdp_session(phone.page)
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    assert devtools.send("Page.getAppManifest")["errors"] == []


@pytest.mark.parametrize("from_home", [True, False])
def test_a_new_phone_keeps_its_game_first_and_later_what_it_lacks(new_phone, new_sheet, from_home):
    phone = new_phone("/?game=escoba" if from_home else new_sheet(game="escoba"), service_workers="allow")
    phone.keeps_every_page()
    cache = "caches.keys().then(([name]) => caches.open(name))"
    paths = phone.page.evaluate(
        f"{cache}.then((all) => all.keys()).then((keys) => keys.map(({{ url }}) => new URL(url).pathname))"
    )
    local = [path for path in paths if path.startswith("/local/")]
    assert local[0] == "/local/2/escoba/"

    # As if the worker had been stopped before it came to this page.
    assert phone.page.evaluate(f"{cache}.then((all) => all.delete('{local[-1]}', {{ ignoreVary: true }}))")
    phone.open("/")
    kept(phone, local[-1])


def test_rules_and_recent_sheets_open_offline(install, launch):
    phone, sheet = install(server := launch())
    phone.enter_reference()
    phone.save()
    phone.shows(4, 3)
    server.kill()

    phone.page.reload()
    phone.shows(4, 3)
    phone.sweep(2)
    phone.press("Rules")
    phone.press("All the rules")
    phone.says("How to play Scopa")
    phone.open("/fr/regles/").says("Les règles de la Scopa")
    expect(phone.open("/it/regole/")("html[data-copy]")).to_have_attribute("data-suits", "italian")
    phone.open(sheet.path + "share/").says("This page needs a signal.")
    phone.press("Back to the sheet")
    phone.shows_provisional(4, 7)
    server.start()
    phone.shows(4, 7)


def test_the_offline_home_page_leads_to_the_newest_game_with_its_score(install, launch):
    phone, _ = install(server := launch())
    kept(phone, "/fr/regles/")
    phone.open("/").press("New game")
    phone.press("Start the game")
    phone.sweep(2)
    phone.all_sent()
    path = phone.path
    home = "caches.match('/', { ignoreVary: true }).then((found) => found?.text())"
    phone.until(f"{home}.then((html) => html?.includes('{path}'))")
    phone.sweep(2)
    phone.all_sent()
    server.kill()

    phone.open("/")
    expect(phone(f".recent[data-path='{path}']")).to_contain_text("Player 1 0–8 Player 2")
    phone.press("Carry on · hand 3")
    phone.shows(0, 8)


def test_a_link_from_a_chat_is_kept_and_a_deleted_sheet_is_not(install, server, new_sheet):
    phone, _ = install(server)
    sheet = new_sheet()
    phone.open(sheet.path + "?from=chat")
    kept(phone, sheet.path)
    sheet.do("delete/")
    kept(phone, sheet.path, present=False)


@pytest.mark.parametrize("whole_series", [False, True])
def test_a_forgotten_game_leaves_no_copy_and_no_way_back(install, server, new_sheet, whole_series):
    phone, own = install(server)
    sheet = new_sheet(player_1="Gina")
    if whole_series:
        phone.open(sheet.series())
    phone.open(sheet).sweep(1)
    phone.all_sent()
    kept(phone, sheet.path)
    home = "caches.match('/', { ignoreVary: true }).then(page => page.text())"
    phone.until(f"{home}.then(html => html.includes('Gina'))")
    phone.open("/games/").tap(".entry:has-text('Gina') summary")
    phone.tap(".entry:has-text('Gina') button")
    phone.page.wait_for_url("**/games/?*")
    kept(phone, sheet.path, present=False)
    phone.until(f"{home}.then(html => !html.includes('Gina'))")
    assert sheet.key not in phone.page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    kept(phone, own.path)
    phone.open("/en/rules/").tap("#resume")
    phone.page.wait_for_url(f"**{own.path}")


def test_a_page_that_the_worker_missed_is_taken_over(install, server):
    phone, _ = install(server)
    with phone.page.expect_navigation():  # A forced reload passes the worker by, as that race does.
        phone.context.new_cdp_session(phone.page).send("Page.reload", {"ignoreCache": True})
    phone.until("!!navigator.serviceWorker.controller")


def test_a_new_release_replaces_the_cached_one(install, tmp_path):
    for folder in ("marquoir", "scoring", "rules", "templates", "locale"):
        shutil.copytree(settings.BASE_DIR / folder, tmp_path / folder)
    with Server(tmp_path, command=[sys.executable, "-m", "marquoir"]) as server:
        phone, sheet = install(server)
        old = phone.page.evaluate("caches.keys()")
        server.kill()
        phone.sweep(1)
        text = tmp_path / "rules" / "content" / "en.md"
        text.write_text(text.read_text().replace("How to play $game", "$game, second edition"))
        server.start()
        phone.page.reload()
        phone.until(f"caches.keys().then(names => names.length === 1 && names[0] !== '{old[0]}')")
        phone.shows(4, 0)
    phone.open("/en/rules/").says("Scopa, second edition")
    phone.open(sheet).shows(4, 0)


def test_an_update_that_meets_a_database_outage_keeps_the_offline_sheets(install, tmp_path):
    for folder in ("marquoir", "scoring", "rules", "templates", "locale"):
        shutil.copytree(settings.BASE_DIR / folder, tmp_path / folder)
    with Server(tmp_path) as server:
        phone, sheet = install(server)
        server.kill()
        with (tmp_path / "scoring/sheets/views/sheet.py").open("a") as view:
            view.write(
                "from scoring.common.refusals import Refusal\n"
                "def open_game(key): raise Refusal('unavailable')\n"
            )
        server.start()
        assert phone.page.evaluate(UPDATE) == "redundant"
    phone.open(sheet).shows(0, 0)
    phone.says("Not up to date")


def test_the_sheets_copy_shows_a_correction_that_was_just_saved(install, launch):
    server = launch()
    phone, sheet = install(server)
    phone.open(sheet.play(REFERENCE).path + "hands/1/").pick("primiera", 1)
    phone.page.evaluate(
        "addEventListener('pagehide', () => (sessionStorage.copies = JSON.stringify(localStorage)))"
    )
    phone.tap("#save")
    phone.says("corrected, was 4–3")
    copies = json.loads(phone.page.evaluate("sessionStorage.copies"))
    assert json.loads(copies[f"marquoir:live:{sheet.path}"])["state"]["totals"] == [5, 2]


def test_the_screen_stays_awake_during_the_game_only(new_phone, sheet):
    phone = new_phone()
    phone.context.add_init_script(WATCH_WAKE_LOCK)
    phone.open(sheet).until("window.awake === 1")
    sheet.play(sweep(1, 7))
    expect(phone("#winner")).to_be_visible()
    phone.until("window.awake === 0")
