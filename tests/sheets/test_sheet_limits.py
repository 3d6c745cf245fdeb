"""Nothing on a sheet grows without bound, and junk stops nobody from scoring."""

from scoring import models
from tests.support.hands import one_point, sweep
from tests.support.sheets import Sheet, answer, refusal, upload, words


def tap(sheet, uid, side=1, serial=1):
    return sheet.post("scopas/", tap=uid, side=side, serial=serial, scorer=uid[0])


def carries_on(sheet):
    number = len(sheet.points()) + 1
    sheet.do("hands/", number=number, request_id="plain", **one_point(1))
    sheet.do(f"hands/{number}/", version=1, scopas_2=1, **one_point(2))
    assert sheet.points()[number - 1 :] == [[0, 2]]


def test_receipts(sheet, monkeypatch):
    monkeypatch.setattr("scoring.sheets.actions.quotas.MAX_RECEIPTS", 2)
    sheet.save(request_id="first")
    sheet.save(request_id="second", removed="on")
    refused = sheet.save(request_id="third", removed="on")
    assert (refusal(refused), "it takes 2" in words(refused)) == ((409, "full"), True)
    assert sheet.save(request_id="first").status_code == 303
    carries_on(sheet)


def test_taps(sheet, monkeypatch):
    for module in ("quotas", "taps"):
        monkeypatch.setattr(f"scoring.sheets.actions.{module}.MAX_TAPS", 3)
    tap(sheet, "a"), tap(sheet, "b")
    assert [answer(sheet, total).status_code for total in (2, 1)] == [422, 303]
    refused = tap(sheet, "c")
    assert (refused.status_code, "it takes 3" in words(refused)) == (422, True)
    assert tap(sheet, "a").status_code == 303
    carries_on(sheet)
    assert models.Tap.objects.count() == 3


def test_the_hand_being_played_holds_twenty_scopas_whether_tapped_answered_or_moved(sheet):
    sheet.play(sweep(1))
    for uid in ("a", "b", *(f"c{number}" for number in range(18))):
        assert tap(sheet, uid, side=1 + uid.startswith("c"), serial=2).status_code == 303
    assert refusal(tap(sheet, "more", serial=2)) == refusal(answer(sheet, 3)) == (422, "invalid")
    tap(sheet, "late")
    assert refusal(answer(sheet, "next")) == (422, "invalid")
    assert sheet.export()["open_scopas"] == [2, 18]


def test_an_import_opens_no_more_scopas_than_tapping_does(sheet, client):
    document = sheet.export()
    refused = upload(client, document | {"open_scopas": [20, 1]})
    assert (refused.status_code, "adds up to 21" in words(refused)) == (422, True)
    assert Sheet.imported(client, document | {"open_scopas": [19, 1]}).export()["open_scopas"] == [19, 1]


def test_a_series_takes_so_many_names(sheet, monkeypatch):
    monkeypatch.setattr("scoring.sheets.actions.names.MAX_PLAYERS", 3)
    sheet.do("games/", player_1="Anna", player_2="Carla")
    refused = sheet.post("games/", player_1="Anna", player_2="Dario")
    assert refusal(refused) == (409, "full")
    sheet.do("games/", player_1="Carla", player_2="Beto")
