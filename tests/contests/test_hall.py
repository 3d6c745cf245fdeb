"""A hall's polls share one reading of their contest for a second. Everybody else sees it as it is."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.contests import Contest
from tests.support.sheets import words


@pytest.fixture
def contest(client):
    return Contest.new(client, 6, format="rounds", rounds=1).start()


def test_polls_share_one_reading_for_a_second(contest, new_client, cache_clock):
    viewer, won = contest.viewer(new_client()), contest.win_at(1)

    def polls():
        routes = ("", "?find=pair", "results/", "board/")
        return [answer.text for answer in (*map(viewer.ask, routes), won.ask("contest/live"))]

    before = polls()
    contest.win_at(2)
    with CaptureQueriesContext(connection) as queries:
        assert polls() == before
    assert queries and not [query for query in queries if "scoring_entrant" in query["sql"]]
    cache_clock.now += 1
    assert all(now != then for now, then in zip(polls(), before, strict=True))


def test_a_viewer_who_has_typed_a_name_shares_the_rest_of_the_page(contest, new_client):
    viewer = contest.viewer(new_client())
    viewer.ask("")
    contest.enter(contest.matches()[0], 17, 5)
    answer = viewer.ask("?find=pair+1").text
    assert answer.count('class="whereabouts"') == 1 and 'class="matches"' in answer
    assert "<b>17</b>" not in answer and "<b>17</b>" in viewer.get("?find=pair+1").text
    assert "whereabouts" not in viewer.ask("").text


def test_pages_writes_exports_and_the_desk_never_see_a_copy(contest, new_client):
    viewer, won = contest.viewer(new_client()), contest.win_at(1)
    polled = [viewer.ask(""), viewer.ask("?find=pair"), won.ask("contest/live"), contest.ask("")]
    contest.finish_round()
    pages = [viewer.get(), viewer.get("?find=pair"), contest.ask("")]
    assert [answer for answer in pages if 'class="podium"' in answer.text] == pages
    assert not [answer for answer in polled if 'class="podium"' in answer.text]
    assert "Final place" in words(won.get())
    assert viewer.export()["winners"]
    assert "round is over" in words(won.post("hands/1/remove/", version=1))


def test_a_copy_keeps_to_its_rights_language_and_link(contest, new_client):
    viewer, french = contest.viewer(new_client()), contest.viewer(new_client("fr"))
    for route in ("", "results/", "board/"):
        contest.ask(route)
        shared = viewer.ask(route).text
        assert contest.key not in shared and "csrf" not in shared
        assert "Round 1" in shared and "Round 1" not in french.ask(route).text
    assert contest.key in contest.ask("results/").text
    contest.do("links/", link="viewing")
    assert {viewer.ask(route).status_code for route in ("", "results/", "board/")} == {404}
    assert viewer.key not in contest.viewer().ask("").text
