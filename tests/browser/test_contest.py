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
    expect(desk(".as-read bdi")).to_have_text(PAIRS)
    desk.pick("format", "rounds")
    desk.press("More choices")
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
    desk.tap(".menu > summary")
    wall = new_phone(desk("a[href$='board/']").get_attribute("href"), width=1280, height=720)
    desk.tap(".menu > summary")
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
    phone.sweep(1, 2)
    before = contest.finish_round().start(2).export()
    phone.find_signal()
    expect(phone("#closed")).to_contain_text("Its score is 5–4")
    expect(phone("#refused li")).to_contain_text(["+4", "+5"])
    expect(phone("#refused button")).to_have_text(["Remove", "Remove"])
    phone.shows(*before["rounds"][0]["matches"][0]["totals"])
    phone.tap("#next-match")
    phone.shows(0, 0)
    phone.page.go_back()
    expect(phone("#refused li").last).to_contain_text("+5")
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
    phone.says("The organiser has closed this match")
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
    expect(desk(".as-read bdi")).to_have_count(5)
    held = hold_requests(desk, "/contests/")
    desk("#entrants").fill("\n".join(PAIRS))
    late = first_of(desk, held)
    desk.pick("format", "knockout")
    desk.page.wait_for_function(
        "(since) => performance.now() > since + 600", arg=desk.page.evaluate("performance.now()")
    )
    late.continue_()
    expect(desk(".as-read bdi")).to_have_count(6)
    expect(desk("#format-knockout")).to_be_checked()
    first_of(desk, held).continue_()
    desk.page.unroute_all()
    for count in (2, 6):
        desk("#entrants").fill("\n".join(PAIRS[:count]))
        expect(desk(".as-read bdi")).to_have_count(count)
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
    without_signal_first("Replace the link to watch")
    desk.says("The link to watch is new.")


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
        desk(".result .main").tap()
        desk("button[name=agreed]").tap()
    expect(desk(".podium li")).to_have_count(3)


def test_the_typed_list_survives_another_language(new_phone):
    phone = new_phone("/contests/")
    phone("#entrants").fill("Rosa\nUgo\nZia")
    phone.tap(".languages summary")
    phone.tap(".languages [lang=it]")
    expect(phone("html[lang=it] .as-read bdi")).to_have_text(["Rosa", "Ugo", "Zia"])


def test_no_page_scrolls_sideways_on_the_smallest_phone(new_phone, new_contest):
    contest = new_contest(PAIRS, format="pools", title="Grand concours de Sainte-Lucie-de-Tallano")
    phone = new_phone(width=320, height=560, locale="fr")
    table = contest.start().table(1, contest.client)
    match = contest.finish_round().start(2).matches()[0]
    routes = ("", "results/", "tables/", "share/", "options/", "entrants/", f"matches/{match['id']}/")
    routes += ("season/", "pairings/")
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


@pytest.mark.parametrize("leaves", [False, True])
def test_unsent_hands_are_offered_to_the_same_pairing_after_an_undone_round(new_phone, new_contest, leaves):
    contest = new_contest(format="knockout", seeded="on").start()
    card = contest.card(1)
    phone = new_phone(card, width=360, height=560)
    phone.sweep(2)
    phone.all_sent()
    phone.lose_signal()
    phone.scopa(1)
    phone.sweep(1, 2)
    contest.then("rounds/1/undo/", discard="on").start()
    if leaves:
        phone.page.close()
        phone.page = phone.context.new_page()
    phone.find_signal()
    if leaves:
        phone.open(card).tap("#undone")
    phone.says("Round 1 was undone")
    expect(phone("#held li")).to_have_count(2)
    phone.press("Put these hands into the new match")
    phone.shows(5, 4)
    phone.all_sent()
    assert contest.matches()[0]["totals"] == [5, 4] and phone("#asking *").filter(visible=True).count() == 0


def test_a_best_of_three_goes_on_with_no_signal(new_phone, new_contest):
    contest = new_contest(format="knockout", target=4)
    desk = new_phone(contest, width=360, height=560)
    desk.press("Target and number of games")
    desk.pick("best_of", 3)
    desk.press("Start round 1")
    desk.says("Best of 3")
    phone = new_phone(contest.card(1))
    phone.lose_signal()
    phone.sweep(1)
    phone.press("Play game 2")
    phone.sweep(1)
    expect(phone("[form=rematch]").filter(visible=True)).to_have_count(0)
    phone.find_signal()
    phone.says("The match goes to")
    assert contest.matches()[0]["totals"] == [2, 0]


def test_a_sheet_is_pasted_and_a_column_unticked(new_phone, new_contest):
    contest = new_contest([])
    desk = new_phone(contest, width=360, height=560)
    desk("#entrants").fill("Rosa\tUgo\tCorte\t06 39 98 00 11\nPia\tLeo\tBastia\t06 39 98 00 12")
    desk.tap("[aria-label='Column 3']")
    expect(desk(".as-read bdi")).to_have_text(["Rosa", "Ugo", "Pia", "Leo"])
    desk.double_tap("#add")
    expect(desk(".roll bdi")).to_have_text(["Pia & Leo", "Rosa & Ugo"])


LONG_PAIRS = [f"Marie-Christine & {name}" for name in ("Luc", "Ange", "Massimiliano")]
LONG_PAIRS += ["Jean-Baptiste Martinetti & Marie-Dominique Albertini"]
CUT_NAMES = """[...document.querySelectorAll("li bdi")].filter((name) => {
  const [own, box] = [name, name.closest("li")].map((each) => each.getBoundingClientRect());
  const isTooWide = name.scrollWidth > name.clientWidth + 1;
  return isTooWide || own.top < box.top - 1 || own.bottom > Math.min(box.bottom + 1, innerHeight);
}).map((name) => name.textContent)"""


@pytest.mark.parametrize(("format", "others"), [("rounds", 0), ("rounds", 20), ("knockout", 12)])
def test_names_are_whole_on_the_wall(new_phone, new_contest, format, others):
    contest = new_contest(
        [*LONG_PAIRS, *(f"Giuseppina & Paolo {number}" for number in range(others))], format=format
    )
    wall = new_phone(width=1280, height=720)
    for step in (lambda: None, contest.start, lambda: contest.enter(contest.matches()[0])):
        step()
        assert wall.open(f"{contest.path}board/")("li bdi").count() and wall.page.evaluate(CUT_NAMES) == []


@pytest.mark.parametrize("size", [30, 100, 128])
def test_a_season_prints_on_one_sheet(new_phone, new_contest, size):
    contest = new_contest([f"Marie-Christine & Luc {number}" for number in range(size)]).start()
    margin = dict.fromkeys(("top", "bottom", "left", "right"), "1cm")
    pdf = new_phone(f"{contest.path}season/").page.pdf(format="Letter", margin=margin)
    assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == 1
