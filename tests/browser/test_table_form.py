"""The form that sets a table up, on the home page and in a game's options."""

import re

import pytest
from playwright.sync_api import expect

TOO_LONG = "x" * 45


@pytest.fixture(params=["new game", "options"])
def form(request, new_phone, new_sheet):
    """A phone on either form, for three players."""
    if request.param == "options":
        return new_phone(new_sheet(table="3").path + "settings/")
    phone = new_phone("/")
    phone.tap("[name=table][value='3']")
    return phone


def submit(phone):
    phone.tap(".table-form .main")


def change_to_french(phone):
    """The link may lie in a closed menu."""
    phone.page.wait_for_load_state()
    phone(".language[lang=fr]").first.dispatch_event("click")
    expect(phone("html")).to_have_attribute("lang", "fr")


def test_a_change_of_language_keeps_a_refused_form(form):
    form("#player-1").fill(TOO_LONG)
    form("#player-3").fill("Zoé")
    form.tap("[name=target][value=other]")
    form("[name=other_target]").fill("16")
    form.tap(".switches summary")
    form.tap("[name=re_bello]")
    submit(form)
    form.says("This name has 45 characters")
    change_to_french(form)
    expect(form("#player-1")).to_have_value(TOO_LONG)
    expect(form("#player-3:visible")).to_have_value("Zoé")
    expect(form("[name=other_target]:visible")).to_have_value("16")
    expect(form("[name=re_bello]")).to_be_checked()


def test_what_a_change_of_language_kept_serves_once(form):
    form("#player-3").fill("Zoé")
    change_to_french(form)
    expect(form("#player-3")).to_have_value("Zoé")
    expect(form.open(form.path)("#player-3")).to_have_value("")


def test_a_change_of_language_does_not_undo_another_phones_change(new_phone, new_sheet):
    sheet = new_sheet(napola="on")
    phone = new_phone(sheet.path + "settings/")
    phone.tap(".switches summary")
    phone.tap("[name=napola]")
    sheet.do("settings/", player_2="Zoé")
    change_to_french(phone)
    submit(phone)
    phone.says("Zoé")
    assert not sheet.export()["house_rules"]["napola"]


def test_enter_goes_to_the_next_name_and_at_last_closes_the_keyboard(form):
    form.tap("#player-1")
    for seat, name in enumerate(("Ada", "Bruno", "Carla"), 1):
        expect(form(f"#player-{seat}")).to_be_focused()
        form(":focus").fill(name)
        form.page.keyboard.press("Enter")
    expect(form(":focus")).to_have_count(0)
    form.tap("[name=target][value='21']")
    expect(form("#player-3")).to_have_value("Carla")


def test_without_javascript_enter_does_not_start_the_game(new_phone):
    phone = new_phone("/", java_script_enabled=False)
    phone("#player-1").fill("Ada")
    phone("#player-1").press("Enter")
    phone("#player-2").fill("Bruno")
    phone.tap("#start")
    expect(phone.page).to_have_title(re.compile("Ada 0 – Bruno 0"))


def refused(phone, words):
    submit(phone)
    phone.says(words)
    phone.page.wait_for_load_state()


def test_a_names_message_goes_once_that_name_is_short_enough(form):
    for seat in (1, 2):
        form(f"#player-{seat}").fill(TOO_LONG)
    refused(form, "This name has 45 characters")
    form("#player-1").fill("x" * 41)
    expect(form(".error")).to_have_count(2)
    form("#player-1").fill("🂡" * 40)
    expect(form(".seat-1 .error, .seat-1 [aria-invalid]")).to_have_count(0)
    expect(form(".seat-2 .error")).to_be_visible()


