import pytest

from tests.support.hands import REFERENCE, best, sweep
from tests.support.sheets import Sheet, error_beside, refusal, words


@pytest.fixture
def sheet(sheet):
    return sheet.play(REFERENCE, sweep(2))


def test_the_form_holds_the_saved_entry(sheet):
    page = sheet.get("hands/1/").text
    assert 'name="cards_2" value="17"' in page and 'name="primiera" value="2" checked' in page


def test_a_corrected_hand_is_marked_with_its_earlier_points(sheet):
    sheet.do("hands/1/", version=1, **sweep(1))
    assert sheet.totals() == [4, 4]
    assert "corrected, was 4–3" in words(sheet.get())


def test_saving_it_unchanged_marks_nothing(sheet):
    sheet.do("hands/1/", version=1, **REFERENCE)
    assert "corrected" not in words(sheet.get())


def test_an_impossible_correction_changes_nothing(sheet):
    response = sheet.post("hands/1/", version=1, **REFERENCE, cards_2=18)
    assert refusal(response) == (422, "invalid")
    assert "That makes 41 cards" in error_beside(response, "cards")
    assert sheet.points()[0] == [4, 3]


def test_later_hands_stay_when_a_correction_ends_the_game_earlier(sheet):
    sheet.do("hands/1/", version=1, **sweep(1, 7))
    export = sheet.export()
    assert (export["winner"], [hand["counted"] for hand in export["hands"]]) == (1, [True, False])
    assert sheet.totals() == [11, 0]
    assert "not counted" in words(sheet.get())
    sheet.do("settings/", target=21)
    assert sheet.totals() == [11, 4]


def test_a_stale_correction_is_asked_about(sheet):
    sheet.do("hands/1/", version=1, **sweep(1))
    assert refusal(sheet.post("hands/1/", version=1, **sweep(2))) == (409, "stale")
    sheet.do("hands/1/", version=1, clash="keep:1:2", **sweep(2))
    assert sheet.points()[0] == [4, 0]
    sheet.do("hands/1/", version=1, clash="replace:1:2", **sweep(2))
    assert sheet.points()[0] == [0, 4]


def test_a_resent_correction_passes(sheet):
    for _ in range(2):
        sheet.do("hands/1/", version=1, **sweep(1))
    assert len(sheet.export()["hands"][0]["earlier"]) == 1


def test_correcting_a_hand_that_was_removed_meanwhile_is_asked_about(sheet):
    sheet.do("hands/1/remove/", version=1)
    assert "removed on another phone" in words(sheet.post("hands/1/", version=1, **sweep(1)))
    assert sheet.points() == [[0, 4]]


def test_a_removal_happens_once_and_can_be_undone(sheet):
    for _ in range(2):
        sheet.do("hands/1/remove/", version=1)
    assert [(hand["number"], hand["points"]) for hand in sheet.export()["hands"]] == [(1, [0, 4])]
    sheet.do("hands/1/restore/", version=2)
    assert sheet.points() == [[4, 3], [0, 4]]


def test_removing_the_winning_hand_reopens_the_game(sheet):
    sheet.play(sweep(2)).do("hands/3/remove/", version=1)
    assert sheet.export()["winner"] is None
    assert sheet.play(sweep(1)).totals() == [8, 7]


def test_correcting_a_removed_hand_puts_it_back(sheet):
    sheet.do("hands/2/remove/", version=1)
    assert words(sheet.get()).count("Removed hand (0–4) Correct Put it back") == 1
    sheet.do("hands/2/", version=2, **sweep(1))
    assert sheet.points() == [[4, 3], [4, 0]]


def test_a_stale_removal_is_refused(sheet):
    sheet.do("hands/1/", version=1, **sweep(1))
    assert refusal(sheet.post("hands/1/remove/", version=1)) == (409, "stale")


@pytest.mark.parametrize("serial", [3, 10**30])
def test_no_such_hand(sheet, serial):
    assert refusal(sheet.get(f"hands/{serial}/")) == (404, "no-hand")


def test_a_removed_hand_shows_its_scopas_which_the_piles_no_longer_tell(sheet):
    sheet.play({**sweep(1), "scopas_2": 2}).do(f"hands/{len(sheet.points())}/remove/", version=1)
    assert "Removed hand (4–2) · Beto 2 scopas" in words(sheet.get())


@pytest.mark.parametrize(("coins", "status", "points"), [(8, 422, [4, 0]), (10, 303, [3, 1])])
def test_a_worked_out_winner_stays_only_while_it_follows(client, coins, status, points):
    sheet = Sheet.new(client)
    entry = {"cards": 1, "denari_1": 10, "settebello": 1, "primiera": 1, **best("7 4 6 7", ". 7 7 .")}
    assert 'name="worked_out" value="1"' in sheet.play(entry).get("hands/1/").text
    response = sheet.post("hands/1/", **entry | {"cards": 2, "denari_1": coins}, version=1, worked_out=1)
    assert (response.status_code, sheet.points()) == (status, [points])
    assert 'name="worked_out"' not in response.text
