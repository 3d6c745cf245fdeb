"""A request costs the same queries however long the game and its series."""

from tests.support.queries import queries, series
from tests.support.sheets import Sheet


def test_one_hand_or_three_hundred(client, clock):
    assert queries(Sheet.long(client, 299)) == queries(Sheet.long(client, 1))


def test_one_game_or_thirty(client, clock):
    assert queries(series(client, 30)) == queries(series(client, 1))
