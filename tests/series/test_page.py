import re
import subprocess
import sys

import pytest

from scoring import models
from scoring.series.display import page as series_page
from scoring.sheets.actions.rebuild import rebuild
from tests.support.hands import sweep
from tests.support.queries import series
from tests.support.series_page import SeriesPage
from tests.support.sheets import Sheet, refusal, words


def date(sheet, when):
    stored = models.Sheet.objects.get(scoring_key=sheet.key)
    stored.started_at = stored.won_at = when
    stored.save()
    stored.hands.update(entered_at=when)
    rebuild(models.Sheet.objects.all())


def test_each_record_has_its_date_and_leads_to_its_game(sheet):
    second = sheet.play(sweep(1, 7)).rematch().play(sweep(2, 5), sweep(1, 8))
    third = second.rematch().play(sweep(2, 7))
    for day, game in enumerate((sheet, second, third), 1):
        date(game, f"2025-03-0{day}T20:00Z")
    page = SeriesPage(third)
    assert page.standings == [("Anna", 2, 3, 15), ("Beto", 1, 3, 12)]
    assert page.records == {
        "win-1": ("11–0", "Mar 1, 2025", sheet.path),
        "comeback-1": ("from 0–9", "Mar 2, 2025", second.path),
        "scopas-1": ("8 scopas", "Mar 2, 2025", second.path),
        "scopas-2": ("7 scopas", "Mar 3, 2025", third.path),
    }


def test_games_fold_into_evenings_dated_in_the_readers_zone(client, sheet):
    late = sheet.play(sweep(1, 7)).rematch().play(sweep(2, 7))
    after_midnight = late.rematch().play(sweep(2, 7))
    early = after_midnight.rematch().play(sweep(1))
    date(sheet, None)
    date(late, "2025-01-31T23:30Z")
    date(after_midnight, "2025-02-01T05:29Z")
    date(early, "2025-01-31T17:30Z")
    assert SeriesPage(sheet).evenings == [
        ("Fri, Jan 31, 2025 0–2", [after_midnight.path, late.path]),
        ("Fri, Jan 31, 2025 0–0", [early.path]),
        ("Undated 1–0", [sheet.path]),
    ]
    client.cookies["zone"] = "Europe/Rome"
    page = SeriesPage(sheet)
    assert page.evenings[0][0] == "Sat, Feb 1, 2025 0–2"
    assert (page.games[late.path], page.games[early.path]) == ("Anna 0 Beto ★ 11", "Anna 4 Beto 0 unfinished")
    assert '<p class="aside" id="date">February 1, 2025' in late.get().text


def test_an_old_zone_name_needs_none_of_the_systems_zones():
    script = "import zoneinfo as z; print('America/Buenos_Aires' in z.available_timezones())"
    found = subprocess.run([sys.executable, "-c", script], env={"PYTHONTZPATH": ""}, capture_output=True)
    assert found.stdout.strip() == b"True"


def test_pages_hold_every_game_once(client, monkeypatch):
    monkeypatch.setattr(series_page, "GAMES_A_PAGE", 2)
    last = series(client, 5)
    pages = [list(SeriesPage(last, page=number).games) for number in ("x", 2, 3, 99)]
    assert [len(page) for page in pages] == [2, 2, 1, 1]
    assert len({path for page in pages for path in page}) == 5
    assert pages[0][0] == last.path


def test_hands_written_as_points_give_no_bars(sheet):
    sheet.play({"points_1": 9, "points_2": 3})
    assert SeriesPage(sheet.play({"points_1": 2})).bars == {}
    sheet.rematch().play({"points_2": 8}, sweep(2) | {"cards": "tie"})
    page = SeriesPage(sheet)
    assert page.bars == {"cards": (0, 0), "denari": (0, 1), "settebello": (0, 1), "primiera": (0, 1)}
    assert "Only what was noted" in page.text


@pytest.mark.parametrize(
    "asked", [{"player": "zoe"}, {"player": "anna", "against": "anna"}, {"period": "\0"}]
)
def test_an_address_that_asks_for_what_is_not_there_still_shows_the_games(sheet, asked):
    assert list(SeriesPage(sheet, **asked).games) == [sheet.path]


def test_a_viewer_gets_no_scoring_key_and_changes_nothing(sheet, viewer):
    second = sheet.play(sweep(1, 7)).rematch()
    sheet.viewer().held_by(viewer.client)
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
