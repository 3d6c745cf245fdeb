"""Small pieces of HTML that many pages share: a side's name, a QR code."""

import hashlib
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import segno
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from .links import keyed_url, site_origin


class Side(NamedTuple):
    number: int
    name: str


def sides_of(names: tuple[str, ...]) -> list[Side]:
    return [Side(number, name) for number, name in enumerate(names, 1)]


def isolated(name: str) -> SafeString:
    """A name inside a sentence. It is never translated, and if right-to-left it reorders no other word."""
    return format_html('<bdi translate="no">{}</bdi>', name)


def unbroken(figures: Iterable[int]) -> SafeString:
    """A score inside a sentence, which a browser would otherwise break after its dash."""
    return format_html('<span class="unbroken">{}</span>', "–".join(map(str, figures)))


def digest_of(shown: str) -> str:
    """A short hash of what a page shows. A poll sends it back, and gets a 204 if nothing changed."""
    return hashlib.sha256(shown.encode()).hexdigest()[:16]


@lru_cache(maxsize=256)
def qr_code(url: str) -> SafeString:
    """The QR code of an address, as SVG. It is cached, since a contest's wall asks every second."""
    code = segno.make_qr(url, error="m")
    return mark_safe(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))


def link_to_share(request: HttpRequest, route: str, key: str, kind: str | int) -> dict[str, object]:
    address = site_origin(request) + keyed_url(route, key)
    return {"kind": kind, "url": address, "qr": qr_code(address)}
