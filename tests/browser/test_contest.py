"""A contest by its screens alone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.fit import enlarge
from tests.support.contests import Contest
from tests.support.sheets import Http

PAIRS = [
    "Paul & Antoine",
    "Marie-Christine & Ange",
    "Les Cousins",
    "Giuseppina & Massimiliano",
    "أمين & Jo",
    "Zia",
]


@pytest.fixture
def new_contest(server):
    with Http(server.url) as client:
        yield lambda *entrants, **fields: Contest.new(client, *entrants, **fields)


def test_six_pairs_from_the_form_to_the_podium(new_phone):
    desk = new_phone("/", width=360, height=560)
    desk.press("Run a contest")
    desk("#entrants").fill("\n".join(f"{number}. {pair}" for number, pair in enumerate(PAIRS, 1)))
    expect(desk(".as-read li")).to_have_text(PAIRS)
    desk.pick("format", "rounds")
    desk("#rounds").fill("2")
    desk.says("2 games each")
    desk.press("Title, game and target")
    desk.pick("target", "other")
    desk("[name=other_target]").fill("4")
    desk.double_tap("#create")
    desk.press("Print the table cards")
    expect(desk("[data-table]")).to_have_count(3)
    tables = [new_phone(card.get_attribute("href")) for card in desk("[data-table]").all()]
    desk.press("The desk")
    desk.tap(".menu summary")
    wall = new_phone(desk("a[href$='board/']").get_attribute("href"), width=1280, height=720)
    desk.tap(".menu summary")
    wall.says("Before the first round")
    tables[0].says("The organiser has not started")

    desk.double_tap("#next-round")
    wall.says("Table 3")
    for table in tables[:2]:
        table.sweep(1)
    tables[0].says("1 table is still playing.")
    expect(wall(".tables b")).to_have_text(["4", "0", "4", "0", "–", "–"])
    expect(desk("#next-round")).to_be_disabled()
    tables[2].sweep(2)
    desk.press("Start round 2")
    for table in tables:
        sides = table("#next-match bdi")
        expect(sides).to_have_count(2)
        named = sides.all_text_contents()
        table.tap("#next-match")
        table.shows(0, 0)
        assert table.page.title().count(named[0]) == table.page.title().count(named[1]) == 1

    champion = desk(".matches bdi").first.text_content()
    tables[0].scopa(1)
    tables[0].sweep(1)
    tables[1].sweep(2)
    desk.tap(desk(".matches a").last)
    desk.press("Somebody gives up this match")
    desk.tap("[name=forfeit][value='1']")
    tables[2].says("Forfeit by")
    expect(desk(".podium .place-1 bdi")).to_have_text(champion)
    expect(wall(".steps .place-1 bdi")).to_have_text(champion)
    tables[0].says("Final place: 1")


def test_a_hand_that_comes_after_the_next_round_stays_in_sight_and_counts_nowhere(new_phone, new_contest):
    contest = new_contest().start()
    phone = new_phone(contest.card(1))
    phone.lose_signal()
    phone.scopa(1)
    phone.sweep(1)
    before = contest.finish_round().start(2).export()
    phone.find_signal()
    expect(phone("#refused li")).to_have_count(1)
    expect(phone("#refused li")).to_contain_text(re.compile(r"\+5.*The organiser has entered"))
    phone.tap("#next-match")
    phone.shows(0, 0)
    phone.page.go_back()
    expect(phone("#refused li")).to_contain_text("+5")
    assert contest.export() == before


def test_scopas_that_a_closed_match_refused_count_once_it_reopens(new_phone, new_contest):
    contest = new_contest().start()
    match = contest.matches()[0]
    phone = new_phone(contest.card(1))
    phone.lose_signal()
    phone.scopa(1)
    phone.scopa(1)
    contest.enter(match)
    phone.find_signal()
    expect(phone("#refused li")).to_contain_text("The organiser has entered")
    contest.do(f"matches/{match['id']}/", clear="on")
    phone.all_sent()
    phone.sweep(1)
    phone.shows(6, 0)


def test_the_desk_says_when_it_has_no_signal_and_catches_up(new_phone, new_contest):
    contest = new_contest().start()
    desk = new_phone(contest)
    desk.lose_signal()
    desk.says("Not up to date")
    contest.finish_round()
    desk.find_signal()
    desk.says("Start round 2")
    expect(desk("#behind")).to_be_hidden()


def hold_requests(phone, path):
    """They reach the server only when the test lets them go."""
    held = []
    phone.page.route(lambda url: url.split("?")[0].endswith(path), lambda route: held.append(route))
    return held


def first_of(phone, held):
    phone.until_true(lambda: held)
    return held.pop(0)


def test_a_desk_that_wakes_is_not_up_to_date_until_the_server_answers(new_phone, new_contest):
    desk = new_phone(new_contest().start())
    held = hold_requests(desk, desk("#live").get_attribute("hx-get").split("?")[0])
    from_before = first_of(desk, held)
    desk.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    desk.says("Not up to date")
    from_before.continue_()
    fresh = first_of(desk, held)
    expect(desk("#behind")).to_be_visible()
    fresh.continue_()
    expect(desk("#behind")).to_be_hidden()


def test_a_late_preview_leaves_the_format_that_was_tapped(new_phone):
    desk = new_phone("/contests/")
    desk("#entrants").fill("\n".join(PAIRS[:5]))
    expect(desk(".as-read li")).to_have_count(5)
    held = hold_requests(desk, "/contests/")
    desk("#entrants").fill("\n".join(PAIRS))
    late = first_of(desk, held)
    desk.pick("format", "knockout")
    desk.page.wait_for_function(
        "(since) => performance.now() > since + 600", arg=desk.page.evaluate("performance.now()")
    )
    late.continue_()
    expect(desk(".as-read li")).to_have_count(6)
    expect(desk("#format-knockout")).to_be_checked()
    first_of(desk, held).continue_()
    desk.page.unroute_all()
    for count in (2, 6):
        desk("#entrants").fill("\n".join(PAIRS[:count]))
        expect(desk(".as-read li")).to_have_count(count)
    desk.tap("#create")
    desk.says("Start round 1")
    assert desk.page.request.get(f"{desk.path}contest.json").json()["format"] == "knockout"


def test_a_round_starts_while_a_poll_is_on_the_way(new_phone, new_contest):
    contest = new_contest()
    desk = new_phone(contest)
    first_of(desk, hold_requests(desk, contest.path))
    desk.press("Start round 1")
    expect(desk("#next-round")).to_have_text("Waiting for 2 tables", timeout=5000)
    assert desk("#behind").is_hidden()


def test_a_form_stays_with_no_signal_and_an_unlikely_result_is_asked_about(new_phone, new_contest):
    contest = new_contest()
    desk = new_phone(contest, width=360, height=560)

    def without_signal_first(label):
        desk.page.wait_for_load_state()
        desk.lose_signal()
        desk.press(label)
        desk.says("nothing was saved")
        desk.find_signal()
        desk.press(label)

    without_signal_first("Start round 1")
    desk.tap(desk(".matches a").first)
    desk("[name=points_1]").fill("1")
    desk("[name=points_2]").fill("7")
    without_signal_first("Save the result")
    desk.says("Did it really end 1–7?")
    without_signal_first("Yes, it ended 1–7")
    desk.says("Waiting for 1 table")
    assert contest.matches()[0]["totals"] == [1, 7]
    desk.open(f"{contest.path}share/").press("Replace a link")
    without_signal_first("Replace the viewing link")
    desk.says("The viewing link is new.")


def test_it_runs_without_javascript(new_phone):
    desk = new_phone("/contests/", java_script_enabled=False)
    desk("#entrants").fill("Rosa\nUgo\nZia")
    desk("[name=preview]").tap()
    desk("#format-knockout").tap()
    desk("#create").tap()
    for _round in range(2):
        desk("#next-round").tap()
        desk(".matches a").tap()
        desk("[name=points_1]").fill("1")
        desk("[name=points_2]").fill("7")
        desk("#result .main").tap()
        desk("button[name=agreed]").tap()
    expect(desk(".podium li")).to_have_count(3)


def test_the_typed_list_survives_another_language(new_phone):
    phone = new_phone("/contests/")
    phone("#entrants").fill("Rosa\nUgo\nZia")
    phone.tap(".languages summary")
    phone.tap(".languages [lang=it]")
    expect(phone("html[lang=it] .as-read li")).to_have_text(["Rosa", "Ugo", "Zia"])


def test_no_page_scrolls_sideways_on_the_smallest_phone(new_phone, new_contest):
    contest = new_contest(PAIRS, format="pools", title="Grand concours de Sainte-Lucie-de-Tallano")
    phone = new_phone(width=320, height=560, locale="fr")
    table = contest.start().table(1, contest.client)
    match = contest.finish_round().start(2).matches()[0]
    routes = ("", "results/", "tables/", "share/", "options/", "entrants/", f"matches/{match['id']}/")
    for path in (
        "/contests/",
        table.path,
        contest.viewer().path,
        *(contest.path + route for route in routes),
    ):
        for size in ("100%", "200%"):
            enlarge(phone.open(path), size)
            assert phone.page.evaluate("document.documentElement.scrollWidth") == 320, (path, size)


@pytest.mark.parametrize("format", ["rounds", "pools", "knockout"])
def test_the_wall_of_a_large_contest_fits_and_reads_from_afar(new_phone, new_contest, format):
    contest = new_contest(128, format=format).start()
    contest.enter(contest.matches()[0])
    wall = new_phone(f"{contest.path}board/", width=1280, height=720)
    assert contest.key not in wall.page.url
    names = """[...document.querySelectorAll("li bdi")].map((name) => (
      [name.getBoundingClientRect().bottom, parseFloat(getComputedStyle(name).fontSize)]))"""
    bottoms, sizes = zip(*wall.page.evaluate(names), strict=True)
    assert max(bottoms) <= 720 and min(sizes) >= 22


def test_the_cards_print_four_to_a_page(new_phone, new_contest):
    page = new_phone(f"{new_contest(16).path}tables/").page
    for paper in ("A4", "Letter"):
        margin = dict.fromkeys(("top", "bottom", "left", "right"), "1cm")
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper, margin=margin))) == 2
