"""Receipts hold a hash of an entry's fields, so the text of a released entry may never change."""

import json

import pytest

from scoring.engine import Entry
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
