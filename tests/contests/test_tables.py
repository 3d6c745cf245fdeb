"""A table's card, and the sheet of its match."""

import re

import pytest
from django.core.cache import cache

from tests.support.contests import Contest
from tests.support.hands import REFERENCE, sweep
from tests.support.sheets import Sheet, refusal, words


@pytest.fixture
def contest(client):
    return Contest.new(client, 6).start()


@pytest.fixture
def table(contest, new_client):
    return contest.table(1, new_client())


def next_match(sheet):
    found = re.search(r'id="next-match" href="([^"]+)"', sheet.get().text)
    return found and found[1]


def test_a_card_says_what_its_table_waits_for(client):
    contest = Contest.new(client, 5, format="knockout")
    assert "has not started the first round" in words(client.get(contest.card(2)))
    assert "no match in this round" in words(client.get(contest.start().card(2)))


def test_the_sheets_score_is_the_matchs_and_a_correction_follows(contest, table):
    table.play(REFERENCE)
    assert (contest.matches()[0]["totals"], contest.matches()[0]["winner"]) == ([4, 3], None)
    table.play(sweep(2, 4))
    assert contest.matches()[0]["winner"] == contest.matches()[0]["sides"][1]
    table.do("hands/2/remove/", version=1)
    assert contest.matches()[0]["winner"] is None


def test_a_table_wakes_no_neighbour(contest, table):
    neighbour = contest.table(2)
    revision = neighbour.revision()
    table.won()
    contest.enter(contest.matches()[2])
    assert neighbour.revision() == revision


@pytest.mark.parametrize(
    ("route", "fields"),
    [
        *(
            (route, {})
            for route in ("rematch/", "games/", "undo/", "delete/", "links/", "series/names/", "end/")
        ),
        ("settings/", {"target": 2}),
        ("settings/", {"first_dealer": 2, "player_1": "Me"}),
        ("settings/", {"first_dealer": 2, "was_house_rules": "plain", "napola": "on"}),
        ("play-on/", {"target": 21}),
        ("end/", {"winner": 1}),
        ("links/", {"link": "scoring"}),
        ("series/options/", {"title": "Ours"}),
    ],
)
def test_a_table_may_not_change_its_match(table, route, fields):
    before = table.export()
    assert (
        refusal(table.post(route, **fields))
        == refusal(table.post(route, True, **fields))
        == (403, "forbidden")
    )
    assert table.export() == before


def test_a_table_passes_the_deal_notes_scopas_and_shares(table, new_client):
    table.do("settings/", first_dealer=2)
    table.do("scopas/", tap="a", side=2, serial=1)
    exported = table.viewer(new_client()).export()
    assert (exported["first_dealer"], exported["open_scopas"]) == (2, [0, 1])


@pytest.mark.parametrize("won", [False, True])
def test_a_matchs_pages_offer_nothing_that_it_would_refuse(table, won):
    pages = (table.won() if won else table).get().text + table.get("share/").text
    for route in ("games/", "undo/", "delete/", "links/", "series/", "end/"):
        assert table.path + route not in pages


def test_the_desks_result_stands_over_the_sheets_until_it_is_taken_back(contest, table):
    match = contest.matches()[0]
    table.do("hands/", number=1, request_id="first", **REFERENCE)
    contest.enter(match, 6, 11)
    late = table.save(sweep(1, 7), 2)
    assert refusal(late) == (409, "game-over") and "The organiser has entered" in words(late)
    assert refusal(table.post("hands/1/remove/", version=1)) == (409, "game-over")
    assert refusal(table.save(sweep(1), 1, scorer="other")) == (409, "game-over")
    table.do("hands/", number=1, request_id="first", **REFERENCE)
    assert table.state()["winner"] == 2 and "entered the result: 6–11" in words(table.get())
    contest.do(f"matches/{match['id']}/", clear="on")
    table.play(sweep(1, 7))
    assert contest.matches()[0]["totals"] == [15, 3]


def test_the_next_round_closes_a_sheet_and_undoing_it_opens_it_again(contest, table):
    table.won()
    contest.finish_round().start(2)
    refused = table.post("hands/1/", version=1, **sweep(2, 7))
    assert refusal(refused) == (409, "game-over") and "round is over" in words(refused)
    contest.do("rounds/2/undo/")
    table.do("hands/1/", version=1, **sweep(2, 7))
    assert contest.matches()[0]["totals"] == [0, 11]


def test_a_contest_that_finishes_on_its_sheets_is_changed_only_at_the_desk(client, new_client):
    contest = Contest.new(client, 4, format="knockout").start().finish_round().start(2)
    final, third = (contest.table(number, new_client()) for number in (1, 2))
    final.play(REFERENCE, sweep(2, 7)).do("hands/2/", version=1, **sweep(1, 7))
    third.do("hands/", number=1, request_id="last", **sweep(1, 7))
    third.do("hands/", number=1, request_id="last", **sweep(1, 7))
    before, match = contest.export(), contest.matches()[0]
    for sheet, route, fields in (
        (final, "hands/2/", {"version": 2, **sweep(2, 7)}),
        (final, "hands/2/remove/", {"version": 2}),
        (final, "hands/", {"number": 2, "clash": "replace:2:2", "scorer": "other", **sweep(2, 7)}),
        (final, "scopas/", {"tap": "late", "side": 2, "serial": 2}),
        (final, "settings/", {"first_dealer": 2}),
    ):
        assert refusal(sheet.post(route, **fields)) == (409, "game-over"), route
    assert contest.export() == before and before["winners"] == [match["sides"][0]]
    assert "Undo last hand" not in words(final.get())
    contest.enter(match, 9, 11)
    assert contest.export()["winners"] == [match["sides"][1]]


