import re

import pytest

from scoring import models
from scoring.display import series_page
from scoring.writes.summaries import rebuild
from tests.support.hands import sweep
from tests.support.queries import series
from tests.support.series_page import SeriesPage
from tests.support.sheets import Sheet, refusal, words


def date(sheet, when):
    stored = models.Sheet.objects.get(scoring_key=sheet.key)
    stored.started_at = when
    stored.save()
    stored.hands.update(entered_at=when)
    rebuild(stored.series_id)


def test_each_record_leads_to_its_game(sheet):
    second = sheet.play(sweep(1, 7)).rematch().play(sweep(2, 5), sweep(1, 8))
    third = second.rematch().play(sweep(2, 7))
    page = SeriesPage(third)
    assert page.standings == [("Anna", 2, 3, 15), ("Beto", 1, 3, 12)]
    assert page.records == {
        "streak": ("2 wins", "Anna", second.path),
        "win": ("11–0", "Anna", sheet.path),
        "comeback": ("from 0–9", "Anna", second.path),
        "scopas": ("8 scopas", "Anna", second.path),
    }


def test_games_are_listed_by_date_in_the_readers_zone(client, sheet):
    late = sheet.play(sweep(1, 7)).rematch().play(sweep(2, 7))
    early = late.rematch()
    date(sheet, None)
    date(late, "2025-01-31T23:30Z")
    date(early, "2025-01-02T12:00Z")
    assert SeriesPage(sheet).months == ["January 2025", "Games"]
    client.cookies["zone"] = "Europe/Rome"
    page = SeriesPage(sheet)
    assert page.months == ["February 2025", "January 2025", "Games"]
    assert list(page.games.items()) == [
        (late.path, "Sat 1 Anna 0 Beto ★ 11"),
        (early.path, "Thu 2 unfinished Anna 0 Beto 0"),
        (sheet.path, "Anna ★ 11 Beto 0"),
    ]


def test_pages_hold_every_game_once_and_take_two_queries(client, monkeypatch, django_assert_num_queries):
    monkeypatch.setattr(series_page, "GAMES_A_PAGE", 2)
    last = series(client, 5)
    pages = [list(SeriesPage(last, f"?page={number}").games) for number in ("x", 2, 3, 99)]
    assert [len(page) for page in pages] == [2, 2, 1, 1]
    assert len({path for page in pages for path in page}) == 5
    assert pages[0][0] == last.path
    with django_assert_num_queries(2):
        last.get("series/")


def test_a_viewer_gets_no_scoring_key_and_changes_nothing(sheet, viewer):
    second = sheet.play(sweep(1, 7)).rematch()
    assert list(SeriesPage(viewer).games) == [second.viewer().path, viewer.path]
    for route in ("series/", "series/options/"):
        text = viewer.get(route).text
        assert sheet.key not in text and second.key not in text and 'method="post"' not in text
    for answer in (viewer.get("games/"), viewer.post("series/options/"), viewer.post("series/names/")):
        assert refusal(answer) == (403, "read-only")


def test_the_code_puts_the_series_on_another_phone(sheet, new_client):
    address = re.search(r'id="series-link" readonly value="([^"]+)"', sheet.get("series/options/").text)[1]
    other = new_client()
    assert other.get(address).status_code == 200
    assert sheet.path in other.get("/").text


def test_a_title_is_text_and_has_a_limit(sheet):
    sheet.do("series/options/", title=" <b>Noël</b> ")
    answer = sheet.post("series/options/", title="x" * 61)
    assert refusal(answer) == (422, "invalid")
    assert "Shorten it to 60" in words(answer) and "x" * 61 in answer.text
    assert "<b>Noël</b>" in words(sheet.get("series/"))


def test_a_merge_is_confirmed_first(client, sheet):
    Sheet.at(client, sheet.play(sweep(1, 7)).post("games/", player_1="Ana", player_2="Beto")).play(
        sweep(1, 7)
    )
    asked = sheet.post("series/names/", player="ana", name="Anna")
    assert "Are Ana and Anna the same person?" in words(asked)
    assert len(SeriesPage(sheet).standings) == 3
    for _ in range(2):
        sheet.do("series/names/", player="ana", name="Anna", merge="on")
    assert SeriesPage(sheet).standings == [("Anna", 2, 2, 14), ("Beto", 0, 2, 0)]


@pytest.mark.parametrize(
    ("player", "name", "why"),
    [
        ("anna", "beto", "sat in the same game"),
        ("anna", " ", "Enter the new name"),
        ("zoe", "Z", "Choose one of"),
    ],
)
def test_a_refused_name_says_why(sheet, player, name, why):
    answer = sheet.post("series/names/", player=player, name=name, merge="on")
    assert refusal(answer) == (422, "invalid") and why in words(answer)
    assert [name for name, *_ in SeriesPage(sheet).standings] == ["Anna", "Beto"]


def test_a_refused_line_up_keeps_what_was_chosen(sheet):
    answer = sheet.post(
        "games/", table="3", player_3="Chloé", target="other", other_target="999", napola="on"
    )
    assert refusal(answer) == (422, "invalid")
    for kept in ('value="Chloé"', 'value="999"', 'name="napola" value="on" checked', 'id="error-target"'):
        assert kept in answer.text
    assert f'action="{sheet.path}games/"' in answer.text
