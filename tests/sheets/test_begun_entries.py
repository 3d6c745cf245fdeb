"""An entry that says when it was begun is never merged, appended or brought back on a guess."""

import pytest

from tests.support.hands import REFERENCE, best, sweep
from tests.support.sheets import Sheet, refusal, told, words


def save(sheet, scorer, entry, serial=1, **fields):
    return sheet.ask("hands/", **entry, number=serial, serial=serial, scorer=scorer, seen="", **fields)


@pytest.mark.parametrize(("fields", "status"), [({}, 200), ({"begun": 5}, 409)])
def test_a_like_entry_for_the_same_place(sheet, fields, status):
    save(sheet, "a", sweep(1))
    assert (save(sheet, "b", sweep(1), **fields).status_code, sheet.points()) == (status, [[4, 0]])


@pytest.mark.parametrize(
    ("scorer", "fields", "hands"),
    [
        ("b", {"begun": 200}, 1),
        ("b", {"begun": 100}, 2),
        ("b", {}, 2),
        ("a", {"begun": 200}, 2),
        ("b", {"begun": 200, "clash": "next:1:1"}, 2),
    ],
)
def test_an_unlike_entry_begun_within_two_minutes_of_another_phones(sheet, scorer, fields, hands):
    save(sheet, "a", sweep(1), age=300)
    answer = told(save(sheet, scorer, sweep(2), serial=2, **fields))
    assert (len(sheet.points()), "refusal" in answer) == (hands, hands == 1)


@pytest.mark.parametrize(("answer", "points"), [("keep", []), ("replace", [[0, 4]])])
def test_a_removed_hand_comes_back_only_if_the_table_says_so(sheet, answer, points):
    save(sheet, "a", sweep(1))
    sheet.do("hands/1/remove/", version=1)
    asked = save(sheet, "b", sweep(2), begun=600)
    assert (refusal(asked), sheet.points()) == ((409, "taken"), [])
    assert "This hand was removed on another phone" in words(asked)
    save(sheet, "b", sweep(2), begun=600, clash=f"{answer}:1:2")
    assert sheet.points() == points


@pytest.mark.parametrize(("scorer", "points"), [("a", [[0, 4]]), ("b", [])])
def test_nor_by_another_phones_entry_that_was_begun_just_after_it(sheet, scorer, points):
    save(sheet, "a", sweep(1))
    sheet.do("hands/1/remove/", version=1)
    save(sheet, scorer, sweep(2), serial=2, begun=5)
    assert sheet.points() == points


def test_a_phone_is_not_asked_about_a_hand_that_it_withdrew(sheet):
    save(sheet, "a", sweep(1), request_id="one")
    sheet.do("hands/withdraw/", request_ids="one")
    save(sheet, "a", sweep(2), begun=5)
    assert sheet.points() == [[0, 4]]


def test_a_scoring_link_leads_to_its_own_series_games_by_their_ids(sheet, client):
    rematch, stranger = sheet.play(REFERENCE).rematch(), Sheet.new(client)
    route = f"games/{sheet.state()['id']}/"
    assert told(rematch.ask(route))["made"]["path"] == rematch.get(route)["Location"] == sheet.path
    assert refusal(rematch.viewer().ask(route)) == (403, "read-only")
    assert refusal(stranger.ask(route)) == refusal(rematch.ask("games/nonsense/")) == (404, "not-found")


def test_a_stored_hand_that_a_new_post_could_not_be_still_opens(client):
    entry = {"cards_1": 3, "denari": 2, **best("7 7 7 7", "6 6 6 6")}
    sides = [{"players": ["Anna"]}, {"players": ["Beto"]}]
    sheet = Sheet.imported(client, {"format": 1, "target": 11, "sides": sides, "hands": [{"entry": entry}]})
    assert (sheet.totals(), refusal(sheet.save(entry, number=2))) == ([2, 2], (422, "invalid"))
