"""Just the points, other points and the sevens, on a phone."""

from playwright.sync_api import expect

from tests.support.hands import REFERENCE


def keys(phone, row, *labels):
    for label in labels:
        phone.tap(phone(f"[data-point={row}] .pad").get_by_text(label, exact=True))


def switch(phone, entry):
    phone.tap(f"#hand [data-entry={entry}]")


def saved(phone):
    phone.tap("#save")


def test_just_the_points_from_the_pad(new_phone, new_sheet):
    sheet = new_sheet(table=3, target=31)
    phone = new_phone(width=360, height=560).open(sheet)
    phone.scopa(2)
    phone.pick("cards", 3)
    switch(phone, "points")
    keys(phone, "points", "1", "1")
    pad, dock = (phone(each).bounding_box() for each in (".written .pad", ".dock"))
    assert phone.page.evaluate("scrollY") == 0 and pad["y"] + pad["height"] <= dock["y"]
    expect(phone("#error-points")).to_be_empty()
    saved(phone)
    expect(phone("#error-points")).to_contain_text("the points include the scopas")
    keys(phone, "points", "9", "Next side", "Next side", "Next side", "3")
    expect(phone(".plus")).to_have_text(["+11", "+3", "+0"])
    saved(phone)
    phone.shows(11, 3, 0)
    phone.all_sent()
    assert sheet.export()["hands"][0]["entry"]["scopas_2"] == 1
    keys(phone.open(sheet), "points", "2")
    switch(phone, "questions")
    phone.sweep(3)
    phone.shows(11, 3, 4)


def test_an_unsent_hand_changes_form_and_the_device_does_not(new_phone, sheet):
    phone = new_phone().open(sheet)
    phone.lose_signal()
    phone.sweep(1)
    phone.press("Correct")
    switch(phone, "points")
    phone("[name=points_2]").fill("5")  # With no signal and no worker, the pad cannot come.
    saved(phone)
    phone.shows_provisional(0, 5)
    expect(phone("[data-point=cards]").first).to_be_visible()
    phone.find_signal()
    phone.all_sent()
    assert sheet.points() == [[0, 5]]


def test_a_saved_hand_is_corrected_in_its_own_form_or_the_other(new_phone, sheet):
    phone = new_phone().open(sheet.play({"points_1": 4, "points_2": 3}, REFERENCE).path + "hands/1/")
    keys(phone, "points", "2")
    saved(phone)
    phone.shows(6, 6)
    switch(phone.open(sheet.path + "hands/2/"), "points")
    keys(phone, "points", "1", "Next side", "2")
    saved(phone)
    phone.shows(3, 5)


def test_the_sevens_and_other_points_after_a_change_of_rules(new_phone, sheet):
    phone = new_phone().open(sheet)
    phone.pick_all(cards=1, denari=1, settebello=1)
    sheet.do("settings/", was_house_rules="plain", by_sevens="on")
    expect(phone("#save")).to_have_text("Count the sevens")
    phone.tap(".others summary")
    expect(phone(".others .pad")).to_have_count(1)
    phone.tap("[name=extra_2]")
    keys(phone, "extra", "3")
    saved(phone)
    phone.rest_thumb()
    phone("#guide .answer[name=sevens_1][value='0']").tap(force=True)
    expect(phone("#guide .error")).to_contain_text("at least one seven")
    phone.answer("sevens_1", 2)
    phone.answer("sixes_2", 3)
    expect(phone("#hand [data-point=primiera] .figure")).to_have_text(
        ["2 sevens, 1 six", "2 sevens, 3 sixes"]
    )
    phone.save()
    phone.shows(3, 4)
    expect(new_phone().open(sheet)("[name=extra_1]")).to_be_visible()


def test_a_digit_repeats_at_typing_speed_and_next_side_counts_once(new_phone, sheet):
    phone = new_phone(sheet.path + "?entry=points")
    for key in ("text='1'", ".next", "text='3'"):
        phone.double_tap(f".written .pad >> {key}")
        phone.settle()
    expect(phone(".plus")).to_have_text(["+11", "+33"])


def test_points_far_beyond_a_hand_are_asked_about(new_phone, sheet):
    phone = new_phone(sheet.path + "?entry=points")
    keys(phone, "points", "4", "3")
    phone.double_tap("#save")
    phone.says("43 points in one hand?")
    keys(phone, "points", "4", "Next side", "3")
    phone.press("Save the hand")
    phone.shows(4, 3)
    keys(phone, "points", "2", "0")
    phone.press("Save the hand")
    phone.press("Yes, save it")
    phone.shows(24, 3)


