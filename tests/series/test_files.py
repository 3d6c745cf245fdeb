import csv
import io
import re
from random import Random

import pytest
from django.db import DatabaseError, connection

from scoring import models
from scoring.common.tables import TABLES
from scoring.series.actions.players import set_options
from scoring.sheets.actions.rebuild import rebuild
from scoring.sheets.queries import open_game
from scoring.sheets.summary import COLUMNS
from tests.support.evenings import random_evening
from tests.support.hands import sweep
from tests.support.seeds import share
from tests.support.sheets import Sheet, refusal, upload, words

NAMES = ["Anna", "anna", "Beto", "Zoé 🃏", "", "", 'say "hi"', "=1+1"]
EMPTY = {"format": 1, "target": 11, "sides": [{"players": [""]}] * 2, "hands": []}


def random_series(client, random):
    """Several tables, with rematches and deleted games."""
    sheets = []
    for _ in range(6):
        if sheets and random.random() < 0.4:
            sheet = random.choice(sheets).rematch()
        else:
            route = f"{sheets[0].path}games/" if sheets else "/new/"
            sheet = random_evening(
                client, random, random.choice(list(TABLES.values())), random.sample(NAMES, 6), route
            )
        if sheet.key not in [each.key for each in sheets]:
            sheets.append(sheet)
    for _ in range(random.randrange(len(sheets) // 2 + 1)):
        sheets.pop(random.randrange(len(sheets))).do("delete/")
    title = random.choice(["", "Chez Zoé " + "é" * 51])
    set_options(sheets[0].key, {"title": title, "season_month": random.randint(1, 12)})
    return sheets


def book(key):
    series = models.Series.objects.get(sheets__scoring_key=key)
    return list(series.sheets.order_by("pk").values_list(*COLUMNS))


@pytest.fixture
def club(sheet):
    """Anna beats Beto, three others start a game, and Anna and Beto play again."""
    other = Sheet.at(sheet.client, sheet.post("games/", table=3, player_1="Cleo", re_bello="on"))
    other.play(sweep(3) | {"re_bello": 1})
    return sheet.play(sweep(1, 7)), other, sheet.rematch()


@pytest.mark.parametrize("seed", range(share(8)))
def test_a_series_imports_whole_and_exports_the_same_bytes(client, seed):
    sheets = random_series(client, Random(seed))
    file = sheets[0].get("series.json")
    assert file.json()["games"] == [sheet.export() for sheet in sheets]
    assert not any(sheet.key in file.text for sheet in sheets)
    copy = Sheet.imported(client, file.content)
    assert copy.get("series.json", headers={"Accept-Language": "fr"}).content == file.content
    assert copy.get("series.csv").content == sheets[0].get("series.csv").content
    imported = book(copy.key)
    rebuild(open_game(copy.key).sheet.series.sheets.all())
    assert imported == book(copy.key) == book(sheets[0].key)


def test_players_and_rematches(client, club):
    document = club[0].get("series.json").json()
    assert document["players"] == [
        {"name": "Anna", "played": 1, "won": 1},
        {"name": "", "seat": 2, "played": 0, "won": 0},
        {"name": "", "seat": 3, "played": 0, "won": 0},
        {"name": "Cleo", "played": 0, "won": 0},
        {"name": "Beto", "played": 1, "won": 0},
    ]
    assert document["rematch_of"] == [None, None, 1]
    last = Sheet.imported(client, document)
    first = open_game(last.key).sheet.series.sheets.earliest("pk")
    assert Sheet(client, f"/s/{first.scoring_key}/").rematch().key == last.key


def test_the_csv_lines_up_different_tables(club):
    club[2].do("end/", winner=2)
    rows = list(csv.DictReader(io.StringIO(club[0].get("series.csv").content.decode("utf-8-sig"))))
    shown = ["Game", "Side 1", "Hand", "Points (Side 1)", "Total (Side 3)", "Counted", "Winner of the game"]
    assert [[row[heading] for heading in shown] for row in rows] == [
        ["1", "Side 1 (Anna)", "1", "11", "", "yes", "Side 1 (Anna)"],
        ["2", "Side 1 (Cleo)", "1", "1", "4", "yes", ""],
        ["3", "Side 1 (Anna)", "", "", "", "", "Side 2 (Beto)"],
    ]


@pytest.mark.parametrize("route", ["series.json", "series.csv", "export.json"])
def test_a_file_too_large_to_hold_is_streamed(club, monkeypatch, route):
    whole = club[0].get(route).content
    monkeypatch.setattr("scoring.common.downloads.MEMORY_BYTES", 300)
    assert b"".join(club[0].get(route).streaming_content) == whole


def table_of(number):
    return EMPTY | {"sides": [{"players": [f"{number} {seat}"]} for seat in range(6)]}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 6}, "newer Marquoir"),
        ({"title": "x" * 61}, "“title”: This name has 61 characters"),
        ({"title": ["x"]}, "“title” is missing or of the wrong kind"),
        ({"games": None}, "“games” is missing"),
        ({"games": []}, "no game"),
        ({"games": [EMPTY, 7]}, "Game 2: “sides” is missing"),
        ({"games": [EMPTY, EMPTY | {"hands": [{"entry": sweep(3)}]}]}, "Game 2: Hand 1:"),
        ({"games": [EMPTY] * 41}, "too many games"),
        ({"games": [table_of(number) for number in range(34)]}, "too many names"),
        ({"games": [table_of(1) | {"open_scopas": [20, 0, 0, 0, 0, 0]}] * 6}, "too many scopas"),
        ({"games": [EMPTY | {"hands": [{"entry": {"points_1": 1}}] * 300}] * 2}, "too many hands"),
        ({"rematch_of": [None]}, "1 values for 3 games"),
        ({"rematch_of": [None, 1, 1]}, "game 3 must follow an earlier game"),
        ({"rematch_of": [2, None, None]}, "game 1 must follow an earlier game"),
    ],
)
def test_a_wrong_series_is_refused_whole(client, monkeypatch, change, message):
    for limit, most in (("MAX_GAMES", 40), ("MAX_IMPORTED_HANDS", 599), ("MAX_IMPORTED_TAPS", 100)):
        monkeypatch.setattr(f"scoring.sheets.files.json_stream.{limit}", most)
    response = upload(client, {"format": 1, "games": [EMPTY] * 3} | change)
    assert refusal(response) == (422, "invalid")
    assert message in words(response)
    assert not models.Series.objects.exists()


