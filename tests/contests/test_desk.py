"""Rounds, results and withdrawals; and what the viewing link and the wall show."""

import re
from html import unescape

import pytest

from tests.support.contests import Contest
from tests.support.hands import REFERENCE, sweep
from tests.support.sheets import refusal, words


@pytest.fixture
def contest(client):
    return Contest.new(client, 6, format="rounds").start()


def test_a_round_waits_for_the_one_before(contest):
    response = contest.post("rounds/", number=2)
    assert response.status_code == 409 and "3 tables are still playing" in words(response)
    assert contest.post("finish/").status_code == 409
    assert contest.finish_round().post("rounds/", number=3).status_code == 409
    assert "Round 2 of 3" in words(contest.ask("rounds/", number=2))


@pytest.mark.parametrize(
    "score",
    [
        lambda contest: contest.table(1).play(REFERENCE),
        lambda contest: contest.table(1).do("scopas/", tap="a", side=1, serial=1),
        lambda contest: contest.enter(contest.matches()[0]),
    ],
)
def test_a_round_with_a_score_is_undone_only_when_that_is_agreed(contest, score):
    score(contest)
    sheet, asked = contest.table(1), contest.post("rounds/1/undo/")
    assert asked.status_code == 409 and 'name="discard"' in asked.text
    contest.do("rounds/1/undo/", discard="on")
    assert contest.export()["rounds"] == [] and refusal(sheet.get()) == (404, "no-sheet")


def test_only_the_latest_round_is_undone(contest):
    assert contest.finish_round().start(2).post("rounds/1/undo/", discard="on").status_code == 409


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"points_1": 7, "points_2": 7}, "must differ"),
        ({"points_1": 11}, "Enter both"),
        ({"points_1": -1, "points_2": 7}, "negative"),
        ({"forfeit": 3}, "not one of the choices"),
    ],
)
def test_an_impossible_result_is_named(contest, fields, message):
    response = contest.post(f"matches/{contest.matches()[0]['id']}/", **fields)
    assert refusal(response) == (422, "invalid") and message in words(response)
    assert contest.matches()[0]["winner"] is None


@pytest.mark.parametrize(
    ("hands", "side", "totals"),
    [
        ([], 1, [0, 11]),
        ([REFERENCE], 1, [4, 11]),
        ([REFERENCE], 2, [11, 3]),
        ([REFERENCE, sweep(1, 5)], 2, [13, 3]),
        ([REFERENCE, sweep(1, 5)], 1, [10, 11]),
    ],
)
def test_a_forfeit_scores_the_target_against_what_the_loser_had(contest, hands, side, totals):
    contest.table(1).play(*hands)
    contest.do(f"matches/{contest.matches()[0]['id']}/", forfeit=side)
    match = contest.matches()[0]
    assert (match["totals"], match["winner"]) == (totals, match["sides"][2 - side])
    assert contest.table(1).export()["organisers_result"]["totals"] == totals


def test_an_earlier_match_is_never_left_without_a_result(contest):
    match = contest.matches()[0]
    assert contest.finish_round().start(2).post(f"matches/{match['id']}/", clear="on").status_code == 409


def test_another_contests_match_or_entrant_is_not_found(contest, client):
    other, match = Contest.new(client).start(), contest.matches()[0]
    for pk, entrant in ((match["id"], match["sides"][0]), (10**30, 10**30)):
        for route in (
            f"matches/{pk}/",
            *(f"entrants/{entrant}/{end}" for end in ("", "withdraw/", "return/")),
        ):
            assert refusal(other.post(route, name="Me", forfeit=1)) == (404, "not-found")
        assert other.get(f"matches/{pk}/sheet/").status_code == 404


def test_a_withdrawal_by_mistake_is_undone_with_its_forfeit(contest):
    table, pk = contest.table(1).play(REFERENCE), contest.matches()[0]["sides"][0]
    before = contest.export()
    contest.do(f"entrants/{pk}/withdraw/")
    assert refusal(table.save(number=2)) == (409, "game-over")
    contest.do(f"entrants/{pk}/return/")
    assert contest.export() == before


def test_when_withdrawals_leave_no_pairing_the_organiser_is_told_and_finishes(client):
    contest = Contest.new(client, 4, format="rounds").start().finish_round()
    for pk in contest.matches()[0]["sides"]:
        contest.do(f"entrants/{pk}/withdraw/")
    assert "no further round can be drawn" in words(contest.post("rounds/", number=2))
    contest.do("finish/")
    assert contest.export()["finished"] and contest.export()["winners"]
    contest.do("reopen/")
    assert not contest.export()["finished"]


