"""The addresses that Marquoir hands out, and how far they reach."""

import re
from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

from .keys import KEY_PATTERN

Reach = Literal["device", "network", "anywhere"]


def sheet_path(key: str) -> str:
    return f"/s/{key}/"


def key_in(path: str) -> str | None:
    """The key that a sheet's address starts with, whatever follows it."""
    found = re.match(f"/s/({KEY_PATTERN})", path)
    return found[1] if found else None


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
