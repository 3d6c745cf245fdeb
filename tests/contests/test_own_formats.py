"""Formats that real contests have published, and matches of several games."""

import pytest

from tests.support.contests import Contest, by_name
from tests.support.hands import REFERENCE, sweep
from tests.support.sheets import Sheet, refusal, words


def run(contest, terms=None):
    """Play it out. Returns each round's stage, tables, target and number of games."""
    number = 0
    while not contest.export()["finished"]:
        number += 1
        contest.start(number, **(terms or {}).get(number, {})).finish_round()
    firsts = [(each["matches"], each["matches"][0]) for each in contest.export()["rounds"]]
    return [
        (first["stage"], sum(bool(each["table"]) for each in matches), first["target"], first["best_of"])
        for matches, first in firsts
    ]


def places(contest):
    return sorted(each["place"] for each in contest.export()["entrants"] if each["place"])


def test_a_knockout_in_best_of_three(client):
    rounds = run(Contest.new(client, 8, format="knockout"), {1: {"best_of": 3}})
    assert rounds == [("knockout", 4, 11, 3), ("knockout", 2, 11, 3), ("knockout", 2, 11, 3)]


def test_three_games_each_then_the_best_16_with_a_shared_third_place(client):
    contest = Contest.new(client, 34, format="rounds", rounds=3, qualify=16, share_third="on")
    assert [each[:2] for each in run(contest)] == [("rounds", 17)] * 3 + [
        ("knockout", n) for n in (8, 4, 2, 1)
    ]
    assert places(contest) == [1, 2, 3, 3] and words(contest.get("results/")).count("Goes on") == 16


def test_seeded_pools_of_four_with_three_going_on_and_longer_finals(client):
    contest = Contest.new(client, 16, format="pools", qualify=3, seeded="on")
    rounds = run(contest, {6: {"best_of": 3}, 7: {"best_of": 5}})
    assert [(tables, games) for _, tables, _, games in rounds[3:]] == [(4, 1), (4, 1), (2, 3), (2, 5)]
    assert [each["pool"] for each in contest.export()["entrants"]][:8] == [1, 2, 3, 4, 4, 3, 2, 1]


def test_four_large_pools_and_a_final_of_several_games(client):
    rounds = run(Contest.new(client, 27, format="pools", pool_size=7), {10: {"best_of": 3}})
    assert [each[0] for each in rounds] == ["pools"] * 7 + ["knockout"] * 3 and rounds[-1][3] == 3


def test_a_target_for_each_round(client):
    contest = Contest.new(client, 16, format="pools", game="escoba", target=13)
    rounds = run(contest, {4: {"target": 17}, 5: {"target": 21}, 6: {"target": 25}})
    assert [each[2] for each in rounds] == [13, 13, 13, 17, 21, 25]
    assert contest.table(1).export()["target"] == 25


def test_pools_a_knockout_and_a_consolation_outside_the_season(client):
    contest = Contest.new(client, 12, format="pools", title="Fête")
    assert contest.start().post("again/", consolation="on").status_code == 409
    contest.finish_round().start(2).finish_round().start(3).finish_round()
    assert "A consolation for the 6 who are out" in words(contest.get())
    consolation = Contest.at(client, contest.post("again/", consolation="on"))
    went_on = {side for match in contest.start(4).export()["rounds"][3]["matches"] for side in match["sides"]}
    out = [each["name"] for each in contest.export()["entrants"] if each["id"] not in went_on]
    assert [each["name"] for each in consolation.export()["entrants"]] == out
    assert {each[0] for each in run(consolation)} == {"knockout"} and "1 contest" in words(
        contest.get("season/")
    )


def test_only_a_knockout_takes_several_games(client):
    assert refusal(Contest.new(client).post("rounds/", number=1, best_of=3)) == (422, "invalid")


@pytest.fixture
def contest(client):
    return Contest.new(client, 4, format="knockout").start(best_of=3)


def test_a_best_of_three_is_a_sheet_and_its_rematches(contest, new_client, settings):
    first = contest.table(1, new_client())
    settings.SHEETS_PER_HOUR = 1
    assert refusal(first.post("rematch/")) == (409, "not-next")
    page = words(first.won(1).get())
    assert "Play game 2" in page and "The match goes to" not in page and "still playing" not in page
    second = first.rematch()
    assert first.rematch().path == second.path == contest.table(1).path
    assert "Table 1 · Round 1 · Game 2 · Games won: 1–0" in words(second.get())
    third = second.won(2).rematch().play(REFERENCE)
    assert (contest.matches()[0]["totals"], contest.matches()[0]["winner"]) == ([1, 1], None)
    assert "The match goes to" in words(third.won(2).get()) and third.post("rematch/").status_code == 409
    match = contest.matches()[0]
    assert (match["totals"], match["winner"], len(match["games"])) == ([1, 2], match["sides"][1], 3)
    settings.SHEETS_PER_HOUR = 0
    assert by_name(Contest.imported(contest.client, contest.export()).export()) == by_name(contest.export())


def test_a_correction_that_decides_the_match_ends_its_last_game(contest):
    second = contest.table(1).won(1).rematch().won(2)
    third = second.rematch().play(REFERENCE)
    second.do("hands/1/", version=1, **sweep(1, 7))
    assert contest.matches()[0]["totals"] == third.totals() == [2, 0]
    assert third.export()["winner"] is None and "1 table is still playing" in words(third.get())
    second.do("hands/1/remove/", version=2)
    assert contest.matches()[0]["winner"] is None and contest.table(1).path == second.path


def test_points_that_the_desk_has_overruled_are_not_in_the_season(contest):
    contest.table(1).won(1).rematch().won(1)
    contest.enter(contest.matches()[0], 0, 2)
    assert contest.get("season.csv").text.splitlines()[1].endswith(",2,0,1,0")


def test_the_desk_enters_games_won_and_a_forfeit_scores_the_games_needed(contest):
    first, second = contest.matches()
    assert "The winner has 2" in words(contest.post(f"matches/{first['id']}/", points_1=11, points_2=4))
    contest.do(f"matches/{first['id']}/", points_1=1, points_2=2, agreed="")
    contest.table(2).won(1)
    contest.do(f"matches/{second['id']}/", forfeit=1)
    assert [match["totals"] for match in contest.matches()] == [[1, 2], [1, 2]]
    assert refusal(contest.table(2).post("rematch/")) == (409, "game-over")
    assert Sheet.imported(contest.client, contest.table(2).export()).totals() == [11, 0]
