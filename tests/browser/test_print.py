import io
import re
from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest
from pypdf import PdfReader

from scoring.engine import HouseRules
from tests.support.deals import Deal
from tests.support.hands import REFERENCE, sweep
from tests.support.sheets import Sheet


@pytest.mark.parametrize(("table", "target", "paper"), [("2", 31, "Letter"), ("6", 21, "Letter")])
def test_a_finished_sheet_prints_on_one_page(new_phone, new_sheet, table, target, paper):
    sheet, random = new_sheet(table=table, target=target), Random(3)
    while not sheet.export()["winner"]:
        deal = Deal.random(random, int(table), HouseRules())
        sheet.play(deal._replace(scopas=[0] * int(table)).told(random))
    margins = dict.fromkeys(("top", "right", "bottom", "left"), "1cm")
    (page,) = PdfReader(io.BytesIO(new_phone(sheet).page.pdf(format=paper, margin=margins))).pages
    assert "wins!" in page.extract_text() and "Play again" not in page.extract_text()


def test_the_rules_print_without_their_buttons(new_phone):
    printed = PdfReader(io.BytesIO(new_phone("/en/rules/").page.pdf()))
    text = "".join(page.extract_text() for page in printed.pages)
    assert "Glossary" in text and "New game" not in text and "Contents" not in text


def pages_of(phone):
    if phone("#result, #earlier").count():
        phone.has_loaded("extras")
    printed = PdfReader(io.BytesIO(phone.page.pdf(format="A5")))
    return [" ".join(page.extract_text().split()) for page in printed.pages]


def test_a_long_game_prints_every_hand_with_the_names_on_each_page(new_phone, sheet):
    pages = pages_of(new_phone(Sheet.long(sheet.client, 70)))
    with_hands = [page for page in pages if "+1" in page]
    assert len(with_hands) > 1 and all("Anna Beto" in page for page in with_hands)
    assert "".join(pages).count("+1") == 70 and "missing" not in "".join(pages)
    assert not re.search(r"\b20\d\d\b", pages[0]), "an import without dates shows none"


def test_with_no_signal_the_paper_says_that_hands_are_missing(new_phone, sheet):
    phone = new_phone(Sheet.long(sheet.client, 21))
    phone.context.route("**/live?hands=all", lambda route: route.abort())
    assert "The earlier hands are missing" in "".join(pages_of(phone))


# At any hour, one of these zones is on another day than UTC.
@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_the_date_is_in_the_readers_zone(new_phone, new_sheet, zone):
    before = datetime.now(ZoneInfo(zone))
    won, unfinished = new_sheet().play(sweep(1, 7)), new_sheet().play(REFERENCE)
    days = {f"{day:%B} {day.day}, {day.year}" for day in (before, datetime.now(ZoneInfo(zone)))}
    phone = new_phone(timezone_id=zone)
    for each in (won, unfinished):
        page = pages_of(phone.open(each))[0]
        assert any(day in page for day in days) and "link to watch" not in page
