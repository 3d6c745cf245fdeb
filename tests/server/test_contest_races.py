"""A table and the desk at the same moment, on two workers."""

from concurrent.futures import ThreadPoolExecutor
from random import Random
from time import sleep

from tests.support.contests import Contest
from tests.support.hands import sweep
from tests.support.sheets import refusal
from tests.support.streams import events

TRIES = 8


def at_once(*posts, spread=0.0, seed=0):
    def after(pause, post):
        sleep(pause)
        return post()

    random = Random(seed)
    with ThreadPoolExecutor(len(posts)) as pool:
        return [
            each.result() for each in [pool.submit(after, random.uniform(0, spread), post) for post in posts]
        ]


def test_a_late_hand_never_changes_the_desks_result_or_counts_in_the_next_match(server, phone):
    contest = Contest.new(phone(server), 10, format="all")
    player = phone(server)
    for number in range(1, TRIES + 1):
        table, match = contest.start(number).table(1, player), contest.matches()[0]
        assert table.points() == []
        hand, _entered = at_once(
            lambda table=table: table.save(sweep(1, 7), scorer="phone", age=60),
            lambda match=match: contest.enter(match, 3, 11),
            spread=0.03,
            seed=number,
        )
        assert refusal(hand) in ((303, None), (409, "game-over"))
        assert table.points() == ([[11, 0]] if hand.status_code == 303 else [])
        assert contest.finish_round().matches()[0]["totals"] == [3, 11]


def test_a_correction_that_races_the_draw_is_either_in_it_or_refused(server, phone):
    player, desk = phone(server), phone(server)
    for seed in range(TRIES):
        contest = Contest.new(desk, 4, format="knockout").start()
        table, sides = contest.win_at(1, client=player), contest.matches()[0]["sides"]
        contest.finish_round()
        corrected, _drawn = at_once(
            lambda table=table: table.post("hands/1/", version=1, **sweep(2, 7)),
            lambda contest=contest: contest.start(2),
            spread=0.05,
            seed=seed,
        )
        assert refusal(corrected) in ((303, None), (409, "game-over"))
        winner = sides[corrected.status_code == 303]
        assert (
            contest.export()["rounds"][0]["matches"][0]["winner"]
            == winner
            == contest.matches()[0]["sides"][0]
        )


def test_taps_that_race_draw_one_round(server, phone):
    contest = Contest.new(phone(server), 9, format="rounds")
    phones = [Contest(phone(server), contest.path) for _ in range(4)]
    for number in range(1, 4):
        at_once(*(lambda each=each, number=number: each.start(number) for each in phones))
        assert [len(each["matches"]) for each in contest.finish_round().export()["rounds"]] == [5] * number


def test_replacing_a_link_ends_the_streams_that_were_opened_through_it(server, phone):
    contest = Contest.new(phone(server)).start()
    table = contest.table(1, phone(server))
    with events(table) as scoring, events(table.viewer()) as watching:
        next(scoring), next(watching)
        contest.do("links/", link="viewing")
        assert list(watching) == ["gone"]
        contest.do("links/", link="organiser")
        assert list(scoring)[-1] == "gone"
