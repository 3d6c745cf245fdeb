"""A winner picked beside only some of the best cards."""

from django.utils import translation
from django.utils.html import strip_tags

from scoring.engine import Entry, HouseRules, check, primiera_bounds
from scoring.sheets.display.points import hand_table
from scoring.sheets.game import Scored
from tests.support.hands import best, sweep

ENTRY = Entry.from_fields({**sweep(1), **best("7 7 7 6", ". . . 7", "6 6 - 5")}, 3)


def row(rules):
    assert check(ENTRY, rules) == []
    with translation.override("en"):
        rows = list(hand_table(Scored.of(ENTRY, rules), ("Anna", "Beto", "Cleo")))
    row = next(row for row in rows if row.name == "Primiera")
    texts = ("" if figure is None else str(figure) for figure in row.figures)
    return list(zip(texts, row.best, strict=True)), strip_tags(row.note)


def test_a_blank_lies_between_no_card_and_the_best_one_left():
    assert primiera_bounds(ENTRY, HouseRules()) == [(81, 81), (-1, 71), (-1, -1)]
    assert primiera_bounds(ENTRY, HouseRules(missing_suit_zero=True)) == [(81, 81), (21, 71), (51, 51)]


def test_the_table_shows_the_sums_that_are_known_and_who_is_out():
    cells = [("81", True), ("", False), ("", False)]
    assert row(HouseRules()) == (cells, "Cleo: out, for lack of swords (spades).")
    assert row(HouseRules(missing_suit_zero=True)) == ([*cells[:2], ("51", False)], "")
