"""The desk asks before it takes a result that looks like a slip."""

import pytest

from tests.support.contests import Contest
from tests.support.sheets import refusal, words


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [(1, 7, "nobody has reached"), (111, 7, "a lot of points"), (11, 17, "a lot of"), (11, 10, "by two")],
)
def test_an_unlikely_result_gets_a_question(client, first, second, reason):
    contest = Contest.new(client, win_by_two="on").start()
    route, points = f"matches/{contest.matches()[0]['id']}/", {"points_1": first, "points_2": second}
    for agreed in ("", "2–7"):
        asked = contest.post(route, agreed=agreed, **points)
        assert refusal(asked) == (409, "other-result") and reason in words(asked)
        assert f'name="agreed" value="{first}–{second}"' in asked.text
    assert contest.matches()[0]["winner"] is None
    assert contest.then(route, agreed=f"{first}–{second}", **points).matches()[0]["totals"] == [first, second]


def test_a_likely_result_and_a_programs_are_taken_at_once(client):
    contest = Contest.new(client).start()
    route = f"matches/{contest.matches()[0]['id']}/"
    for first, second, more in [(11, 0, {"agreed": ""}), (12, 14, {"agreed": ""}), (1, 7, {})]:
        contest.do(route, points_1=first, points_2=second, **more)
        assert contest.matches()[0]["totals"] == [first, second]
