"""A request costs the same queries however long the game and its series."""

from tests.support.queries import queries, series
from tests.support.sheets import Sheet


def test_one_hand_or_three_hundred(new_client, clock):
    assert queries(Sheet.long(new_client(), 299)) == queries(Sheet.long(new_client(), 1))


def test_two_games_or_thirty(new_client, clock):
    assert queries(series(new_client(), 30)) == queries(series(new_client(), 2))