def test_what_is_no_whole_number_is_refused_as_typed(new_phone, sheet):
    phone = new_phone(sheet.path + "?entry=points")
    phone(".written .pad").wait_for()
    phone("[name=points_1]").fill("1.5")
    phone("[name=points_2]").fill("٣")
    phone.tap("#save")
    phone.says("enter a whole number")
    expect(phone("[name=points_1]")).to_have_value("1.5")
    expect(phone(".plus").last).to_have_text("+3")
    assert phone.outbox() == sheet.points() == []


def test_a_refusal_leaves_the_boxes_in_sight(new_phone, sheet):
    phone = new_phone(sheet.path + "?entry=points", width=360, height=560)
    expect(phone(".written .pad")).to_be_visible()
    saved(phone)
    expect(phone("#error-points")).to_be_in_viewport(ratio=1)
    assert phone(".written .boxes").bounding_box()["y"] >= 90


def test_the_boxes_of_a_score_so_far_take_their_sides_names(new_phone, sheet):
    phone = new_phone("/")
    labels = phone(".points-so-far label").filter(visible=True)
    phone("#player-2").fill("Rose")
    phone.press("Carry on from a score")
    expect(labels).to_have_text(["Player 1", "Rose"], use_inner_text=True)
    phone.open(sheet.series()).open(sheet.path + "games/").press("Carry on from a score")
    for name in ("Beto", "Anna"):
        phone.tap(f"#picker [value={name}]")
    expect(labels).to_have_text(["Beto", "Anna"], use_inner_text=True)


def test_the_guide_works_out_the_setenta_in_its_own_words(new_phone, new_sheet):
    phone = new_phone(new_sheet(game="escoba", setenta="on"))
    phone.pick_all(cards=1, denari=1, settebello=1)
    phone.tap("[data-guide=primiera]")
    for _suit in ("cups", "swords", "batons"):
        expect(phone("#guide")).to_contain_text("Setenta: who has the 7")
        phone.tap(phone("#guide .answer.s1").first)
        phone.settle()
    phone.says("The setenta goes to Anna.")


def test_a_leading_zero_finishes_its_box(new_phone, new_sheet):
    phone = new_phone(new_sheet(target=31).path + "?entry=points")
    for labels, totals in (("04", (0, 4)), (("0", "Next side", "4"), (0, 8)), ("10", (10, 8))):
        keys(phone, "points", *labels)
        saved(phone)
        phone.shows(*totals)


def test_a_keyboards_digit_goes_to_the_box_that_is_lit(new_phone, sheet):
    phone = new_phone(sheet.path + "?entry=points")
    phone(".written .pad").wait_for()
    for typed, totals in (("0 4 Enter", (0, 4)), ("3 Tab 1 Enter", (3, 5))):
        for key in typed.split():
            phone.page.keyboard.press(key)
        phone.shows(*totals)


def test_counts_are_asked_again_with_another_deck(new_phone, new_sheet):
    sheet = new_sheet(deck=36)
    phone = new_phone(sheet)
    phone.count("cards", 1, 19)
    phone.pick("settebello", 2)
    expect(phone(".plus")).to_have_text(["+1", "+1"])
    sheet.do("settings/", was_house_rules="deck_36")
    expect(phone(".plus")).to_have_text(["+0", "+1"])
    phone.page.reload()
    expect(phone(".plus")).to_have_text(["+0", "+1"])
    expect(phone("#save")).to_have_text("Count the cards")


def test_so_are_a_corrections_once_its_hand_is_replaced_under_another_deck(new_phone, new_sheet):
    winners = {"denari": 1, "settebello": 1, "primiera": 2}
    sheet = new_sheet(deck=36).play({"cards": 2, **winners})
    phone = new_phone(sheet.path + "hands/1/")
    phone.count("cards", 1, 19)
    expect(phone(".plus")).to_have_text(["+3", "+1"])
    sheet.do("hands/", number=1, clash="replace:1:1", house_rules="plain", cards="tie", **winners)
    phone.page.reload()
    expect(phone(".plus")).to_have_text(["+2", "+1"])


def test_the_primiera_is_asked_again_under_another_rule_for_it(phone, sheet):
    phone.enter_sweep(1)
    sheet.do("settings/", was_house_rules="plain", by_sevens="on")
    expect(phone("#save")).to_have_text("Count the sevens")
