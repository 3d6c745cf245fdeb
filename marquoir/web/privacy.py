"""Keeps keys out of search engines, shared caches and logs: whoever read one could open its sheet."""

import logging
import re
from collections.abc import Callable
from functools import cache
from urllib.parse import quote

from django.http import HttpRequest, HttpResponse
from django.urls import URLResolver, get_resolver

from scoring.keys import KEY_PATTERN

View = Callable[[HttpRequest], HttpResponse]


@cache
def _key_prefixes(routes: URLResolver) -> tuple[str, ...]:
    """What stands before the key, such as "/s/", in each route that has a `key` argument."""
    prefixes = set()
    for _name, entries in routes.reverse_dict.lists():
        for possibilities, *_ in entries:
            for template, arguments in possibilities:
                if "key" in arguments:
                    prefixes.add("/" + template.partition("%(key)s")[0])
    return tuple(prefixes)


def is_private(path: str) -> bool:
    """Whether an address may hold a key. A mistyped one matches no route, and still holds most of one."""
    return path.startswith(_key_prefixes(get_resolver()))


def private_headers(get_response: View) -> View:
    """The first middleware, so that redirects and refusals are covered too."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if is_private(request.path):
            response["X-Robots-Tag"] = "noindex, nofollow"
            response.setdefault("Cache-Control", "no-store")
        return response

    return middleware


class KeylessFormatter(logging.Formatter):
    """Masks whatever stands in a key's place in an address, and any key in quotes."""

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        prefixes = _key_prefixes(get_resolver())
        spellings = [*prefixes, *(quote(prefix, safe="") for prefix in prefixes)]
        keys = rf"({'|'.join(map(re.escape, spellings))})[\w-]+|(?<=['\"]){KEY_PATTERN}(?=['\"])"
        return re.sub(keys, r"\1KEY", super().format(record), flags=re.IGNORECASE)