def test_a_finished_table_sees_who_still_plays_and_then_where_each_side_goes(contest, table):
    assert "2 tables are still playing" in words(table.won().get())
    asks = re.search(r'hx-get="[^"]*/(contest/live[^"]+)"', table.get().text)[1]
    assert table.ask(asks).status_code == 204
    contest.win_at(2)
    cache.clear()  # A poll may be a second old.
    assert "1 table is still playing" in words(table.ask(asks))
    sides = contest.matches()[0]["sides"]
    contest.finish_round().start(2)
    names, page = {each["id"]: each["name"] for each in contest.export()["entrants"]}, words(table.get())
    for side in sides:
        match = next(match for match in contest.matches() if side in match["sides"])
        where = "Stay here" if match["table"] == 1 else f"Go to table {match['table']}"
        assert f"{names[side]} {where}, against {names[sum(match['sides']) - side]}" in page
    assert table.client.get(next_match(table))["Location"] == contest.table(1).path


def test_a_table_whose_sides_both_move_is_told_to_scan_the_new_card(client):
    contest = Contest.new(client, 8, format="knockout").start()
    tables = [contest.table(number) for number in (1, 2)]
    contest.finish_round().start(2)
    stays, moves = (words(table.get()) for table in tables)
    assert "Score round 2 at table 1" in stays and "scan the card" not in stays
    assert (
        "Score round" not in moves
        and "scan the card" in moves
        and "Stay, and keep the score for others" in moves
    )


def test_a_sheet_has_its_table_and_round_in_its_header_and_the_desks_result_in_its_tiles(contest, table):
    contest.enter(contest.matches()[0], 4, 11)
    assert "Table 1 · Round 1" in " ".join(table.get().text.partition("</header>")[0].split())
    assert table.totals() == table.state()["result"] == [4, 11]


def test_the_organiser_and_a_viewer_go_back_from_a_sheet_to_the_contest(contest, new_client):
    viewer = contest.viewer(new_client())
    for link in (contest, viewer):
        link.get()
        sheet = Sheet.at(link.client, link.get(f"matches/{contest.matches()[0]['id']}/sheet/"))
        assert "Back to the contest" in words(sheet.get()) and sheet.get("contest/")["Location"] == link.path
    assert Sheet(contest.client, sheet.path).get("contest/")["Location"] == viewer.path


def test_an_undone_rounds_sheet_leads_to_the_new_match_of_the_same_two_alone(client, new_client):
    contest = Contest.new(client, 4, format="knockout", seeded="on").start()
    table = contest.table(1, new_client())
    watching = table.viewer(new_client())
    contest.do("rounds/1/undo/")
    assert refusal(table.get()) == (404, "no-sheet") and "undid round 1" in words(table.get())
    assert "the new draw will show here" in words(table.get("contest/undone/"))
    new = contest.start().table(1)
    assert new.path in table.get("contest/undone/").text
    assert new.viewer().path in (shown := watching.get("contest/undone/").text) and new.key not in shown
    last = contest.then("rounds/1/undo/").export()["entrants"][3]
    contest.then(f"entrants/{last['id']}/withdraw/").then("entrants/", name="Zia").start()
    page = table.get("contest/undone/")
    assert "scan the card" in words(page) and contest.table(1).key not in page.text
    contest.do("links/", link="organiser")
    assert refusal(table.get("contest/undone/")) == (404, "no-sheet")


def test_only_a_device_that_opened_the_card_is_led_on(contest, table, new_client):
    contest.finish_round().start(2)
    second_scorer = Sheet(new_client(), table.path)
    contest.table(2, second_scorer.client)
    assert not next_match(second_scorer)
    assert refusal(second_scorer.client.get(next_match(table))) == (403, "forbidden")
    assert refusal(Sheet(new_client(), table.path).get("contest/")) == (403, "forbidden")
    assert table.get("contest/")["Location"] == contest.viewer().path


def test_the_button_never_opens_another_match_than_it_names(contest, table):
    contest.finish_round().start(2)
    button = next_match(table)
    contest.do("rounds/2/undo/")
    contest.start(2)
    assert table.client.get(button).status_code == 404


def test_replacing_a_card_shuts_its_holder_out_of_the_match_and_the_next(contest, table):
    card, series = contest.card(1), table.play(REFERENCE).series()
    watching = table.viewer()
    contest.do("links/", link=1)
    for path in (card, table.path, series.path, watching.path):
        assert refusal(table.client.get(path)) == (404, "no-sheet")
    assert contest.table(1).totals() == [4, 3]


def test_an_evenings_matches_do_not_push_a_phones_series_off_its_home_page(client, new_client):
    phone = new_client()
    family, contest = Sheet.new(phone), Contest.new(client, 26).start()
    for number in range(1, 14):
        contest.table(number, phone).get()
    home = phone.get("/")
    assert family.path in home.text and words(home).count("Open the match") == 2
