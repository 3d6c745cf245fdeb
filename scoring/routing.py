"""A route's policy: how it is kept private, compressed and queued. It is stated once, beside the route."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import TYPE_CHECKING

from django.http import HttpResponseBase
from django.urls import Resolver404, URLPattern, URLResolver, get_resolver, path, resolve
from django.utils import translation

from .caches import MB, remembered
from .keys import KEY_PATTERN

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

BODY_SECONDS = 20
IMPORT_SECONDS = 160
"""Eight times as long for eight times as much, so the same slow link will do."""


class Lane(Enum):
    """What a request waits for. marquoir/server/lanes.py keeps the queues."""

    SPARE = auto()
    """It needs no database, and has threads of its own."""
    DATABASE = auto()
    FRAGMENT = auto()
    """A table's phones ask for it at the same moment. The first renders what the others reuse."""
    EXPORT = auto()
    IMPORT = auto()
    """Its body may be as large as a whole series."""
    STREAM = auto()
    """It is answered beside Django, and holds no thread."""


class Compression(Enum):
    PADDED_GZIP = auto()
    """Django pads it at random, so that nobody can guess a secret from the size of a page."""
    BROTLI = auto()
    """Smaller, and unpadded: for what holds no more than the key in its address opens."""
    ONCE = auto()
    """It holds no secret and is the same for everybody, so it is compressed once, and hard."""


@dataclass(frozen=True)
class Policy:
    lane: Lane
    compression: Compression = Compression.PADDED_GZIP
    private: bool = False
    """Whether search engines and shared caches must stay out."""
    body_seconds: int = BODY_SECONDS
    """How long its body may take to arrive."""


PUBLIC = Policy(Lane.SPARE)
UNCHANGING = Policy(Lane.SPARE, Compression.ONCE)
WITH_DATABASE = Policy(Lane.DATABASE)
IMPORT = Policy(Lane.IMPORT, body_seconds=IMPORT_SECONDS)
PRIVATE = Policy(Lane.DATABASE, Compression.BROTLI, private=True)
FRAGMENT = Policy(Lane.FRAGMENT, Compression.BROTLI, private=True)
EXPORT = Policy(Lane.EXPORT, Compression.BROTLI, private=True)
STREAM = Policy(Lane.STREAM, Compression.BROTLI, private=True)

_policies: dict[str, Policy] = {}


def route(
    pattern: "StrOrPromise",
    view: Callable[..., HttpResponseBase],
    name: str,
    policy: Policy,
    **arguments: object,
) -> URLPattern:
    """Django's `path`, with a name and a policy. The view also gets the `arguments`."""
    _policies[name] = policy
    return path(pattern, view, arguments, name=name)


@cache
def _before_keys(routes: URLResolver) -> tuple[str, ...]:
    prefixes = set()
    for _name, entries in routes.reverse_dict.lists():
        for possibilities, *_ in entries:
            prefixes |= {
                f"/{text.partition('%(key)s')[0]}" for text, fields in possibilities if "key" in fields
            }
    return tuple(sorted(prefixes))


def key_prefixes() -> tuple[str, ...]:
    """What stands before the key, in the address of any route that takes one. Logs mask what follows."""
    return _before_keys(get_resolver())


def key_of(address: str) -> str | None:
    """The key in the address of any route that takes one."""
    found = re.match(f"(?:{'|'.join(key_prefixes())})({KEY_PATTERN})", address)
    return found[1] if found else None


@remembered(1 * MB)
def policy_of(address: str) -> Policy:
    """An address that no route has is still private, if it starts like one that holds a key."""
    try:
        with translation.override(translation.get_language_from_path(address)):
            name = resolve(address).url_name
    except Resolver404:
        name = None
    return _policies.get(name or "") or (PRIVATE if address.startswith(key_prefixes()) else PUBLIC)
