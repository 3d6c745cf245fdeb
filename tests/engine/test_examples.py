import pytest

from scoring.engine import Entry, HouseRules, check, score, standing
from tests.support.hands import best, by_side

PLAIN = HouseRules()
WORKED_EXAMPLES = [
    ((23, 17), (6, 4), 1, ("7 6 6 A", "5 7 7 7"), (1, 2), (73, 78), (4, 3)),
    ((20, 20), (5, 5), 2, ("6 7 7 6", "7 6 6 7"), (0, 0), (78, 78), (0, 1)),
    ((19, 21), (3, 7), 1, ("7 7 7 C", "6 6 6 7"), (0, 1), (73, 75), (1, 4)),
    ((18, 12, 10), (5, 3, 2), 3, ("6 7 6 7", "A 6 7 6", "7 A A 5"), (0, 1, 0), (78, 73, 68), (3, 1, 1)),
    ((17, 17, 6), (4, 4, 2), 1, ("7 7 7 -", "2 2 C 7", "6 6 6 -"), (0, 0, 2), (None, 55, None), (1, 1, 2)),
]


def entry_of(cards, denari, settebello, best_cards, scopas):
    counts = by_side("cards", *cards) | by_side("denari", *denari) | by_side("scopas", *scopas)
    return Entry.from_fields({**counts, "settebello": settebello, **best(*best_cards)}, len(cards))


@pytest.mark.parametrize("example", WORKED_EXAMPLES)
def test_worked_example(example):
    *entered, sums, points = example
    entry = entry_of(*entered)
    assert check(entry, PLAIN) == []
    assert (score(entry, PLAIN).primiera_totals, score(entry, PLAIN).points) == (sums, points)


def test_a_missing_suit_may_count_zero():
    result = score(entry_of(*WORKED_EXAMPLES[4][:5]), HouseRules(missing_suit_zero=True))
    assert (result.primiera_totals, result.awards["primiera"]) == ((63, 55, 54), 1)


def test_nobody_wins_the_primiera_when_every_side_lacks_a_suit():
    result = score(entry_of((20, 20), (10, 0), 1, ("7 7 - -", "- - 7 7"), (0, 0)), PLAIN)
    assert (result.primiera_totals, result.awards["primiera"]) == ((None, None), None)


def test_the_last_count_the_sevens_and_the_settebello_follow():
    entry = Entry.from_fields({"cards_2": 17, "denari_1": 6, **best(". 6 6 A", "5 . . .")}, 2)
    assert entry.completed(PLAIN) == entry_of(*WORKED_EXAMPLES[0][:4], (0, 0))


@pytest.mark.parametrize(
    ("hands", "winner", "level", "counted"),
    [
        ([(10, 10)], None, False, 1),
        ([(11, 10)], 1, False, 1),
        ([(12, 13)], 2, False, 1),
        ([(12, 12)], None, True, 1),
        ([(11, 11, 9)], None, True, 1),
        ([(11, 11, 9), (0, 0, 4)], 3, False, 2),
        ([(6, 0), (5, 0), (0, 20)], 1, False, 2),
    ],
)
def test_standing_in_a_game_to_11(hands, winner, level, counted):
    result = standing(hands, len(hands[0]), 11)
    assert (result.winner, result.level, result.counted) == (winner, level, counted)


def test_the_table_may_name_a_winner_who_is_behind():
    result = standing([(4, 3)], 2, 11, called_winner=2)
    assert (result.winner, result.called, result.totals) == (2, True, (4, 3))
