import io
from random import Random

import pytest
from pypdf import PdfReader

from scoring.engine import HouseRules
from tests.support.deals import Deal


@pytest.mark.parametrize(
    ("table", "target", "paper"), [("2", 31, "Letter"), ("3", 21, "A4"), ("6", 21, "Letter")]
)
def test_a_finished_sheet_prints_on_one_page(new_phone, new_sheet, table, target, paper):
    sheet, random = new_sheet(table=table, target=target), Random(3)
    while not sheet.export()["winner"]:
        deal = Deal.random(random, int(table), HouseRules())
        sheet.play(deal._replace(scopas=[0] * int(table)).told(random))
    margins = dict.fromkeys(("top", "right", "bottom", "left"), "1cm")
    (page,) = PdfReader(io.BytesIO(new_phone(sheet).page.pdf(format=paper, margin=margins))).pages
    assert "wins!" in page.extract_text() and "Rematch" not in page.extract_text()


def test_the_rules_print_without_their_buttons(new_phone):
    printed = PdfReader(io.BytesIO(new_phone("/en/rules/").page.pdf()))
    text = "".join(page.extract_text() for page in printed.pages)
    assert "Glossary" in text and "New game" not in text and "Contents" not in text
