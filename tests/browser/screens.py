"""Walks through the product. Each brings the phone to one screen after another, and yields its name."""

from playwright.sync_api import expect

from tests.browser.touch import answer, give, open_guide
from tests.support.contests import Contest
from tests.support.hands import REFERENCE, WORKED_OUT, sweep


def other_pages(phone, new_sheet):
    phone.open("/?game=scopa").pick("table", "2v2v2")
    phone.tap(".switches summary")
    yield "home"
    for path in ("/fr/regles/", "/en/rules/", "/import/", "/nowhere/"):
        yield phone.open(path).path
    sheet = new_sheet()
    for route in ("share/", "settings/"):
        phone.open(sheet.path + route)(".fold").evaluate_all(
            "(all) => all.forEach((fold) => (fold.open = true))"
        )
        yield route
    phone.open(sheet).open("/")
    yield "recent sheets"


def guide_screens(phone, new_sheet, names):
    phone.open(new_sheet(napola="on", **names))
    open_guide(phone)
    yield "two piles"
    give(phone, cards_1=21)
    phone.tap("#guide [value=rule]")
    yield "a close count, and a rule"
    give(phone, denari_1=6)
    yield "the settebello"
    give(phone, settebello=1, napola=1)
    phone(answer("napola_run", 10)).tap(force=True)
    expect(phone("#guide .error")).not_to_be_empty()
    yield "an impossible run"
    give(phone, napola_run=3)
    yield "a seven"
    give(phone, best_2_cups=7, best_2_swords=7, best_2_batons=7)
    yield "a best card"
    give(phone, best_2_coins=5)
    yield "the whole hand"
    phone.tap("#guide [value=why]")
    yield "the verdict"
    phone.open(new_sheet(table=4, **names))
    open_guide(phone)
    yield "one pile"
    phone.open("/fr/primiera/?sides=6")
    yield "the calculator"
    phone.open("/en/primiera/?best_1_batons=court&best_2_coins=6&best_2_cups=6&best_2_swords=6")
    yield "the calculator's verdict"


def sheet_screens(phone, new_sheet, names):
    sheet = new_sheet().play(WORKED_OUT)
    phone.open(sheet).count("denari", 1, 10)
    phone.pick("settebello", 2)
    phone.tap("#hand-1-summary")
    expect(phone("#hand .error:not(:empty)")).to_be_visible()
    yield "two sides, with an error"
    phone.tap(".menu:not(.languages) > summary")
    yield "the menu"
    phone.open(sheet.path + "hands/1/")
    yield "a correction"

    phone.open(sheet := new_sheet()).lose_signal()
    phone.sweep(1, 2)
    expect(phone("#waiting li")).to_have_count(2)
    yield "no signal"
    sheet.play(REFERENCE).do("scopas/", tap="late", side=1, serial=1)
    phone.find_signal()
    expect(phone("#refused .question")).to_be_visible()
    yield "questions"

    for table in ("3", "4", "6", "2v2"):
        sheet = new_sheet(table=table, target=21, napola="on", re_bello="on", **names)
        phone.open(sheet.play({**sweep(2, 6), "re_bello": 1})).pick("napola", 1)
        phone.tap("#hand-1-summary")
        yield f"table of {table}"
    sheet.play({**sweep(2, 9), "re_bello": 1}).rematch()
    phone.open(sheet)
    yield "finished"
    phone.open(sheet.viewer())
    yield "viewer"


def other_ways_screens(phone, new_sheet, names):
    phone.open(new_sheet(game="chkobba", **names)).tap("[data-guide=primiera]")
    expect(phone("#guide .answer").first).to_be_visible()
    yield "the sevens"
    phone.open(new_sheet(game="escoba", table=3, points_1=7, **names)).tap(".others summary")
    phone.tap("[name=extra_1]")
    expect(phone(".others .pad")).to_be_visible()
    yield "other points"
    phone.open(phone.path + "?entry=points")
    expect(phone(".written .pad")).to_be_visible()
    yield "just the points"


def book_screens(phone, new_sheet, names):
    sheet = new_sheet(table=4, target=5, **names).play(sweep(1, 2)).rematch().play(sweep(2))
    phone.open(sheet.series())
    for route in ("series/", "series/options/", "games/", "board/"):
        phone.open(sheet.path + route)
        yield route
    phone.open("/games/")
    yield "my games"


def first_game_screens(phone, names):
    """The phone must never have started a game."""
    phone.open("/?game=scopa").pick("table", "2v2")
    for seat in range(1, 5):
        phone(f"#player-{seat}").fill(names[f"player_{seat}"])
    yield "a new game"
    phone.tap("#start")
    phone("#first-hand").wait_for()
    yield "the first hand"
    phone.scopa(2)
    phone.tap("#first-hand a")
    phone("dialog[open] h2").first.wait_for()
    yield "the memo"
    phone.page.keyboard.press("Escape")
    open_guide(phone)
    yield "a pair's pile"
    phone.tap("#guide [value=more]")
    yield "the rarer counts"
    phone.tap("#guide [value=more]")
    give(phone, cards_1=17, denari_1=6)
    yield "a pair's settebello"
    give(phone, settebello=1)
    yield "a pair's seven"
    give(phone, primiera=2)
    yield "a pair's whole hand"
    phone.save()
    yield "just saved"
    phone.enter_reference()
    yield "before a save"
    phone.save()
    phone.sweep(1, 1)
    phone("#partners").wait_for()
    yield "a won game"
    phone.tap(".menu:not(.languages) > summary")
    phone.tap("#choose-cards summary")
    yield "the choice of cards"
    won = phone.path
    for route in ("games/", "series/", "board/"):
        phone.open(won + route)
        yield f"two pairs' {route}"
    phone.open(won).tap("#partners button >> nth=0")
    phone.shows(0, 0)
    phone.sweep(2, 2, 2)
    phone("#partners").wait_for()
    for route in ("series/", "series/?player=massimiliano", "move/"):
        phone.open(won + route)
        yield f"a group's {route}"
    phone.open(won + "series/").tap("main [href$='/board/']")
    phone("#scoreboard").wait_for()
    yield "a group's room"
    phone.open("/")
    yield "a group's card"


def contest_screens(phone, client, names):
    people = list(names.values())
    pairs = [f"{people[index]} & {people[index - step]}" for step in (1, 2) for index in range(4)][:6]
    phone.open("/contests/")
    yield "a new contest"
    contest = Contest.new(client, pairs, format="pools")
    phone.open(contest)
    yield "sign-up"
    contest.start().enter(contest.matches()[0])
    result = f"matches/{contest.matches()[1]['id']}/"
    for route in ("", "results/", "pairings/", "entrants/", "options/", "tables/", "share/", result):
        phone.open(contest.path + route)
        yield f"a contest's {route}"
    phone.open(contest.card(2))
    yield "a match"
    phone.open(contest.win_at(2))
    yield "after a match"
    contest = Contest.new(client, pairs[:4], format="knockout").start().finish_round().start(2).finish_round()
    for route in ("", "season/"):
        phone.open(contest.path + route)
        yield f"a finished contest's {route}"
