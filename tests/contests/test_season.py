import re

from tests.support.contests import Contest
from tests.support.sheets import refusal, words

CLUB = ["Rosa & Ugo", "Pia & Leo", "Eva & Max", "Zia"]


def won_by_the_first(contest):
    """A seeded knockout of four."""
    return contest.start().finish_round().start(2).finish_round()


def again(contest, **fields):
    return Contest.at(contest.client, contest.post("again/", **fields))


def offered(contest):
    return re.findall(r'name="regular" value="([^"]+)"', contest.get().text.replace("&amp;", "&"))


def test_run_it_again_keeps_the_settings_and_offers_the_seasons_entrants(client):
    client.get("/")
    first = won_by_the_first(
        Contest.new(client, CLUB, format="knockout", seeded="on", target=16, title="Friday")
    )
    second = again(first, request_id="a")
    assert again(first, request_id="a").path == second.path != first.path
    settings = ("title", "format", "seeded", "target")
    assert [second.export()[name] for name in settings] == [first.export()[name] for name in settings]
    assert offered(second)[0] == CLUB[0] and sorted(offered(second)) == sorted(CLUB)
    second.do("entrants/", regulars="ticked", regular=["Zia", "Not of the season"])
    assert [each["name"] for each in second.export()["entrants"]] == ["Zia"]
    assert len(second.then("entrants/", regulars="all").export()["entrants"]) == 4


def test_a_season_adds_up_its_contests_whatever_the_partners_order(client, clock, new_client):
    first = won_by_the_first(Contest.new(client, CLUB, format="knockout", seeded="on"))
    clock.wait(days=30)
    second = won_by_the_first(again(first).then("entrants/", entrants="ugo et Rosa\nNew\nZia\nLeo & Pia"))
    again(second)
    viewer = first.viewer(new_client())
    rows = [line.split(",") for line in viewer.get("season.csv").text.splitlines()[1:]]
    assert [rows[0][at] for at in (0, 1, 2, 4, 5)] == ["1", "ugo et Rosa", "4", "2", "2"] and len(rows) == 5
    page = viewer.get("season/")
    assert re.search(r"2 contests · \w+ \d+, \d{4} – ", words(page)) and "ugo et Rosa ★★" in words(page)
    assert not [key for key in (first.key, second.key, second.viewer().key) if key in page.text]
    assert refusal(viewer.post("again/")) == (403, "read-only")
    second.do("delete/")
    assert "1 contest " in words(viewer.get("season/"))


def test_a_new_season_starts_from_nothing_with_the_same_entrants(client, monkeypatch):
    first = won_by_the_first(Contest.new(client, CLUB, format="knockout"))
    monkeypatch.setattr("scoring.contests.actions.again.MAX_SEASON", 1)
    assert "Start a new season" in words(first.post("again/"))
    fresh = again(first, new_season="on").start()
    assert len(fresh.export()["entrants"]) == 4 and "1 contest " in words(fresh.get("season/"))


def test_results_carry_their_date_and_the_home_page_the_winner(client, clock):
    contest = won_by_the_first(Contest.new(client, CLUB, format="knockout", seeded="on"))
    dated = re.search(r"\w+ \d+, \d{4}", words(contest.get("results/")))[0]
    clock.wait(days=3)
    assert dated in words(contest.get("results/")) and "Won by Rosa & Ugo" in words(client.get("/"))