def test_a_series_that_lost_its_beginning_is_not_taken_for_one_game(client, club):
    text = club[0].get("series.json").text
    for start in (index for index in range(1, len(text)) if text.startswith("\n{", index)):
        assert refusal(upload(client, text[start:].encode())) == (422, "invalid")
    assert models.Series.objects.count() == 1


def test_a_failure_while_storing_leaves_nothing(client):
    def fail_on_hands(execute, sql, *rest):
        if sql.startswith('INSERT INTO "scoring_hand"'):
            raise DatabaseError("disk full")
        return execute(sql, *rest)

    with connection.execute_wrapper(fail_on_hands), pytest.raises(DatabaseError):
        upload(client, {"games": [EMPTY | {"hands": [{"entry": sweep(1)}]}]})
    assert not models.Series.objects.exists()


def test_the_options_offer_both_separators(sheet):
    links = re.findall(r'href="([^"]+series\.csv[^"]*)"', sheet.get("series/options/").text)
    assert [sheet.client.get(link).text[5] for link in links] == [";", ","]


@pytest.mark.parametrize(("games", "said"), [(1, "1 game was imported."), (3, "3 games were imported.")])
def test_an_import_says_once_how_many_games_came_in(client, games, said):
    sheet = Sheet.imported(client, {"games": [EMPTY] * games})
    assert said in words(sheet.get())
    assert "imported" not in words(sheet.get())


@pytest.mark.parametrize(
    "time", ["2999-12-31T23:30:00-05:00", "1900-01-01T00:30:00+14:00", "3000-12-31T23:59:59Z"]
)
def test_a_date_at_either_end_comes_back_in(client, time):
    game = EMPTY | {"started_at": time, "hands": [{"entry": sweep(1), "saved_at": time}]}
    sheet = Sheet.imported(client, {"games": [game]})
    file = sheet.get("series.json").content
    assert Sheet.imported(client, file).get("series.json").content == file
    client.cookies["zone"] = "Pacific/Kiritimati"
    assert {sheet.get(page).status_code for page in ("", "series/", "board/")} == {200}
    assert client.get("/").status_code == 200
