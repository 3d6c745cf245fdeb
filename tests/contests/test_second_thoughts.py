"""An organiser who changes an earlier answer."""

import csv
import re

import pytest

from tests.support.contests import Contest
from tests.support.sheets import refusal, words


@pytest.fixture
def contest(client):
    return Contest.new(client, 6, format="rounds").start()


def test_a_pool_correction_cannot_move_a_bye_of_the_round_under_way(client):
    contest = Contest.new(client, 12, format="pools")
    for number in (1, 2, 3):
        for match in contest.start(number).matches():
            contest.enter(
                match, *((11, match["id"] % 7) if min(match["sides"]) == match["sides"][0] else (0, 11))
            )
    export = contest.start(4).export()
    rested = next(match["sides"][0] for match in export["rounds"][3]["matches"] if not match["table"])
    order = [line["id"] for line in export["standings"]]
    top_two = {rested, order[order.index(rested) + 1]}
    theirs = next(m for each in export["rounds"] for m in each["matches"] if set(m["sides"]) == top_two)
    reversed_result = {"points_1": theirs["totals"][1], "points_2": theirs["totals"][0]}
    assert refusal(contest.post(f"matches/{theirs['id']}/", **reversed_result)) == (409, "stale")
    contest.then("rounds/4/undo/").then(f"matches/{theirs['id']}/", **reversed_result)


def test_a_replaced_card_stays_shut_out_when_its_earlier_round_is_reopened(contest, new_client):
    sheet = contest.win_at(1, client=new_client())
    contest.finish_round().start(2).then("links/", link=1).then("rounds/2/undo/")
    assert refusal(sheet.post("hands/1/remove/", version=1)) == (404, "no-sheet")


def test_a_withdrawals_forfeit_goes_only_with_the_withdrawal(contest):
    match = contest.matches()[0]
    gone, other = match["sides"]
    contest.then(f"entrants/{gone}/withdraw/").then(f"matches/{match['id']}/", clear="on")
    assert contest.matches()[0]["winner"] == other
    contest.then(f"entrants/{gone}/return/")
    assert contest.matches()[0]["winner"] is None


def test_a_forfeit_given_at_the_desk_outlasts_an_undone_withdrawal(contest):
    match = contest.matches()[0]
    gone, other = match["sides"]
    contest.then(f"matches/{match['id']}/", forfeit=1).then(f"entrants/{gone}/withdraw/")
    assert contest.post("rounds/1/undo/").status_code == 409
    contest.then(f"entrants/{gone}/return/")
    assert contest.matches()[0]["winner"] == other


@pytest.mark.parametrize("format", ["knockout", "all", "pools"])
def test_a_first_round_drawn_again_leaves_out_whoever_withdrew(client, format):
    contest = Contest.new(client, 7, format=format).start()
    gone = contest.matches()[0]["sides"][0]
    contest.then(f"entrants/{gone}/withdraw/").then("rounds/1/undo/").start()
    assert not [match for match in contest.export()["rounds"][0]["matches"] if gone in match["sides"]]


def test_a_withdrawal_can_be_undone_after_the_first_round_is(contest):
    gone = contest.matches()[0]["sides"][0]
    contest.then(f"entrants/{gone}/withdraw/").then("rounds/1/undo/")
    assert "Undo the withdrawal" in words(contest.get(f"entrants/{gone}/"))
    contest.then(f"entrants/{gone}/return/").start()
    assert [match["winner"] for match in contest.matches() if gone in match["sides"]] == [None]


def test_with_too_few_left_for_a_first_round_the_advice_can_be_followed(client):
    contest = Contest.new(client, 3, format="rounds").start()
    one, other = contest.matches()[0]["sides"]
    contest.then(f"entrants/{one}/withdraw/").then(f"entrants/{other}/withdraw/").then("rounds/1/undo/")
    advice = words(contest.post("rounds/", number=1))
    assert "undo a withdrawal" in advice and "End the contest" not in advice
    assert one in contest.then(f"entrants/{one}/return/").start().matches()[0]["sides"]


def test_an_old_question_about_undoing_spares_the_round_drawn_since(contest):
    contest.finish_round()
    seen = re.search(r'name="seen" value="(\d+)"', contest.post("rounds/1/undo/").text)[1]
    contest.then("rounds/1/undo/", discard="on", seen=seen).start().finish_round()
    assert len(contest.then("rounds/1/undo/", discard="on", seen=seen).export()["rounds"]) == 1


def test_every_page_of_a_match_goes_by_the_desks_result(contest, new_client):
    sheet = contest.win_at(1, client=new_client())
    sheet.get()
    contest.enter(contest.matches()[0], 5, 13)
    winner = sheet.export()["sides"][1]["players"][0]
    board = sheet.get("board/")
    assert re.findall(r'class="total">(\d+)', board.text) == ["5", "13"]
    assert f"{winner} wins!" in words(board)
    assert sheet.export()["organisers_result"] == {"totals": [5, 13], "winner": 2, "forfeit": False}
    assert sheet.get("series/").headers["Location"] == sheet.path
    assert re.search(r"\b5\b.*\b13\b", words(sheet.client.get("/")))


def test_a_knockouts_spreadsheet_has_no_standings(client):
    contest = Contest.new(client, 4, format="knockout").start().finish_round().start(2).finish_round()
    rows = list(csv.DictReader(contest.get("contest.csv").text.lstrip("\ufeff").splitlines()))
    assert [(row["Final place"], row["Rank"], row["Wins"]) for row in rows] == [(n, "", "") for n in "1234"]


def test_a_knockout_whose_last_four_withdraw_says_why_it_has_no_winner(client):
    contest = Contest.new(client, 8, format="knockout").start()
    assert "ended before its final" in words(contest.finish_round().then("finish/").get("results/"))
    semi_finals = contest.then("reopen/").start(2).matches()
    contest.finish_round().start(3)
    for match in semi_finals:
        for entrant in match["sides"]:
            contest.then(f"entrants/{entrant}/withdraw/")
    said = words(contest.get("results/"))
    assert "The finalists have withdrawn" in said and "ended before its final" not in said
