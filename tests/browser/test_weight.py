from random import Random

import pytest

from scoring.engine import HouseRules
from tests.browser.weight import first_load
from tests.support.deals import Deal


@pytest.mark.parametrize("sides", [2, 3, 4, 6])
def test_a_sheet_of_ten_hands_loads_in_50_kb(new_phone, new_sheet, sides):
    random = Random(sides)
    hands = [Deal.random(random, sides, HouseRules()).told(random) for _ in range(10)]
    sheet = new_sheet(table=sides, target=200).play(*hands)
    files = first_load(new_phone(locale="fr-FR"), sheet.path)
    assert {sheet.path} < files.keys()
    assert sum(files.values()) <= 50_000, files


@pytest.mark.parametrize("path", ["/fr/regles/", "/"])
def test_the_rules_and_the_home_page_load_in_45_kb(new_phone, path):
    files = first_load(new_phone(locale="fr-FR"), path)
    assert {path} < files.keys()
    assert sum(files.values()) <= 45_000, files
