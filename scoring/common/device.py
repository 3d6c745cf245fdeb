"""What a device remembers, in cookies so that it works without JavaScript: its library and its last table."""

import json
import re
from collections.abc import Iterable
from hashlib import sha256
from typing import Any, Literal

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import is_valid_path
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

from scoring.keys import is_key, new_key

from .values import is_text

KeyCookie = Literal["sheets", "contests", "cards"]
KEYS_KEPT: dict[KeyCookie, int] = {"sheets": 24, "contests": 4, "cards": 12}
"""`cards` holds the tables' cards that a device has opened. The other keys wait for its library."""
ENTRY_FORMS = ("questions", "points")
YEAR = 365 * 24 * 3600


def set_cookie(
    response: HttpResponse, name: str, value: str, *, httponly: bool = True, age: int = YEAR
) -> None:
    response.set_cookie(name, value, age, secure=settings.HTTPS_ONLY, httponly=httponly, samesite="Lax")


def device_secret(request: HttpRequest) -> str:
    """A secret of this device's own. The CSRF cookie serves: it is random, and it lasts."""
    return request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")


def library_cookie(request: HttpRequest) -> str:
    """The device's random id, made now if it has none. Every Marquoir on a host accepts the same one."""
    if is_key(returned := request.COOKIES.get("library", "")):
        return returned
    return str(request.META.setdefault("marquoir.library", new_key()))


def library_id(request: HttpRequest) -> str:
    return sha256(library_cookie(request).encode()).hexdigest()


def plain_scorer(request: HttpRequest) -> str:
    """An id for a device whose forms post without JavaScript. Call it once the page has its CSRF token."""
    return salted_hmac("scorer", request.META.get("CSRF_COOKIE", "")).hexdigest()[:12]


def recent_keys(request: HttpRequest, kind: KeyCookie = "sheets") -> list[str]:
    return [key for key in request.COOKIES.get(kind, "").split(".") if is_key(key)][: KEYS_KEPT[kind]]


def remember_keys(response: HttpResponse, keys: Iterable[str], kind: KeyCookie = "sheets") -> None:
    set_cookie(response, kind, ".".join(list(dict.fromkeys(keys))[: KEYS_KEPT[kind]]))


def remember_first(request: HttpRequest, response: HttpResponse, key: str, kind: KeyCookie) -> None:
    remember_keys(response, [key, *recent_keys(request, kind)], kind)


def last_table(request: HttpRequest) -> dict[str, str]:
    """The fields of the new-game form, as this device last used them."""
    try:
        fields = json.loads(urlsafe_base64_decode(request.COOKIES.get("table", "")))
        return {name: value for name, value in fields.items() if is_text(name) and is_text(value)}
    except (ValueError, AttributeError, RecursionError):
        return {}


def remember_table(response: HttpResponse, fields: dict[str, str]) -> None:
    set_cookie(response, "table", urlsafe_base64_encode(json.dumps(fields, ensure_ascii=False).encode()))


def last_place(request: HttpRequest, sheet_path: str) -> str:
    """The correction that the reader left for the rules, if it is one of this sheet's; or else the sheet."""
    place = request.COOKIES.get("place", "")
    found = place.startswith(sheet_path) and is_valid_path(place)
    return place if found and found.url_name == "correct-hand" else sheet_path


def remember_place(request: HttpRequest, response: HttpResponse, path: str) -> None:
    """By this cookie, the rules' pages offer the way back to a game without reading the database."""
    if request.COOKIES.get("place", "") != path:
        set_cookie(response, "place", path)


def entry_form(request: HttpRequest) -> str:
    """How this device enters a hand, if it has chosen."""
    return chosen if (chosen := request.COOKIES.get("entry", "")) in ENTRY_FORMS else ""


def remember_entry_form(response: HttpResponse, form: str) -> None:
    """Renew a cookie that the script sets too: Safari keeps a script's cookie for only a week."""
    set_cookie(response, "entry", form, httponly=False)


def note_import(response: HttpResponse, path: str, games: int) -> None:
    """Have a sheet announce an import once. A query would spoil the link that programs read from it."""
    response.set_cookie("imported", str(games), 60, path=path, secure=settings.HTTPS_ONLY, samesite="Lax")


def games_imported(request: HttpRequest) -> int:
    games = request.COOKIES.get("imported", "")
    return int(games) if re.fullmatch("[0-9]{1,5}", games) else 0


def context(request: HttpRequest) -> dict[str, Any]:
    return {"has_sheet": bool(request.COOKIES.get("place") or recent_keys(request))}
