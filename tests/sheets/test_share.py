import re

import pytest

from marquoir.server.lan import likeliest
from scoring import models
from tests.support.hands import REFERENCE, sweep
from tests.support.sheets import Sheet, refusal, words

READS = [
    "",
    "?hands=all",
    "live",
    "live?form=old",
    "share/",
    "export.json",
    "export.csv",
    "series.json",
    "series.csv",
]
WRITES = {
    "hands/": {"number": 2, **REFERENCE},
    "hands/1/": {"version": 1, **sweep(2)},
    "hands/1/remove/": {"version": 1},
    "hands/1/restore/": {"version": 1},
    "scopas/": {"tap": "a", "side": 1, "serial": 2},
    "scopas/a/": {"answer": "minus"},
    "settings/": {"target": 21},
    "play-on/": {"target": 21},
    "end/": {"winner": 1},
    "rematch/": {},
    "links/": {"link": "viewing"},
    "delete/": {},
}


@pytest.fixture
def sheet(sheet):
    return sheet.play(REFERENCE)


def offered(sheet, query=""):
    page = sheet.get(f"share/{query}").text
    return dict(re.findall(r'id="(\w+)-link" readonly value="http://testserver([^"]+)"', page))


def test_only_the_links_that_the_phone_has_the_right_to_are_offered(sheet, viewer, new_client):
    guest, follower = Sheet(new_client(), sheet.path), new_client()
    standings = Sheet(follower, offered(sheet)["standings"])
    assert "Other players" not in words(standings.get())
    of_the_series = {"standings": standings.path, "series": sheet.series().path}
    assert offered(sheet) == {"viewing": viewer.path, "scoring": sheet.path, **of_the_series}
    assert offered(guest) == offered(guest, "?of=series") == {"viewing": viewer.path, "scoring": sheet.path}
    assert offered(viewer) == {"viewing": viewer.path}
    assert offered(Sheet(follower, viewer.path)) == {"viewing": viewer.path, "series": standings.path}
    assert "share/?of=series" in standings.get().text and offered(sheet, "?of=series") == of_the_series


def test_only_a_holder_is_offered_to_replace_or_delete(sheet, new_client):
    guest = Sheet(new_client(), sheet.path)
    assert "Replace a link" in words(sheet.get("share/")) and "Delete" not in words(sheet.get("share/"))
    assert "For 30 days" in words(sheet.get("settings/"))
    assert "Replace" not in words(guest.get("share/")) and "Delete" not in words(guest.get("settings/"))


def test_a_viewer_is_never_told_that_a_link_is_new(sheet, viewer):
    assert "to watch is new" in words(sheet.get("share/?replaced=viewing"))
    assert "to watch is new" not in words(viewer.get("share/?replaced=viewing"))


@pytest.mark.parametrize("route", WRITES)
def test_a_viewer_can_change_nothing(sheet, viewer, route):
    before = sheet.revision()
    assert refusal(viewer.post(route, **WRITES[route])) == (403, "read-only")
    assert sheet.revision() == before


def test_a_viewer_never_sees_a_scoring_key(sheet, viewer):
    second = sheet.play(sweep(1, 7)).rematch()
    for route in READS:
        sheet.get(route)  # Whatever the server remembers of the scorer's pages must not reach the viewer's.
    answers = [viewer.get(route) for route in (*READS, *WRITES, "events")]
    answers += [viewer.post(route, htmx=htmx) for route in WRITES for htmx in (False, True)]
    answers += [second.viewer(viewer.client).get(route) for route in READS]
    answers += [viewer.client.get(path) for path in ("/", "/resume/", "/en/rules/", "/sitemap.xml")]
    everything = "".join(f"{answer.headers}{answer.cookies}{answer.text}" for answer in answers)
    assert viewer.key in everything
    assert sheet.key not in everything and second.key not in everything


@pytest.mark.parametrize("route", WRITES)
def test_no_get_changes_a_sheet(sheet, route):
    before = sheet.revision()
    assert sheet.get(route, data=WRITES[route]).status_code in (200, 405)
    assert sheet.revision() == before


@pytest.mark.parametrize("route", [*READS, "settings/", "nothing"])
def test_sheets_stay_out_of_search_engines_referers_and_shared_caches(sheet, route):
    headers = sheet.get(route).headers
    assert "noindex" in headers["X-Robots-Tag"]
    assert headers["Referrer-Policy"] == "same-origin"
    assert headers["Cache-Control"] in ("no-store", "private, no-cache")


def test_a_link_previews_with_names_and_score(viewer):
    assert '<meta property="og:title" content="Anna 4 – Beto 3">' in viewer.get().text


def test_replacing_the_viewing_link(sheet, viewer):
    sheet.do("links/", link="viewing")
    assert refusal(viewer.get()) == (404, "no-sheet")
    assert sheet.viewer().totals() == [4, 3]


def test_replacing_the_scoring_link_survives_a_lost_answer(sheet, viewer, new_client):
    other = Sheet(new_client(), sheet.path)
    other.get()
    before = dict(sheet.client.cookies)
    new = Sheet.at(sheet.client, sheet.post("links/", link="scoring"))
    sheet.client.cookies.load(before)

    assert Sheet.at(sheet.client, sheet.post("links/", link="scoring")).key == new.key != sheet.key
    sheet.client.cookies.load(before)
    assert new.key in sheet.get().text and new.key in sheet.client.get("/").text
    for answer in (other.get(), other.post("links/", link="scoring"), other.save(number=2)):
        assert refusal(answer) == (404, "no-sheet")
        assert new.key not in answer.text
    assert viewer.totals() == [4, 3]


def test_deleting_for_good_leaves_nothing(sheet, viewer):
    sheet.do("scopas/", tap="a", side=1, serial=2)
    sheet.save(number=2, request_id="a")
    sheet.do("delete/", series="on")
    assert sheet.get().status_code == viewer.get().status_code == 404
    sheet.do("erase/")
    for model in (models.Series, models.Sheet, models.Hand, models.Tap, models.Receipt):
        assert not model.objects.exists()


@pytest.mark.parametrize(
    ("host", "lan", "origin", "warning"),
    [
        ("localhost:8000", "", "http://localhost:8000", "only on this device"),
        ("[::1]:8000", "", "http://[::1]:8000", "only on this device"),
        ("localhost:8000", "http://192.168.1.5:8000", "http://192.168.1.5:8000", "only on this Wi-Fi"),
        ("salon.local", "", "http://salon.local", "only on this Wi-Fi"),
        ("scopa.example.org", "", "http://scopa.example.org", None),
    ],
)
def test_the_page_says_how_far_a_link_reaches(sheet, settings, host, lan, origin, warning):
    settings.LAN_URL, settings.ALLOWED_HOSTS = lan, ["*"]
    page = sheet.get("share/", headers={"Host": host})
    assert f'value="{origin}{sheet.path}"' in page.text
    assert re.findall("only on this (?:device|Wi-Fi)", words(page)) == ([warning] if warning else [])


def test_the_home_networks_address_is_preferred():
    interfaces = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wg0", "10.8.0.2"), ("wlan0", "10.0.0.7")]
    assert likeliest(interfaces) == "10.0.0.7"
    assert likeliest(interfaces[:1]) is None