def test_a_knockout_that_ends_before_its_final_has_no_winner(client):
    contest = Contest.new(client, 4, format="knockout").start().finish_round()
    contest.do("finish/")
    assert contest.export()["winners"] == [] and "no winner" in words(contest.get())
    assert contest.get("board/").status_code == 200


def test_the_desk_asks_who_goes_on_from_a_shared_rank(client):
    contest = Contest.new(client, 6, format="pools")
    for number in (1, 2, 3):
        for match in contest.start(number).matches():
            # In each pool, A beats B, B beats C, and C beats A.
            pools = {each["id"]: each["pool"] for each in contest.export()["entrants"]}
            pool = [pk for pk in pools if pools[pk] == pools[match["sides"][0]]]
            first, second = map(pool.index, match["sides"])
            contest.enter(match, *((11, 5) if second == (first + 1) % 3 else (5, 11)))
    ticks = re.findall(r'name="through" value="(\d+)"', contest.get().text)
    assert len(ticks) == 6
    assert refusal(contest.post("rounds/", number=4, through=ticks[:4])) == (422, "invalid")
    contest.start(4, through=ticks[1:5])
    assert {str(side) for match in contest.matches() for side in match["sides"]} == set(ticks[1:5])
    assert words(contest.get("results/")).count("Goes on") == 4


def test_anybody_finds_their_table_and_rank_by_name(client, new_client):
    contest = Contest.new(client, ["Nonna & Léo", "Rosa", "Ugo", "Zia"]).start()
    viewer = contest.viewer(new_client())
    assert re.search(r"Nonna & Léo Table [12], against \w+ Rank 1 of 4", words(viewer.get("?find=LEO+nonna")))
    assert "Nobody on the list" in words(viewer.get("?find=Beto"))


@pytest.mark.parametrize("route", ["", "results/", "board/"])
def test_a_page_that_asks_again_gets_an_answer_only_when_it_differs(contest, route):
    asks = route + "?shown=" + re.search(r'name="shown" value="(\w+)"', contest.get(route).text)[1]
    assert contest.ask(asks).status_code == 204
    contest.table(1).play(REFERENCE)
    assert "hand 2" in words(contest.ask(asks))


@pytest.mark.parametrize("format", ["rounds", "pools", "knockout"])
def test_the_wall_turns_its_pages_until_everybody_has_seen_their_table(client, clock, format):
    contest, seen = Contest.new(client, 128, format=format).start(), set()
    for _turn in range(8):
        seen |= set(re.findall(r"Table (\d+)", words(contest.get("board/"))))
        clock.wait(seconds=10)
    assert seen == {str(number) for number in range(1, 65)}


def test_names_stay_text_on_every_page(client):
    contest = Contest.new(client, ["<i>a", "b%(name)s", "c{0}"], title="<i>t").start()
    table, entrant = contest.win_at(1), contest.export()["entrants"][0]["id"]
    contest.start(2)
    routes = ("", "results/", "board/", "tables/", "share/", "options/", "entrants/", f"entrants/{entrant}/")
    routes += ("season/", "pairings/")
    pages = [*map(contest.get, routes), table.get(), contest.viewer().get("?find=<i>"), client.get("/")]
    for page in pages:
        assert "<i>" not in page.text and "<i>" in unescape(page.text)


def test_a_search_tells_who_is_out_and_who_has_won(client):
    contest = Contest.new(client, 8, format="knockout", seeded="on").start()
    contest.enter(contest.matches()[0], 11, 5)
    assert "Pair 8 Out of the contest" in words(contest.viewer().get("?find=pair+8"))
    assert "Pair 1 Won 11–5, against Pair 8" in words(contest.viewer().get("?find=pair+1"))


def test_a_latecomer_plays_whoever_has_the_bye_and_the_next_one_waits(client):
    contest = Contest.new(client, 5, format="rounds", seeded="on").start()
    contest.do("entrants/", entrants="Late\nLater")
    assert contest.table(3).state()["names"] == ["Pair 5", "Late"]
    assert "Later Joins at the next round" in words(contest.get("pairings/"))
    contest.finish_round().start(2).finish_round().start(3)
    assert "No round is left for Last" in words(contest.post("entrants/", entrants="Eighth\nLast"))
    assert len(contest.export()["entrants"]) == 7
