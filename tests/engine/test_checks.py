import pytest

from scoring.engine import Entry, HouseRules, check
from scoring.forms.problems import MESSAGES
from tests.support.impossible import IMPOSSIBLE


@pytest.mark.parametrize(("setup", "fields", "point", "code"), IMPOSSIBLE)
def test_what_cannot_have_happened_is_refused(setup, fields, point, code):
    rules = HouseRules(napola="napola" in setup, re_bello="re_bello" in setup, deck=setup.get("deck", 40))
    problems = check(Entry.from_fields(fields, int(setup.get("table", 2))), rules)
    assert (point, code) in [(problem.point, problem.code) for problem in problems]


def test_every_message_has_a_case():
    assert {code for *_, code in IMPOSSIBLE} == set(MESSAGES)
