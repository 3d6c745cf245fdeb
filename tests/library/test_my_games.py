import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from scoring import models
from scoring.library.my_games import PAGE
from tests.support.contests import Contest
from tests.support.sheets import Sheet, refusal, words

OFFER = "Only this browser knows"


def names(client, path="/games/", **query):
    listed = client.get(path, query).text.partition('id="bin"')[0]
    return re.findall(r'<strong><bdi translate="no">([^<]*)', listed)


def link_of(client):
    return re.search(
        r'id="library-link" readonly value="http://testserver([^"]+)"', client.get("/games/").text
    )[1]


def visit(client, sheet):
    """Twice, since a library starts once the device has returned a cookie."""
    guest = Sheet(client, sheet.path)
    assert guest.get().status_code == guest.get().status_code == 200
    return guest


def test_series_and_contests_are_listed_by_date(client, clock):
    couple = Sheet.new(client, player_1="Gina", player_2="Paolo").won().rematch().won(2).rematch().won()
    clock.wait(days=40)
    contest = (
        Contest.new(client, ["Ange", "Rose", "Ugo", "Zia"], title="Saint-Roch", format="knockout")
        .start()
        .finish_round()
    )
    contest.start(2).finish_round()
    clock.wait(days=1)
    Sheet.new(client).line_up("Anna", "Chloé")
    couple.get()
    page = client.get("/games/")
    assert names(client) == ["Anna, Beto, and Chloé", "Saint-Roch", "Gina – Paolo"]
    assert re.search(
        r"3 players · 2 games .* Won by (Ange|Rose|Ugo|Zia) .* 3 games · \w+ \d+ 2–1", words(page)
    )
    assert f'href="{couple.series().path}"' in page.text and f'href="{contest.path}"' in page.text
    assert page["Cache-Control"] == "no-store"


def test_a_guest_finds_that_game_and_nothing_of_its_series(sheet, new_client):
    sheet.do("series/options/", title="Secret club")
    sheet.line_up("Chloé", "Dédé")
    guest = visit(new_client(), sheet.won()).client
    assert names(guest) == names(guest, find="anna") == ["Anna – Beto"]
    assert names(guest, find="secret") == names(guest, find="chloe") == []
    page = guest.get("/games/")
    assert "/series/" not in page.text and "2 games" not in words(page)


@pytest.mark.parametrize(
    ("find", "found"),
    [
        ("LEO", ["Mamie – Léo"]),
        ("léo mam", ["Mamie – Léo"]),
        ("cafe", ["Café du Port"]),
        ("béto", ["Café du Port"]),
        ("dume", ["Saint-Roch"]),
        ("leo anna", []),
        ("<img>\x00%", []),
    ],
)
def test_finding_a_name_or_a_title(client, sheet, find, found):
    sheet.do("series/options/", title="Café du Port")
    Sheet.new(client, player_1="Mamie", player_2="Léo")
    Contest.new(client, ["Dumè", "Rose", "Ugo", "Zia"], title="Saint-Roch").get()
    assert names(client, find=find) == found
    assert "<img" not in client.get("/games/", {"find": find}).text


def test_a_long_search_is_cut_and_says_so(client, sheet):
    assert "Only the first 60 characters" in words(client.get("/games/", {"find": "a" + "\u0301" * 2000}))


def test_a_page_that_echoes_its_query_is_not_compressed(client, sheet):
    gzip = {"Accept-Encoding": "gzip"}
    assert client.get("/games/", headers=gzip)["Content-Encoding"] == "gzip"
    for query in ("find", "anything"):
        assert "Content-Encoding" not in client.get("/games/", {query: "anna"}, headers=gzip)


def test_only_one_page_of_entries_is_read(client):
    def queries_after_adding(numbers):
        for number in numbers:
            Sheet.new(client, player_1=f"Anna {number}")
        client.get("/games/")
        with CaptureQueriesContext(connection) as queries:
            assert len(names(client, find="anna")) == PAGE
        return len(queries)

    assert queries_after_adding(range(PAGE)) == queries_after_adding(range(PAGE, PAGE + 3))
    assert "?find=anna&amp;page=2" in client.get("/games/?find=anna").text
    assert len({*names(client), *names(client, page=2)}) == PAGE + 3
    assert names(client, page="x") == names(client)


