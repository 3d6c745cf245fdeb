"""What a device's library keeps, and its cookie."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from scoring import models
from scoring.keys import new_key
from tests.support.contests import Contest
from tests.support.sheets import Sheet, words


def test_nothing_pushes_a_series_or_a_contest_out(client, new_client):
    couple, first = (
        Sheet.new(client, player_1="Gina", player_2="Paolo").won(),
        Contest.new(client, title="Saint-Roch"),
    )
    for _ in range(13):
        Sheet.new(client)
        Sheet.new(new_client()).viewer(client).get()
        Sheet.new(client).do("undo/")
    for _ in range(4):
        Contest.new(client)
    assert couple.series().path in client.get("/games/?find=gina").text
    assert first.path in client.get("/games/?find=roch").text


def test_a_client_that_returns_no_cookie_stores_nothing(sheet, new_client):
    sheet.get()
    before = models.Library.objects.count(), models.Opened.objects.count()
    for path in ("/", "/games/", sheet.path, sheet.series().path):
        assert new_client().get(path).status_code == 200
    assert (models.Library.objects.count(), models.Opened.objects.count()) == before == (1, 1)


def test_the_first_link_that_a_phone_opens_is_kept(sheet, new_client):
    phone = Sheet(new_client(), sheet.path)
    phone.get()
    assert sheet.path in phone.client.get("/").text
    assert phone.client.cookies["sheets"].value == "" and sheet.path in phone.client.get("/").text


def test_another_marquoirs_cookies_are_left_as_they_are(client, sheet):
    own, foreign = new_key(), new_key()
    client.cookies.load({"library": own, "sheets": f"{foreign}.{sheet.key}"})
    cookies = client.get("/").cookies
    assert (cookies["library"].value, cookies["sheets"].value) == (own, foreign)
    assert cookies["library"]["max-age"] > 400 * 24 * 3600 and cookies["library"]["httponly"]
    assert own not in str(models.Library.objects.values())


def test_opening_a_sheet_again_writes_nothing(sheet):
    sheet.get()
    with CaptureQueriesContext(connection) as captured:
        sheet.get()
    assert {query["sql"].split()[0] for query in captured} == {"SELECT"}


def test_a_full_library_gives_up_other_peoples_games_before_its_own(client, new_client, sheet, monkeypatch):
    monkeypatch.setattr("scoring.library.devices.MOST_LINKS", 3)
    sheet.get()
    watched = [Sheet.new(new_client()).viewer(client) for _ in range(4)]
    for each in watched:
        each.get()
    page = client.get("/").text
    assert [each.path in page for each in (sheet, *watched)] == [True, False, False, True, True]


def test_one_link_cannot_fill_the_database(sheet, new_client, monkeypatch):
    monkeypatch.setattr("scoring.library.devices.MOST_HOLDERS", 2)
    for _ in range(4):
        viewer = sheet.viewer(new_client())
        assert "Anna" in words(viewer.get()) and "Anna" in words(viewer.get())
    assert models.Opened.objects.filter(key=viewer.key).count() == 2
