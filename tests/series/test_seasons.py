from datetime import UTC, datetime

import pytest

from tests.support.series_page import SeriesPage
from tests.support.sheets import Sheet, refusal, words


@pytest.fixture
def games(clock, client):
    """One game on each of these evenings. The second evening has another, after midnight."""
    games = []
    for time in ((2025, 6, 10, 20), (2025, 8, 31, 22), (2025, 9, 1, 1), (2025, 9, 5, 20), (2026, 2, 1, 20)):
        clock.now = datetime(*time, tzinfo=UTC)
        games.append((games[-1].rematch() if games else Sheet.new(client)).won())
    return games


def listed(games, **asked):
    return [index for index, game in enumerate(games) if game.path in SeriesPage(games[0], **asked).games]


def test_a_season_starts_in_the_month_that_the_group_chooses(games):
    assert (listed(games, period="year"), listed(games, season=2025)) == ([4], [0, 1, 2, 3])
    games[0].do("series/options/", season_month=9)
    assert (listed(games, period="year"), listed(games, season=2024)) == ([3, 4], [0, 1, 2])
    assert "Seasons and months 2025–26 Sep Feb 2024–25 Jun Aug" in words(games[0].get("series/"))


def test_a_month_holds_the_evenings_that_began_in_it_in_the_readers_zone(client, games):
    assert [listed(games, month=month) for month in ("2025-08", "2025-09", "2025-07")] == [[1, 2], [3], []]
    client.cookies["zone"] = "Asia/Tokyo"
    assert listed(games, month="2025-09") == [1, 2, 3]


def test_the_title_and_the_month_are_changed_apart_and_are_exported(client, sheet):
    sheet.do("series/options/", season_month=9)
    sheet.do("series/options/", title="Friday")
    assert refusal(sheet.post("series/options/", season_month=13)) == (422, "invalid")
    copy = Sheet.imported(client, sheet.get("series.json").content).get("series.json").json()
    assert (copy["title"], copy["season_month"]) == ("Friday", 9)
