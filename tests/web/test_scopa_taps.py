import pytest

from tests.support.hands import sweep
from tests.support.sheets import offered, refusal, words

DOUBT = "How many scopas"


def tap(sheet, uid, side=1, serial=1, device="left", **fields):
    sheet.do("scopas/", tap=uid, side=side, serial=serial, device=device, **fields)


def open_scopas(sheet):
    return sheet.export()["open_scopas"]


def test_a_tap_counts_once_and_is_in_the_form(sheet):
    for uid in ("a", "a", "b"):
        tap(sheet, uid)
    page = sheet.get()
    assert 'name="scopas_1" value="2"' in page.text and DOUBT not in words(page)
    assert sheet.totals() == [0, 0]


def test_minus_takes_back_the_tap_that_it_names(sheet):
    tap(sheet, "a")
    tap(sheet, "b")
    for _ in range(2):
        sheet.do("scopas/a/", answer="minus")
    tap(sheet, "a")
    assert open_scopas(sheet) == [1, 0]


@pytest.mark.parametrize(
    ("first", "second", "asked"),
    [
        ({"age": 8}, {"seen": "a"}, True),
        ({"age": 12}, {"seen": "a"}, False),
        ({"age": 600}, {"seen": ""}, True),
        ({}, {"side": 2}, False),
    ],
    ids=["within ten seconds", "later", "out of touch", "another side"],
)
def test_two_phones_may_have_noted_one_scopa(sheet, first, second, asked):
    tap(sheet, "a", **first)
    tap(sheet, "b", device="right", **second)
    assert (DOUBT in words(sheet.get())) == asked


@pytest.mark.parametrize(("answer", "count"), [("one", 1), ("two", 2)])
def test_the_first_answer_settles_it(sheet, answer, count):
    tap(sheet, "a")
    tap(sheet, "b", device="right")
    for each in (answer, "one", "two"):
        sheet.do("scopas/b/", answer=each)
    assert open_scopas(sheet) == [count, 0]
    assert DOUBT not in words(sheet.get())


@pytest.mark.parametrize(("side", "totals"), [(1, [2, 3]), (2, [0, 1])])
def test_a_late_tap_is_asked_about_in_totals(sheet, side, totals):
    tap(sheet.play(sweep(1, 2)), "late", side=side)
    assert offered(sheet) == totals


@pytest.mark.parametrize(("answer", "points"), [("correct", [4, 1]), ("dismiss", [4, 0])])
def test_a_late_tap_is_offered_as_a_correction(sheet, answer, points):
    tap(sheet.play(sweep(1)), "late", side=2)
    assert "How many scopas did Beto make in hand 1?" in words(sheet.get())
    for _ in range(2):
        sheet.do("scopas/late/", answer=answer)
    assert (sheet.points(), open_scopas(sheet)) == ([points], [0, 0])


def test_a_late_minus_is_offered_as_a_correction(sheet):
    tap(sheet, "a")
    sheet.save(sweep(1, 1), seen="a")
    sheet.do("scopas/a/", answer="minus")
    assert sheet.points() == [[5, 0]]
    sheet.do("scopas/a/", answer="correct")
    assert sheet.points() == [[4, 0]]


def test_a_late_tap_that_the_pile_cannot_hold_is_refused(sheet):
    tap(sheet.play({**sweep(1), "cards_1": 39}), "late", side=2)
    assert "each scopa takes two cards" in words(sheet.post("scopas/late/", answer="correct"))


def test_a_tap_that_its_hand_counted_is_not_offered_again(sheet):
    sheet.save(sweep(1, 1), seen="slow")
    tap(sheet, "slow")
    assert "arrived after" not in words(sheet.get())
    assert open_scopas(sheet) == [0, 0]


@pytest.mark.parametrize(("answer", "points"), [("add_taps", [4, 1]), ("skip_taps", [4, 0])])
def test_saving_asks_about_a_scopa_that_the_form_had_not_seen(sheet, answer, points):
    tap(sheet, "unseen", side=2)
    assert refusal(sheet.save(sweep(1), seen="")) == (409, "unseen-scopas")
    sheet.save(sweep(1), seen="", **{answer: "unseen"})
    assert (sheet.points(), open_scopas(sheet)) == ([points], [0, 0])


def test_a_post_that_does_not_say_what_it_saw_is_taken_at_its_word(sheet):
    tap(sheet, "a", side=2)
    assert (sheet.play(sweep(1)).points(), open_scopas(sheet)) == ([[4, 0]], [0, 0])


@pytest.mark.parametrize(("answer", "points"), [("one", [5, 0]), ("two", [6, 0])])
def test_an_unanswered_doubt_outlives_the_save(sheet, answer, points):
    tap(sheet, "a")
    tap(sheet, "b", device="right")
    sheet.save(sweep(1, 2), seen="a b")
    assert "How many scopas did Anna make in hand 1?" in words(sheet.get())
    for _ in range(2):
        sheet.do("scopas/b/", answer=answer)
    assert sheet.points() == [points] and DOUBT not in words(sheet.get())


