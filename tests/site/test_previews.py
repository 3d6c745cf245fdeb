import re

import pytest

SITE = "https://scopa.example"


@pytest.fixture(autouse=True)
def public_url(settings):
    settings.PUBLIC_URL = SITE


def preview(response):
    return dict(re.findall(r'<meta property="og:(\w+)" content="([^"]+)">', response.text))


@pytest.mark.parametrize(
    ("path", "title"),
    [
        ("/", "The scoresheet for Scopa"),
        ("/en/rules/", "How to play Scopa"),
        ("/fr/regles/", "Les règles de la Scopa"),
        ("/en/primiera/", "Primiera calculator"),
    ],
)
def test_a_public_page_has_a_preview(client, path, title):
    found = preview(client.get(path + "?from=chat"))
    assert title in found["title"] and found["description"]
    assert found["url"] == SITE + path
    assert re.fullmatch(rf"{SITE}/static/.*\.png", found["image"])


def test_a_sheets_preview_names_the_link_that_was_asked_for(sheet):
    for link in (sheet, sheet.viewer()):
        assert preview(link.get("?from=chat"))["url"] == SITE + link.path
