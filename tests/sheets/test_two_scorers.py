"""Two entries that may be one hand, and a hand that its phone changes before it has seen it arrive."""

import re

import pytest

from tests.support.hands import REFERENCE, best, sweep
from tests.support.sheets import Sheet, answer, offered, refusal, told, words

THEIRS, MINE = [4, 3], [0, 4]


@pytest.fixture
def sheet(clock, sheet):
    """Phone a has just saved hand 1."""
    sheet.save(REFERENCE, scorer="a", request_id="theirs")
    return sheet


def save(sheet, entry=None, after=0, **fields):
    fields = {"number": after + 1, "after": after, "scorer": "b", "request_id": "mine", "seen": ""} | fields
    return sheet.save(entry or sweep(2), **fields)


def choices(response):
    return re.findall(r'name="clash" value="([^"]+)"', response.text)


def test_the_two_entries_stand_side_by_side(sheet):
    response = save(sheet)
    assert refusal(response) == (409, "taken")
    assert (
        "Theirs Mine Cards Anna 23–17 Beto Denari Anna 6–4 Beto Settebello Anna Beto Scopas 1–2 0–0"
        in words(response)
    )


@pytest.mark.parametrize(
    ("age", "choice", "points"),
    [(0, 0, [THEIRS]), (0, 1, [MINE]), (0, 2, [THEIRS, MINE]), (600, 2, [MINE, THEIRS])],
)
def test_theirs_mine_or_both_in_the_order_of_their_saves(sheet, age, choice, points):
    clash = choices(save(sheet, age=age))[choice]
    for _ in range(2):
        assert save(sheet, age=age, clash=clash).status_code == 303
    assert sheet.points() == points


def test_two_plain_forms_with_like_hands_are_asked(clock, client, new_client):
    first = Sheet.new(client)
    phones = [first, Sheet(new_client(), first.path)]
    hidden = r'<input type="hidden" name="(\w+)" value="([^"]*)"'
    forms = [dict(re.findall(hidden, phone.get().text)) | REFERENCE for phone in phones]
    for _ in range(2):
        first.do("hands/", **forms[0])
    clock.wait(minutes=10)
    asked = phones[1].post("hands/", **forms[1])
    assert "Is yours the same hand?" in words(asked) and choices(asked) == ["keep:1:1", "next:1:1"]
    assert first.points() == [THEIRS]


@pytest.mark.parametrize(
    ("scorer", "seconds", "asked"), [("b", 119, True), ("b", 120, False), ("a", 0, False), ("", 0, False)]
)
def test_the_hand_that_another_phone_saved_under_two_minutes_before(clock, sheet, scorer, seconds, asked):
    clock.wait(seconds=seconds)
    assert bool(choices(save(sheet, after=1, scorer=scorer))) == asked
    assert len(sheet.points()) == 2 - asked


def test_an_answer_never_applies_to_a_version_that_was_not_shown(sheet):
    sheet.do("hands/1/", version=1, **sweep(1))
    assert choices(save(sheet, clash="replace:1:1"))[1] == "replace:1:2"


def test_after_both_the_next_hand_is_compared_too(sheet):
    sheet.save(sweep(1), number=2, scorer="a")
    assert "Another phone saved hand 2" in words(save(sheet, clash="next:1:1"))


def test_a_serial_never_changes(sheet):
    sheet.do("scopas/", tap="open", side=2, after=1, scorer="a")
    assert save(sheet, clash="before:1:1").headers["Marquoir-Serial"] == "3"
    sheet.do("hands/1/", version=1, **sweep(1))
    assert (sheet.points(), sheet.export()["open_scopas"]) == ([MINE, [4, 0]], [0, 1])
    sheet.do("scopas/", tap="again", side=1, serial=2, scorer="a")
    assert sheet.export()["open_scopas"] == [1, 1]
    assert [sheet.save(sweep(1), number=n, scorer="").headers["Marquoir-Serial"] for n in (3, 4)] == [
        "2",
        "4",
    ]


