"""The pages around a sheet, on the narrowest phone, in the widest font and with large text."""

import pytest

from tests.browser.fit import MISFITS, enlarge
from tests.support.hands import sweep

ALIKE = {"player_1": "Marie-Christine", "player_2": "Marie-Charlotte", "player_3": "Marie-Claire"}
SIZES = [(320, "100%"), (320, "200%")]


def pages(phone, new_sheet):
    """Bring the phone to each page in turn."""
    yield phone.open("/").path
    phone.open(new_sheet(**ALIKE).play(sweep(1, 7)).rematch())
    phone.open(new_sheet(table="3", target=1, **ALIKE).play(sweep(2)))
    phone.open(sheet := new_sheet(table="2v2", missing_suit_zero="on", player_4="W" * 40, **ALIKE))
    phone.open("/").tap("#new-game > summary")
    phone.pick("table", "2v2v2")
    phone.tap("[name=target][value=other]")
    yield "home"
    phone("#player-1").fill("x" * 41)
    phone.tap("#start")
    phone("#error-1").wait_for()
    yield "refused"
    sheet.rematch()
    phone.open(sheet.series())
    for route in ("settings/", "share/", "share/?replaced=scoring"):
        phone.open(sheet.path + route)
        yield route.replace("/", "")
    phone.tap("[name=shared][value=all]")
    yield "all-our-games"
    phone.open("/games/").tap(".entry summary >> nth=0")
    yield "my-games"
    phone.open("/games/safe/")
    yield "keep-safe"
    phone.open(sheet.viewer().path + "share/")
    yield "viewer"
    phone.open("/import/")
    yield "import"


@pytest.mark.parametrize(("locale", "width", "text_size"), [("fr-FR", 320, "200%"), ("it-IT", 320, "100%")])
def test_every_word_fits(new_phone, new_sheet, locale, width, text_size):
    phone = new_phone(width=width, height=560, locale=locale, wide_fonts=True)
    misfits = []
    for page in pages(phone, new_sheet):
        enlarge(phone, text_size)
        phone(".fold").evaluate_all("(folds) => folds.forEach((fold) => (fold.open = true))")
        for part in phone("main, .hero > :not([aria-hidden])").all():
            misfits += [f"{page}: {misfit}" for misfit in part.evaluate(MISFITS)]
        if (wide := phone.page.evaluate("document.documentElement.scrollWidth")) > width:
            misfits.append(f"{page}: {wide} px wide")
    assert misfits == []


@pytest.mark.parametrize(("width", "text_size"), SIZES)
def test_names_that_start_alike_show_whole(new_phone, new_sheet, width, text_size):
    sheet = new_sheet(table="3", **ALIKE)
    phone = new_phone(sheet, width=width, height=560)
    cut = "(name) => name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 4"
    for path, names, count in (
        ("/", ".recent bdi", 3),
        (sheet.path + "settings/", "main bdi, .seat input", 9),
    ):
        enlarge(phone.open(path), text_size)
        assert [name.evaluate(cut) for name in phone(names).all()] == [False] * count
