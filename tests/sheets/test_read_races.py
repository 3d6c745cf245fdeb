"""A read takes several queries. Whatever is written between two of them, the sheet opens."""

from itertools import count

import pytest
from django.db import connection

from tests.support.hands import one_point, sweep
from tests.support.sheets import Sheet

ROUTES = ["", "board/", "hands/1/"]
EXPORTS = ["export.json", "series.csv"]


def doubted_scopa(sheet):
    sheet.do("hands/", number=2, seen="a b", **sweep(1, 2))


def late_scopa(sheet):
    sheet.do("hands/", number=2, seen="a", **sweep(1, 1))


def hand_put_before(sheet):
    sheet.do("hands/", number=1, seen="a", scorer="a", clash="before:1:1", **sweep(2))


def hand_under_other_rules(sheet):
    sheet.do("hands/", number=2, house_rules="re_bello", re_bello=1, **sweep(1, 2))


def read_around(write, sheet, route, position):
    """With the write just before that query of the read. None if the read has no such query."""
    queries = count()

    def interrupt(execute, *query):
        if next(queries) == position:
            write(sheet)
        return execute(*query)

    with connection.execute_wrapper(interrupt):
        response = sheet.get(route)
    return response if next(queries) > position else None


@pytest.mark.parametrize("write", [doubted_scopa, late_scopa, hand_put_before, hand_under_other_rules])
@pytest.mark.parametrize("route", ROUTES + EXPORTS)
def test_a_write_between_any_two_queries(client, route, write):
    for position in count(1):
        sheet = Sheet.new(client).play(one_point(1))
        for phone in "ab":
            sheet.do("scopas/", tap=phone, device=phone, side=1, serial=2)
        if (response := read_around(write, sheet, route, position)) is None:
            break
        assert response.status_code == 200
    assert position > 2