def test_what_was_answered_under_another_number_is_asked_again(sheet):
    sheet.do("scopas/", tap="late", side=1, after=0, scorer="c", age=60)
    answer(sheet, 2)
    save(sheet, clash="before:1:2")
    assert "How many scopas did Anna make in hand 2?" in words(sheet.get())
    answer(sheet, 1)
    assert (sheet.points(), offered(sheet)) == ([MINE, THEIRS], [])


@pytest.mark.parametrize(("choice", "points"), [(0, []), (1, [MINE])])
@pytest.mark.parametrize("after", [0, 1])
def test_a_removed_hand_comes_back_only_if_the_table_says_so(sheet, after, choice, points):
    sheet.do("hands/1/remove/", version=1)
    asked = save(sheet, after=after)
    assert "This hand was removed on another phone" in words(asked)
    save(sheet, after=after, clash=choices(asked)[choice])
    assert sheet.points() == points


@pytest.mark.parametrize("editions", [(1, 2), (2, 1), (2, 2)])
def test_the_latest_edition_stands_in_whatever_order_they_arrive(clock, sheet, editions):
    clock.wait(minutes=5)
    for edition in editions:
        assert save(sheet, sweep(edition), after=1, edition=edition).status_code == 303
    assert sheet.points() == [THEIRS, MINE]


@pytest.mark.parametrize("editions", [(1, 2), (2, 1)])
def test_a_removal_holds_whether_the_hand_had_arrived_or_not_and_can_be_undone(clock, sheet, editions):
    clock.wait(minutes=5)
    for edition in editions:
        save(sheet, after=1, edition=edition, removed="on" if edition == 2 else "")
    assert sheet.points() == [THEIRS]
    save(sheet, after=1, edition=3)
    assert sheet.points() == [THEIRS, MINE]


def test_a_phone_is_not_asked_about_a_hand_that_it_removed(sheet):
    save(sheet, REFERENCE, scorer="a", request_id="theirs", edition=2, removed="on")
    save(sheet, scorer="a")
    assert sheet.points() == [MINE]


@pytest.mark.parametrize(("scorer", "request_id"), [("a", "theirs"), ("b", "mine")])
def test_a_hand_that_two_phones_entered_is_not_removed_by_one(sheet, scorer, request_id):
    save(sheet, clash="replace:1:1")
    save(sheet, scorer=scorer, request_id=request_id, edition=2, removed="on")
    assert sheet.points() == [MINE]


def test_an_edition_of_a_hand_that_was_corrected_meanwhile_is_asked_about(sheet):
    sheet.do("hands/1/", version=1, **sweep(1))
    asked = save(sheet, scorer="a", request_id="theirs", edition=2)
    assert (refusal(asked), choices(asked)) == ((409, "stale"), ["keep:1:2", "replace:1:2"])


def test_a_scoring_link_leads_to_its_own_series_games_by_their_ids(sheet, client):
    rematch, stranger = sheet.rematch(), Sheet.new(client)
    route = f"games/{sheet.state()['id']}/"
    assert told(rematch.ask(route))["made"]["path"] == rematch.get(route)["Location"] == sheet.path
    assert refusal(rematch.viewer().ask(route)) == (403, "read-only")
    assert refusal(stranger.ask(route)) == refusal(rematch.ask("games/nonsense/")) == (404, "not-found")


def test_a_stored_hand_that_a_new_post_could_not_be_still_opens(client):
    entry = {"cards_1": 3, "denari": 2, **best("7 7 7 7", "6 6 6 6")}
    sides = [{"players": ["Anna"]}, {"players": ["Beto"]}]
    sheet = Sheet.imported(client, {"format": 1, "target": 11, "sides": sides, "hands": [{"entry": entry}]})
    assert (sheet.totals(), refusal(sheet.save(entry, number=2))) == ([2, 2], (422, "invalid"))
