"""What a contest and its matches export, and how a match imports."""

import csv
import json

import pytest

from tests.support.contests import Contest
from tests.support.hands import sweep
from tests.support.sheets import Sheet, refusal, upload


def rows_of(response):
    return list(csv.DictReader(response.text.lstrip("\ufeff").splitlines()))


def test_names_stay_text_in_a_spreadsheet(client):
    converted = ["14 juillet", "May 5", "1e5", "3 PM", "٥/٣", "=A", "@Zia", "＝B", "Vero", "#N/A"]
    plain = ["«Les As»", "¡Olé!", "Paul & Marie-Ange", "🃏 Zoé", 'Jo "As"', "أمين"]
    rows = rows_of(Contest.new(client, converted + plain).start().get("contest.csv"))
    cells = {*plain, *(f"'{name}" for name in converted)}
    assert {row["Entrant"] for row in rows} == {row["Opponent (Round 1)"] for row in rows} == cells


def test_a_forfeit_a_rest_and_a_withdrawal_are_named(client):
    contest = Contest.new(client, ["Anna", "Beto", "Carla"], format="all").start()
    leaver = contest.matches()[0]["sides"][0]
    rows = rows_of(contest.then(f"entrants/{leaver}/withdraw/").get("contest.csv"))
    assert list(rows[0])[-2:] == ["Win (Round 1)", "Remark (Round 1)"]
    assert {row["Remark (Round 1)"]: (row["Withdrawal"], row["Win (Round 1)"]) for row in rows} == {
        "Won by forfeit": ("no", "yes"),
        "Lost by forfeit": ("yes", "no"),
        "No match in this round": ("no", ""),
    }
    (rest,) = [row for row in rows if not row["Opponent (Round 1)"]]
    assert rest["Points for (Round 1)"] == rest["Points against (Round 1)"] == ""
    assert sorted(row["Points for (Round 1)"] for row in rows) == ["", "0", "11"]
    marks = [(line["given_up"], line["withdrawn"]) for line in contest.export()["standings"]]
    assert marks == [(0, False), (0, False), (1, True)]


@pytest.mark.parametrize(
    ("hands", "result", "imported", "removed"),
    [
        ([], {"points_1": 5, "points_2": 11}, [[5, 11]], 0),
        ([], {"points_1": 1, "points_2": 7}, [[1, 7]], 0),
        ([sweep(1)], {"points_1": 6, "points_2": 11}, [[4, 0], [2, 11]], 0),
        ([sweep(1), sweep(1, 3)], {"points_1": 5, "points_2": 13}, [[4, 0], [1, 13]], 1),
        ([sweep(2, 7)], {"points_1": 0, "points_2": 11}, [[0, 11]], 0),
        ([sweep(2, 7)], {"points_1": 3, "points_2": 12}, [[3, 12]], 1),
        ([sweep(1)], {"points_1": 3, "points_2": 999}, [[4, 0]], 0),
        ([sweep(1)], {"forfeit": 1}, [[4, 0]], 0),
        ([sweep(1), sweep(1, 3)], {"forfeit": 1}, [[4, 0]], 1),
    ],
)
def test_a_match_exports_and_imports_the_desks_winner(client, hands, result, imported, removed):
    contest = Contest.new(client, ["Anna", "Beto", "Carla", "Dino"]).start()
    sheet = contest.table(1).play(*hands)
    contest.do(f"matches/{contest.matches()[0]['id']}/", **result)
    export, series = sheet.export(), sheet.get("series.json").json()
    first, second = (side["players"][0] for side in export["sides"])
    totals = [4 if len(hands) == 1 else 11, 0] if "forfeit" in result else list(result.values())
    assert [side["total"] for side in export["sides"]] == totals
    assert export["winner"] == 2 and series["games"] == [export]
    assert [(each["name"], each["won"]) for each in series["players"]] == [(second, 1), (first, 0)]
    for route in ("export.csv", "series.csv"):
        assert {row["Winner of the game"] for row in rows_of(sheet.get(route))} == {f"Side 2 ({second})"}
    for route in ("export.json", "series.json"):
        new = Sheet.imported(client, sheet.get(route).content)
        copy = new.export()
        assert (copy["winner"], len(copy["removed_hands"])) == (2, removed)
        assert [hand["points"] for hand in copy["hands"]] == imported
        assert new.get("series.json").json()["players"] == series["players"]
        assert Sheet.imported(client, new.get("export.json").content).export() == copy


@pytest.mark.parametrize(
    "ruling", ["2", {"totals": [5, 11]}, {"totals": [5], "winner": 1}, {"totals": [5, 11], "winner": 1}]
)
def test_an_unreadable_organisers_result_is_refused(client, ruling):
    answer = upload(client, json.dumps(Sheet.new(client).export() | {"organisers_result": ruling}).encode())
    assert refusal(answer) == (422, "invalid") and "organisers_result" in answer.text
