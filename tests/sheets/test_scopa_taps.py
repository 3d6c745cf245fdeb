import pytest

from tests.support.hands import sweep
from tests.support.sheets import offered, refusal, words

DOUBT = "How many scopas"


def tap(sheet, uid, side=1, serial=1, device="left", **fields):
    sheet.do("scopas/", tap=uid, side=side, serial=serial, scorer=device, **fields)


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
        ({"age": 70}, {"seen": "a"}, False),
        ({"age": 600}, {"seen": ""}, True),
        ({}, {"side": 2}, False),
    ],
    ids=["within a minute", "later", "out of touch", "another side"],
)
def test_two_phones_may_have_noted_one_scopa(sheet, first, second, asked):
    tap(sheet, "a", **first)
    tap(sheet, "b", device="right", **second)
    assert (DOUBT in words(sheet.get())) == asked


@pytest.mark.parametrize(("side", "totals"), [(1, [2, 3]), (2, [0, 1])])
def test_a_late_tap_is_asked_about_in_totals(sheet, side, totals):
    tap(sheet.play(sweep(1, 2)), "late", side=side)
    assert offered(sheet) == totals


def test_a_tap_that_its_hand_counted_is_not_offered_again(sheet):
    sheet.save(sweep(1, 1), seen="slow")
    tap(sheet, "slow")
    assert "arrived after" not in words(sheet.get())
    assert open_scopas(sheet) == [0, 0]


def test_a_post_that_does_not_say_what_it_saw_is_taken_at_its_word(sheet):
    tap(sheet, "a", side=2)
    assert (sheet.play(sweep(1)).points(), open_scopas(sheet)) == ([[4, 0]], [0, 0])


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
    sheet.save(sweep(2, 1), scopas_1=1, seen="first second", scorer="right", clash="next:1:1")
    assert sheet.points() == [[5, 0], [0, 5]]
    assert "arrived after" not in words(sheet.get())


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
