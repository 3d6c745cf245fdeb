import pytest

from scoring.common.wording.problems import MESSAGES
from scoring.engine import Entry, check_new
from scoring.sheets.forms.table import NewGameForm
from tests.support.impossible import IMPOSSIBLE


@pytest.mark.parametrize(("setup", "fields", "point", "code"), IMPOSSIBLE)
def test_what_cannot_have_happened_is_refused(setup, fields, point, code):
    rules = NewGameForm({name: str(value) for name, value in setup.items()}).sheet().rules
    problems = check_new(Entry.from_fields(fields, int(setup.get("table", 2))), rules)
    assert (point, code) in [(problem.point, problem.code) for problem in problems]


def test_every_message_has_a_case():
    assert {code for *_, code in IMPOSSIBLE} == set(MESSAGES)