def test_a_doubt_that_the_entry_settled_is_not_asked_again(sheet):
    tap(sheet, "a")
    tap(sheet, "b", device="right")
    sheet.save(sweep(1, 1), seen="a b")
    assert DOUBT not in words(sheet.get())


@pytest.mark.parametrize(("entered", "asked"), [(2, True), (1, False)])
def test_an_entry_that_counts_a_scopa_taken_back_meanwhile_is_asked_about(sheet, entered, asked):
    tap(sheet, "a")
    tap(sheet, "b")
    sheet.do("scopas/b/", answer="minus")
    sheet.save(sweep(1, entered), seen="a b")
    assert offered(sheet) == ([1, 2] if asked else [])


def test_the_next_hand_leaves_out_the_scopas_of_the_one_before(sheet):
    tap(sheet, "first")
    sheet.save(sweep(1, 1), seen="first")
    tap(sheet, "second", side=2, device="right")
    sheet.save(sweep(2, 1), scopas_1=1, seen="first second", clash="next:1:1")
    assert sheet.points() == [[5, 0], [0, 5]]
    assert "arrived after" not in words(sheet.get())


def test_a_replacing_entry_settles_a_late_minus(sheet):
    tap(sheet, "a")
    sheet.save(sweep(1, 1), seen="a")
    sheet.do("scopas/a/", answer="minus")
    sheet.save(sweep(1), seen="", clash="replace:1:1")
    assert offered(sheet) == []


def test_the_table_may_move_a_late_tap_to_the_hand_being_played(sheet):
    tap(sheet.play(sweep(1)), "late", side=2)
    sheet.do("scopas/late/", answer="move")
    assert (sheet.points(), open_scopas(sheet)) == ([[4, 0]], [0, 1])


@pytest.mark.parametrize("order", ["bc", "cb"])
def test_three_phones_may_have_noted_one_scopa(sheet, order):
    for uid in "abc":
        tap(sheet, uid, device=uid)
    for uid in order:
        assert DOUBT in words(sheet.get())
        sheet.do(f"scopas/{uid}/", answer="one")
    assert open_scopas(sheet) == [1, 0]


def test_a_correction_settles_the_questions_that_it_answers(sheet):
    tap(sheet, "a")
    tap(sheet, "b", device="right")
    sheet.save(sweep(1, 2), seen="a b")
    tap(sheet, "late", side=2)
    tap(sheet, "later", side=2)
    sheet.do("hands/1/", version=1, scopas_2=1, **sweep(1, 1))
    sheet.do("scopas/b/", answer="one")
    sheet.do("scopas/late/", answer="correct")
    assert sheet.points() == [[5, 1]]
    assert offered(sheet) == [1, 2]


def test_a_hand_holds_twenty_scopas_at_most(sheet):
    for uid in range(20):
        tap(sheet, uid)
    assert refusal(sheet.post("scopas/", tap="more", side=1, serial=1)) == (422, "invalid")


@pytest.mark.parametrize("fields", [{"side": 3}, {"tap": ""}, {"tap": "a b"}, {"serial": ""}])
def test_a_wrong_tap_is_refused(sheet, fields):
    assert refusal(sheet.post("scopas/", **{"tap": "a", "side": 1, "serial": 1} | fields)) == (422, "invalid")


@pytest.mark.parametrize(
    "advice", [{"age": -1}, {"age": 1_798_000_000}, {"age": "x"}, {"device": "é"}, {"seen": "é"}]
)
def test_no_advisory_field_refuses_an_action(sheet, advice):
    sheet.do("scopas/", tap="a", side=1, serial=1, scorer="left", **advice)
    sheet.do("hands/", number=1, scorer="left", age=advice.get("age", 0), **sweep(1, 1))
    assert sheet.points() == [[5, 0]]


def test_ids_have_one_limit_everywhere(sheet):
    first, second, third = (letter * 64 for letter in "abc")
    tap(sheet, first, device=second)
    sheet.do("hands/", number=1, request_id=f"{second[:62]}.:", seen=first, **sweep(1, 1))
    sheet.do("hands/", number=1, request_id=third, amends=f"{second[:62]}.:", seen=first, **sweep(2))
    assert sheet.points() == [[0, 4]]
    sheet.do("hands/withdraw/", request_ids=f"{second[:62]}.: {third}", taps=first)
    assert sheet.points() == []
    for route, field in [("scopas/", "tap"), ("hands/withdraw/", "request_ids"), ("hands/", "amends")]:
        fields = {"side": 1, "serial": 1, "number": 1, field: "d" * 65}
        assert refusal(sheet.post(route, **fields, **sweep(1))) == (422, "invalid")
