"""Receipts hold a hash of an entry's fields, so the text of a released entry may never change."""

import json
from dataclasses import replace

import pytest

from scoring.engine import Count, Entry, HouseRules, Score, score
from tests.support.hands import REFERENCE, best, sweep

TEXTS = [
    (
        2,
        REFERENCE,
        '{"cards_1": 23, "denari_1": 6, "settebello": 1, "primiera": 2, "scopas_1": 1, "scopas_2": 2}',
    ),
    (
        3,
        sweep(3),
        '{"cards": 3, "denari": 3, "settebello": 3, "primiera": 3, '
        '"scopas_1": 0, "scopas_2": 0, "scopas_3": 0}',
    ),
    (
        2,
        {"napola_run": 4, "napola": 1, "re_bello": 2, **best("7 C . A", "5 7 - ."), **sweep(1, scopas=2)}
        | {"denari_2": 0, "denari_1": 10, "cards_2": 20, "cards": "tie"},
        '{"cards_2": 20, "cards": "tie", "denari_1": 10, "denari_2": 0, "denari": 1, "settebello": 1, '
        '"best_1_coins": 7, "best_1_cups": "court", "best_1_batons": 1, '
        '"best_2_coins": 5, "best_2_cups": 7, "best_2_swords": "none", "primiera": 1, '
        '"scopas_1": 2, "scopas_2": 0, "re_bello": 2, "napola": 1, "napola_run": 4}',
    ),
]


@pytest.mark.parametrize(("sides", "fields", "text"), TEXTS)
def test_an_entry_keeps_its_text(sides, fields, text):
    assert json.dumps(Entry.from_fields(fields, sides).to_fields()) == text


def test_entries_and_scores_can_be_made_as_in_the_first_release():
    made = Entry(Count((23, None)), Count((6, None)), 1, ((None,) * 4,) * 2, 2, (1, 2))
    assert {made} == {Entry.from_fields(REFERENCE, 2)}
    changed = replace(made, napola=1, napola_run=4)
    assert changed.to_fields() == {**REFERENCE, "napola": 1, "napola_run": 4}
    awards = {"cards": 1, "denari": 1, "settebello": 1, "primiera": 2, "napola": 1}
    assert score(changed, HouseRules(napola=True)) == Score(awards, (1, 2), (8, 3), None, 4)
