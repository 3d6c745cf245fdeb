"""The Jinja environment, and the functions that every template may call."""

from functools import lru_cache
from typing import Any
from urllib.parse import quote, urlencode

from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage
from django.http import HttpRequest
from django.urls import translate_url
from django.utils import translation
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, get_language_from_path
from django_htmx.jinja import htmx_script
from jinja2 import Environment

from scoring.common.device import plain_scorer
from scoring.common.html import isolated, unbroken
from scoring.common.links import keyed_url, rules_url, site_origin, url
from scoring.common.wording.terms import SUIT_NAMES, signed

from .preferences import card_names, cards_cookie, cards_for


@lru_cache(maxsize=256)
def asset(name: str) -> str:
    """The address of a static file."""
    return str(staticfiles_storage.url(name))


def icon(name: str) -> SafeString:
    """A drawing from the page's sprite: a suit's sign or a small icon. It needs words beside it."""
    return format_html('<svg class="icon {0}" aria-hidden="true"><use href="#i-{0}"/></svg>', name)


def _in_language(place: str, code: str) -> str:
    path, mark, query = place.partition("?")
    return translate_url(path, code) + mark + query if get_language_from_path(path) else place


def _place(request: HttpRequest, here: str) -> str:
    """The address to come back to. A post's own cannot be opened again, so its view gives `here`."""
    return here or (request.get_full_path() if request.method != "POST" else url("home"))


def _chosen(name: str) -> SafeString:
    return format_html('<span aria-current="true">{}</span>', name)


def cards_switch(request: HttpRequest, here: str, chosen: str, game: str) -> SafeString:
    """Links that choose the cards to draw for a game, and come back to this same place."""
    place, tag = (
        _place(request, here),
        '<a href="{}?{}" data-place="{}" data-signs="{}" rel="nofollow">{}</a>',
    )
    query = urlencode({"next": place, "game": game})
    choices = (
        _chosen(name) if signs == chosen else format_html(tag, url("suits", signs), query, place, signs, name)
        for signs, name in card_names().items()
    )
    return mark_safe("".join(choices))


def language_switch(request: HttpRequest, here: str = "") -> SafeString:
    """Links to this same place in each other language."""
    tag = (
        '<a class="language" href="{0}?next={1}" data-place="{2}"'
        ' lang="{3}" hreflang="{3}" rel="nofollow">{4}</a>'
    )
    choices = []
    for code, name in settings.LANGUAGES:
        there = _in_language(_place(request, here), code)
        link = format_html(tag, url("language", code), quote(there), there, code, name)
        choices.append(_chosen(name) if code == get_language() else link)
    return mark_safe("".join(choices))


def alternates(request: HttpRequest) -> SafeString:
    """The canonical link of a page that has an address in each language, and its translations."""
    site = site_origin(request)
    links = [(code, _in_language(request.path, code)) for code, _ in settings.LANGUAGES]
    links.append(("x-default", _in_language(request.path, settings.LANGUAGE_CODE)))
    return format_html('<link rel="canonical" href="{}{}">', site, request.path) + format_html_join(
        "", '<link rel="alternate" hreflang="{}" href="{}{}">', ((code, site, path) for code, path in links)
    )


def environment(**options: Any) -> Environment:
    jinja: Any = Environment(extensions=["jinja2.ext.i18n"], trim_blocks=True, lstrip_blocks=True, **options)
    jinja.install_gettext_translations(translation, newstyle=True)
    jinja.globals.update(
        alternates=alternates,
        asset=asset,
        cards_cookie=cards_cookie,
        cards_for=cards_for,
        cards_switch=cards_switch,
        htmx_script=htmx_script,
        icon=icon,
        isolated=isolated,
        language_switch=language_switch,
        origin=site_origin,
        plain_scorer=plain_scorer,
        signed=signed,
        suit_names=SUIT_NAMES,
        unbroken=unbroken,
        url=url,
        rules_url=rules_url,
        keyed_url=keyed_url,
    )
    return jinja  # type: ignore[no-any-return]
