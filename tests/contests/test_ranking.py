"""Who comes first after a forfeit, a withdrawal or an early end, and what the screens say of it."""

import re

import pytest

from tests.support.contests import Contest
from tests.support.hands import sweep
from tests.support.sheets import refusal, words


def places(contest):
    return {each["name"]: each["place"] for each in contest.export()["entrants"]}


def ids(contest):
    return {each["name"]: each["id"] for each in contest.export()["entrants"]}


def play_by_list(contest, *numbers):
    """In each match, whoever is earlier on the list wins."""
    for number in numbers:
        for match in contest.start(number).matches():
            if not match["winner"]:
                contest.enter(match, *((11, 5) if match["sides"][0] < match["sides"][1] else (5, 11)))
    return contest


def test_giving_up_does_not_win_the_contest(client):
    contest = Contest.new(client, ["Anna", "Beto", "Carla"], format="all")
    anna, _beto, carla = ids(contest).values()
    for number in (1, 2, 3):
        [match] = contest.start(number).matches()
        if set(match["sides"]) == {anna, carla}:
            side = match["sides"].index(anna) + 1
            contest.table(1).play(sweep(3 - side, 6))
            contest.do(f"matches/{match['id']}/", forfeit=side)
        else:
            contest.enter(match, *((11, 9) if match["sides"][0] < match["sides"][1] else (9, 11)))
    assert places(contest) == {"Carla": 1, "Beto": 2, "Anna": 3}
    assert "3 Anna 1 forfeit 1" in words(contest.get("results/"))


@pytest.mark.parametrize(("format", "rounds"), [("all", 3), ("rounds", 2), ("knockout", 2)])
def test_whoever_withdraws_comes_after_all_who_stayed_and_is_marked(client, format, rounds):
    contest = Contest.new(client, ["Anna", "Beto", "Carla"], format=format)
    play_by_list(contest, *range(1, rounds + 1))
    best = min(places(contest), key=places(contest).get)
    contest.do(f"entrants/{ids(contest)[best]}/withdraw/")
    assert places(contest)[best] == 3
    for page in (*map(contest.get, ("", "results/", "board/", "entrants/")), contest.viewer().get()):
        names = re.findall(rf"\b{best}\b(?: \d)?( Withdrawal)?", words(page))
        assert names and all(names), page.request["PATH_INFO"]
    assert "Withdrawn from the contest" in words(contest.viewer().get(f"?find={best}"))


def test_a_finalist_who_withdraws_leaves_the_podium_to_those_who_stayed(client):
    contest = play_by_list(Contest.new(client, 8, format="knockout"), 1, 2)
    contest.do(f"entrants/{ids(contest)['Pair 1']}/withdraw/")
    assert "Pair 1 Withdrawal" in words(contest.get("board/"))
    final = places(play_by_list(contest, 3))
    assert final["Pair 1"] is None and sorted(filter(None, final.values())) == [1, 2, 3]


def test_a_contest_ended_after_its_pools_has_their_winners_and_no_podium(client):
    contest = play_by_list(Contest.new(client, 10, format="pools"), 1, 2, 3).then("finish/")
    export = contest.export()
    first = {each["pool"]: each for each in reversed(export["entrants"])}
    assert sorted(export["winners"]) == sorted(each["id"] for each in first.values())
    assert set(places(contest).values()) == {None}
    for page in map(contest.get, ("", "results/", "board/")):
        shown = re.findall(r"First in pool (\d) (Pair \d+)", words(page))
        assert shown == [(str(pool), first[pool]["name"]) for pool in (1, 2, 3)]
        assert "place-1" not in page.text and "no winner" not in page.text


def test_a_withdrawal_in_the_knockout_does_not_let_a_correction_change_who_went_on(client):
    contest = play_by_list(Contest.new(client, 8, format="pools"), 1, 2, 3, 4)
    export = contest.export()
    second, third = (line["id"] for line in export["standings"][1:3])
    theirs = next(
        m for each in export["rounds"] for m in each["matches"] if set(m["sides"]) == {second, third}
    )
    contest.do(f"entrants/{second}/withdraw/")
    response = contest.post(f"matches/{theirs['id']}/", forfeit=theirs["sides"].index(second) + 1)
    assert refusal(response) == (409, "stale")