def test_forgetting_takes_old_links_too_and_touches_no_other_phone(client, sheet, new_client):
    sheet = Sheet(client, sheet.do("links/", link="scoring")["Location"].partition("share/")[0])
    series = sheet.series()
    partner = visit(new_client(), series).client
    Sheet.new(client, player_1="Gina")
    assert "there is no way back" in words(client.get("/games/"))
    for _ in range(2):
        assert client.post("/games/forget/", {"key": series.key}).status_code == 303
    assert names(client) == ["Gina – Beto"] and names(partner) == ["Anna – Beto"]
    assert models.Opened.objects.filter(series__scoring_key=series.key).count() == 1


def test_the_bin_restores_and_erases(client, sheet):
    def press(action):
        assert client.post(re.search(rf'formaction="([^"]+/{action}/)"', client.get("/games/").text)[1])

    sheet.won().do("delete/")
    assert names(client) == [] and "Bin Anna and Beto 1 game · until" in words(client.get("/games/"))
    press("restore")
    assert names(client) == ["Anna – Beto"]
    sheet.do("delete/")
    press("erase")
    assert "Bin" not in words(client.get("/games/")) and not models.Sheet.objects.exists()


def test_the_link_shows_no_key_and_copies_into_a_separate_library(client, sheet, new_client):
    contest = Contest.new(client, title="Saint-Roch")
    contest.get()
    link, other = link_of(client), new_client()
    Sheet.new(other, player_1="Gina")
    page = other.get(link)
    assert set(names(other, link)) == {"Saint-Roch", "Anna – Beto"} and names(other) == ["Gina – Beto"]
    assert not re.search("/(s|series|c)/", page.text) and "noindex" in page["X-Robots-Tag"]
    assert not any(key in page.text for key in (sheet.key, sheet.series().key, contest.key))

    assert "It has a link of its own" in words(other.post(link, follow=True))
    assert len(names(other)) == 3 and link_of(other) != link
    assert Sheet(other, sheet.path).get("series/").status_code == 200
    Sheet.new(client, player_1="Later")
    assert len(names(other)) == len(names(client)) == 3


def test_the_link_brings_the_bin_too(client, sheet, new_client):
    sheet.won().do("delete/")
    link, other = link_of(client), new_client()
    assert "Add them to this phone" in words(other.get(link))
    assert "Bin Anna and Beto" in words(other.post(link, follow=True))
    Sheet(other, sheet.path).do("restore/")


def test_replacing_the_link(client, sheet, new_client):
    old = link_of(client)
    page = client.post("/games/safe/", follow=True)
    assert "The link is new" in words(page) and link_of(client) in page.text
    for answer in (new_client().get(old), new_client().post(old)):
        assert refusal(answer) == (404, "not-found")
    assert names(new_client(), link_of(client)) == ["Anna – Beto"]


@pytest.mark.parametrize(("method", "path"), [("get", "/games/safe/"), ("post", "/games/offer/")])
def test_the_link_is_offered_after_a_first_win_until_taken_or_dismissed(
    client, sheet, new_client, method, path
):
    assert OFFER not in words(client.get("/"))
    sheet.won()
    assert OFFER in words(client.get("/"))
    assert OFFER not in words(visit(new_client(), sheet).client.get("/"))
    getattr(client, method)(path)
    assert OFFER not in words(client.get("/"))


def test_an_organiser_is_offered_the_link_before_the_first_round(client):
    contest = Contest.new(client)
    assert "Keep my games safe" in words(contest.get()) and OFFER in words(client.get("/"))
    assert "Keep my games safe" not in words(contest.start().get())


def test_a_phone_with_no_games_is_told_how_to_get_them_back(client):
    for path in ("/", "/games/", "/games/safe/"):
        assert "Looking for your games?" in words(client.get(path, follow=True))
    assert not models.Library.objects.exists()
