"""Nothing on a sheet grows without bound, and junk stops nobody from scoring."""

import json
import re

import pytest

from scoring import models
from scoring.common.limits import MAX_PENDING_TAPS, MAX_RECEIPTS, MAX_TAPS, MAX_TAPS_A_HAND
from tests.support.hands import one_point, sweep
from tests.support.sheets import Sheet, offered, refusal, upload, words


def add_taps(count, state, serial=1, side=2):
    sheet = models.Sheet.objects.get()
    models.Tap.objects.bulk_create(
        models.Tap(sheet=sheet, uid=f"{state}{n}", serial=serial, side=side, state=state, device="junk")
        for n in range(count)
    )


def tap(sheet, uid, serial=1):
    return sheet.post("scopas/", tap=uid, side=1, serial=serial, scorer=uid)


def answer(sheet, total):
    return sheet.post(re.search(r"hands/\d+/scopas/\d/\w+/", sheet.get().text)[0], total=total)


def carries_on(sheet, **fields):
    number = len(sheet.points()) + 1
    sheet.do("hands/", number=number, request_id="plain", **one_point(1), **fields)
    sheet.do(f"hands/{number}/", version=1, **one_point(2))
    assert sheet.points()[number - 1 :] == [[0, 1]]
    sheet.do("delete/")
    assert not models.Sheet.objects.exists()


def test_receipts(sheet):
    sheet.save(request_id="first")
    batches = [" ".join(f"{batch}-{n}" for n in range(200)) for batch in range(MAX_RECEIPTS // 200)]
    for ids in batches[:-1]:
        sheet.do("hands/withdraw/", request_ids=ids)
    assert refusal(sheet.post("hands/withdraw/", request_ids=batches[-1])) == (409, "full")
    sheet.do("hands/withdraw/", request_ids=batches[-1].partition(" ")[2])
    refused = sheet.save(request_id="the same hand under another id")
    assert (refusal(refused), "it takes 5000" in words(refused)) == ((409, "full"), True)
    assert sheet.save(request_id="first").status_code == 303
    sheet.do("hands/withdraw/", request_ids=batches[0])
    assert models.Receipt.objects.count() == MAX_RECEIPTS
    assert sheet.save(sweep(2), request_id="earlier", scorer="a", clash="before:1:1").status_code == 303
    carries_on(sheet)


@pytest.mark.parametrize("scorer", ["", "phone"])
def test_taps(sheet, scorer):
    tap(sheet, "first")
    add_taps(MAX_TAPS - 3, "closed", serial=900)
    assert sheet.save(seen="first a b c d", scorer=scorer).status_code == 303
    assert models.Tap.objects.count() == MAX_TAPS
    refused = tap(sheet, "d", serial=2)
    assert (refused.status_code, "it takes 10000" in words(refused)) == (422, True)
    assert tap(sheet, "first").status_code == 303
    carries_on(sheet, seen="e f", scorer=scorer)


def test_an_answer_in_totals_takes_taps(sheet):
    tap(sheet, "a"), tap(sheet, "b")
    add_taps(MAX_TAPS - 3, "closed", serial=900)
    assert answer(sheet, 2).status_code == 422
    assert answer(sheet, 1).status_code == 303
    assert models.Tap.objects.count() == MAX_TAPS


@pytest.mark.parametrize("beyond", [0, 100])
def test_open_questions(sheet, beyond):
    tap(sheet, "counted")
    sheet.play(sweep(1, 1), one_point(2))
    add_taps(MAX_PENDING_TAPS + beyond, "late", serial=2)
    for refused in (tap(sheet, "more"), sheet.post("scopas/counted/", answer="minus")):
        assert (refused.status_code, "a sheet takes 500" in words(refused)) == (422, True)
    assert tap(sheet, "late0").status_code == 303
    sheet.play(one_point(2))
    assert answer(sheet, 0).status_code == 303
    carries_on(sheet)


def test_an_answer_opens_no_more_scopas_than_tapping_does(sheet):
    tap(sheet, "a"), tap(sheet, "b")
    add_taps(17, "open")
    assert [answer(sheet, total).status_code for total in (4, 3)] == [422, 303]
    assert sheet.export()["open_scopas"] == [3, 17]


def test_nor_does_moving_late_taps(sheet):
    sheet.play(sweep(1))
    add_taps(21, "late")
    assert answer(sheet, "next").status_code == 422
    assert answer(sheet, 0).status_code == 303
    assert sheet.export()["open_scopas"] == [0, 20]


def test_nor_does_an_import(sheet, client):
    document = sheet.export()
    refused = upload(client, document | {"open_scopas": [20, 1]})
    assert (refused.status_code, "adds up to 21" in words(refused)) == (422, True)
    assert Sheet.imported(client, document | {"open_scopas": [19, 1]}).export()["open_scopas"] == [19, 1]


def test_a_hand_keeps_only_the_least_and_the_most_of_its_other_totals(sheet):
    for count in (3, 2, 5, 1, 4):
        assert sheet.save(sweep(1, count), scorer=f"p{count}", clash="keep:1:1").status_code == 303
    assert json.loads(models.Hand.objects.get().other_scopas) == [[1, 1], [1, 5]]
    assert offered(sheet) == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("scorer", ["", "phone"])
def test_resending_a_hand_with_fresh_taps(sheet, scorer):
    for turn in range(3):
        sheet.save(seen=" ".join(f"{turn}-{n}" for n in range(150)), scorer=scorer)
    assert models.Tap.objects.count() == MAX_TAPS_A_HAND


def test_putting_hands_before_others_raises_versions_by_one(sheet):
    sheet.do("settings/", target=200)
    sheet.save(one_point(1))
    for version in range(1, 25):
        clash = f"before:1:{version}"
        assert sheet.save(sweep(2, version % 2), scorer=f"p{version}", clash=clash).status_code == 303
    assert list(models.Hand.objects.values_list("version", flat=True)) == [25] * 25


def test_a_series_takes_so_many_names(sheet, monkeypatch):
    monkeypatch.setattr("scoring.sheets.actions.names.MAX_PLAYERS", 3)
    sheet.do("games/", player_1="Anna", player_2="Carla")
    refused = sheet.post("games/", player_1="Anna", player_2="Dario")
    assert refusal(refused) == (409, "full")
    sheet.do("games/", player_1="Carla", player_2="Beto")
