import pytest

from tests.browser.weight import GAMES, first_load, ten_hands


@pytest.mark.parametrize("game", ["every house rule", "the setenta"])
def test_a_sheet_of_ten_hands_for_six_loads_in_about_60_kb(new_phone, sheet, game):
    sheet = ten_hands(sheet.client, "6", GAMES[game])
    files = first_load(new_phone(locale="fr-FR"), sheet.path)
    assert {sheet.path} < files.keys()
    assert sum(files.values()) <= 60_500, files


@pytest.mark.parametrize("path", ["/fr/regles/", "/"])
def test_the_rules_and_the_home_page_load_in_45_kb(new_phone, path):
    files = first_load(new_phone(locale="fr-FR"), path)
    assert {path} < files.keys()
    assert sum(files.values()) <= 45_000, files
