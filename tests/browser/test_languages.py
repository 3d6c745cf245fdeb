"""The language links, where each page has more than one."""

import pytest
from playwright.sync_api import expect

from tests.browser.touch import centre, in_sight


@pytest.mark.parametrize(("locale", "rules"), [("fr-FR", "/fr/regles/"), ("it-IT", "/it/regole/")])
def test_the_header_keeps_to_one_line_at_320_px(new_phone, sheet, locale, rules):
    phone = new_phone(width=320, height=560, locale=locale, wide_fonts=True)
    # Once the phone has a sheet, the home page's bar holds the name too.
    for visits in (["/"], [rules], [sheet.path, "/"]):
        for path in visits:
            phone.open(path)
        expect(phone(".languages .language")).to_have_count(3)
        for link in phone(".menu > summary").all():
            in_sight(phone, link)
        assert phone(".bar").bounding_box()["height"] == 44, visits


def test_the_rules_keep_their_section_through_every_language(new_phone):
    phone = new_phone("/en/rules/")
    phone("#ending").evaluate("(heading) => heading.scrollIntoView()")
    for code, path in (("it", "/it/regole/"), ("fr", "/fr/regles/"), ("en", "/en/rules/")):
        # Playwright's own tap may scroll the page under a pinned link.
        phone.page.touchscreen.tap(*centre(phone, ".languages summary"))
        phone.rest_thumb()
        phone.page.touchscreen.tap(*centre(phone, f".languages [lang={code}]"))
        phone.page.wait_for_url(f"**{path}#ending")
        expect(phone("#ending")).to_be_in_viewport()
