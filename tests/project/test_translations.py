import re

import pytest
from django.conf import settings
from django.utils import translation

from marquoir import catalogs
from rules.text import rules_text


@pytest.fixture(scope="module")
def source():
    return catalogs.extracted()


@pytest.fixture(params=catalogs.translated_languages())
def catalog(request):
    return catalogs.read(request.param)


def keys(catalog):
    return {(message.context, message.id) for message in catalog if message.id}


def texts(value):
    return [value] if isinstance(value, str) else list(value)


def test_no_message_is_missing_or_stale(source, catalog):
    assert keys(catalog) == keys(source), "run: python manage.py translations"
    assert not catalog.obsolete


def test_no_message_is_blank_or_fuzzy(catalog):
    assert catalogs.untranslated(catalog) == []


def test_a_blank_or_fuzzy_message_would_be_found(catalog):
    catalog["Rules"].string = ""
    catalog["Home"].flags.add("fuzzy")
    assert sorted(catalogs.untranslated(catalog)) == ["Home", "Rules"]


def test_placeholders_match(catalog):
    for message in list(catalog)[1:]:
        found = {
            frozenset(re.findall(r"%\(\w+\).", text)) for text in texts(message.id) + texts(message.string)
        }
        assert len(found) == 1, message.id


def test_a_count_agrees_through_djangos_own_lookup(catalog):
    """Django's catalog for the language has another plural formula, and must not be the one that is used."""
    message = catalog["%(count)d\u00a0scopa"]
    with translation.override(str(catalog.locale)):
        assert tuple(translation.ngettext(*message.id, count) for count in (1, 2)) == message.string


def test_the_compiled_catalog_is_current(catalog):
    with translation.override(str(catalog.locale)):
        for message in list(catalog)[1:]:
            if not (message.context or message.pluralizable):
                assert translation.gettext(message.id) == message.string


def test_every_template_marks_its_words_for_translation():
    same_everywhere = {"Marquoir", "Scopa", "scopa", "marquoir", "lan"}
    attributes = r"{% block (?:header_class|body_attributes|kind) %}.*?{% endblock %}"
    attributes += r"|{% macro (?:on_body|through_outbox|of_game)\(.*?endmacro %}"
    marked = rf"{attributes}|" + r"{%-? trans .*?{% endtrans -?%}|{#.*?#}|{%.*?%}|{{.*?}}"
    for path in (settings.BASE_DIR / "templates").rglob("*.html"):
        markup = re.sub(marked, " ", path.read_text(), flags=re.DOTALL)
        spoken = re.findall(r'(?:aria-label|placeholder|title)="([^"]*)"', markup)
        text = " ".join([re.sub(r"<[^>]*>|&\w+;", " ", markup), *spoken])
        assert set(re.findall(r"[^\W\d]{2,}", text)) <= same_everywhere, path


def test_no_message_hides_in_an_f_string():
    """Babel does not look there, so it would be missing from every catalog without a word."""
    for path in (
        path for app in ("marquoir", "scoring", "rules") for path in (settings.BASE_DIR / app).rglob("*.py")
    ):
        assert not re.search(r"\{(?:_|\w*gettext)\('", path.read_text(encoding="utf-8")), path


def test_french_is_typeset_as_french():
    messages = [text for message in list(catalogs.read("fr"))[1:] for text in texts(message.string)]
    for text in (*messages, *re.sub(r"<[^>]*>|&\w+;", "", rules_text("fr").body).splitlines()):
        assert not re.search(r"""[^\u00a0\u202f][:;!?»]|«[^\u00a0\u202f]|['"]|\b(manches?|tu)\b""", text), (
            text
        )


def test_italian_keeps_to_its_words():
    for message in list(catalogs.read("it"))[1:]:
        for text in texts(message.string):
            assert not re.search(r"""['"]|\s[:;!?»]|\b(scopas|man[oi])\b""", text, re.IGNORECASE), text
