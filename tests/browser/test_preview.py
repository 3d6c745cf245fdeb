"""The browser's arithmetic is the engine's."""

import sys
import unicodedata

from hypothesis import given, settings
from hypothesis import strategies as st

from scoring.engine import Entry, score, standing
from tests.support.deals import deals


def run(phone, body, argument):
    script = f"async (cases) => {{ const engine = await import('/static/scoring/js/engine.js'); {body} }}"
    return phone.page.evaluate(script, argument)


def test_the_preview_equals_the_engine_on_real_deals(phone):
    @settings(max_examples=30)
    @given(st.lists(deals(), min_size=100, max_size=100))
    def holds(dealt):
        cases = [
            ({name: str(value) for name, value in fields.items()}, len(deal.piles), deal.rules.code)
            for deal, fields in dealt
        ]
        points = [
            score(Entry.from_fields(fields, len(deal.piles)), deal.rules).points for deal, fields in dealt
        ]
        previews = run(phone, "return cases.map((each) => engine.score(...each))", cases)
        assert previews == [{"points": list(each), "problems": {}} for each in points]

    holds()


def test_the_provisional_winner_equals_the_engines(phone):
    totals = [[first, second, 11] for first in range(9, 14) for second in range(9, 14)]
    winners = run(phone, "return cases.map((each) => engine.winnerAt(each, 12))", totals)
    assert winners == [standing([each], 3, 12).winner for each in totals]


def test_every_digit_reads_as_on_the_server(phone):
    digits = [chr(code) for code in range(sys.maxunicode) if chr(code).isdecimal()]
    assert run(phone, "return cases.map(engine.toNumber)", digits) == [
        unicodedata.decimal(each) for each in digits
    ]
