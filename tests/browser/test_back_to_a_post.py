"""Back to a page that answered a post, under the service worker."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("form", "field", "leads_to"),
    [("{sheet}settings/", "player_1", "{sheet}settings/"), ("{sheet}series/options/", "name", "/series/")],
)
def test_back_after_a_refusal_opens_a_page_and_posts_nothing(new_phone, sheet, form, field, leads_to):
    phone = new_phone(sheet.series(), service_workers="allow")
    phone.until("!!navigator.serviceWorker.controller")
    phone.open(form.format(sheet=sheet.path))
    phone(f"[name={field}]").evaluate("(box) => { box.value = 'x'.repeat(300); box.form.submit(); }")
    expect(phone(".error:not(:empty)").first).to_be_visible()
    phone.open("/en/rules/")
    assert phone.page.go_back().request.method == "GET"
    assert phone.path.startswith(leads_to.format(sheet=sheet.path))
    assert "No signal" not in phone.page.title()