@pytest.mark.parametrize(
    ("form", "mended"),
    [("new game", "200"), ("new game", "１６"), ("options", "a usual target")],
    indirect=["form"],
)
def test_the_targets_message_goes_once_it_is_possible(form, mended):
    form.tap("[name=target][value=other]")
    form("[name=other_target]").fill("999")
    refused(form, "“999” is too large")
    for still_wrong in ("201", "0", "1.5", ""):
        form("[name=other_target]").fill(still_wrong)
    expect(form(".error")).to_be_visible()
    if mended.isdecimal():
        form("[name=other_target]").fill(mended)
    else:
        form.tap("[name=target][value='21']")
    expect(form(".error, [aria-invalid]")).to_have_count(0)


def test_the_house_rules_message_goes_once_they_agree(form):
    for part in (".switches summary", "[name=napola]", "[name=deck]"):
        form.tap(part)
    refused(form, "A Napola needs the two of coins")
    form.tap("[name=re_bello]")
    expect(form(".error")).to_be_visible()
    form.tap("[name=deck]")
    expect(form(".error")).to_have_count(0)


@pytest.mark.parametrize("scripts", [True, False])
def test_ending_early_keeps_the_name_just_typed(new_phone, sheet, scripts):
    phone = new_phone(sheet.path + "settings/", java_script_enabled=scripts)
    phone("#player-2").fill(TOO_LONG)
    phone.press("Beto")
    phone.says("This name has 45 characters")
    assert sheet.export()["winner"] is None
    phone("#player-2").fill("Zoé")
    phone.press("Beto")
    phone.says("Zoé wins!")


def test_a_game_brings_its_target_and_takes_away_the_rules_that_it_lacks(new_phone):
    phone = new_phone("/")
    phone.tap(".switches summary")
    phone.tap("[name=napola]")
    phone.pick("game", "chkobba")
    expect(phone("[name=target][value='21']")).to_be_checked()
    expect(phone(".switches input:visible")).to_have_count(1)
    phone.pick("target", "11")
    submit(phone)
    phone.says("Chkobba!")
    expect(phone("#status")).to_contain_text("to 11")


def test_36_cards_get_a_note_at_a_table_of_three(form):
    expect(form(".deck-note")).to_be_hidden()
    form.tap(".switches summary")
    form.tap("[name=deck]")
    expect(form(".deck-note")).to_be_visible()


def test_each_game_offers_its_own_tables_and_targets(new_phone):
    def offered(field):
        return phone(f"[name={field}]:visible").evaluate_all("(all) => all.map((each) => each.value)")

    phone = new_phone("/")
    assert (offered("table"), offered("target")) == (["2", "3", "4", "2v2"], ["11", "21", "other"])
    phone.pick("table", "6")
    phone.pick("game", "scopone")
    assert offered("table") == ["2", "4", "2v2"]
    expect(phone("[name=table][value='2v2']")).to_be_checked()
    phone.pick("game", "escoba")
    assert offered("target") == ["15", "21", "other"]
    phone.pick("target", "15")
    phone.pick("game", "scopa")
    expect(phone("[name=target][value='11']")).to_be_checked()


def test_three_names_tapped_for_scopone_are_refused(new_phone, new_sheet):
    sheet = new_sheet(game="scopone", table="2v2", player_3="Cy", player_4="Di", target=11).won()
    phone = new_phone(sheet.series()).open(sheet.path + "games/")
    phone.tap("[name=table][data-seats='2']")
    for name in ("Anna", "Beto", "Cy"):
        phone.tap(f"#picker [value={name}]")
    expect(phone("[name=table]:checked")).to_be_visible()
    submit(phone)
    phone.says("Scopone is played by four")


def test_a_score_carried_on_says_who_deals_and_is_corrected_with_no_question(new_phone, new_sheet):
    sheet = new_sheet(target=51, points_1=30, points_2=28)
    phone = new_phone(sheet)
    phone.press("Beto deals")
    phone.all_sent()
    expect(phone.open(sheet)("#status")).to_contain_text("Anna deals")
    phone.open(sheet.path + "hands/1/").says("The score that the game carried on from")
    phone.tap("[name=points_2]")
    phone.page.keyboard.type("29")
    phone.tap("#save")
    phone.shows(30, 29)
