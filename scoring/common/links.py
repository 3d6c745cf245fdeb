"""The addresses that Marquoir hands out, and how far they reach."""

import re
from functools import lru_cache
from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import get_language

from scoring.keys import KEY_PATTERN

Reach = Literal["device", "network", "anywhere"]
ANY_KEY = "K" * 22


@lru_cache(maxsize=4096)
def _reversed(name: str, args: tuple[int | str, ...], language: str | None) -> str:
    """`reverse`, cached: a sheet has some fifty addresses."""
    return reverse(name, args=args)


def url(name: str, *args: int | str) -> str:
    """The address of a route that takes no key, in the reader's language."""
    return _reversed(name, args, get_language())


def keyed_url(name: str, key: str, *args: int | str) -> str:
    """The address of a route that starts with a key."""
    return _reversed(name, (ANY_KEY, *args), None).replace(ANY_KEY, key)


def sheet_path(key: str) -> str:
    return keyed_url("sheet", key)


def sheet_pattern() -> str:
    """A regular expression for a sheet's address up to the end of its key, which it captures."""
    return sheet_path(f"({KEY_PATTERN})").removesuffix("/")


def key_under(route: str, path: str) -> str | None:
    """The key in an address that starts like this route's, whatever follows it."""
    found = re.match(keyed_url(route, f"({KEY_PATTERN})").removesuffix("/"), path)
    return found[1] if found else None


def key_in(path: str) -> str | None:
    return key_under("sheet", path)


def rules_url(game: str) -> str:
    return url("rules") if game == "scopa" else url("game-rules", game)


def local_path(sides: int, game: str) -> str:
    """The address of the page that scores a game started offline, which has no sheet yet."""
    return url("local", sides) if game == "scopa" else url("local", sides, game)


def site_origin(request: HttpRequest) -> str:
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    asked = f"{request.scheme}://{request.get_host()}"
    return str(settings.LAN_URL) if settings.LAN_URL and reach(asked) == "device" else asked


def reach(origin: str) -> Reach:
    host = urlsplit(origin).hostname or ""
    try:
        address = ip_address(host)
    except ValueError:
        if host == "localhost" or host.endswith(".localhost"):
            return "device"
        at_home = "." not in host or host.endswith((".local", ".lan", ".home", ".home.arpa", ".internal"))
        return "network" if at_home else "anywhere"
    if address.is_loopback or address.is_unspecified:
        return "device"
    return "anywhere" if address.is_global else "network"
