"""Names as a page shows them."""

import hashlib
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString


class Side(NamedTuple):
    number: int
    name: str


def sides_of(names: tuple[str, ...]) -> list[Side]:
    return [Side(number, name) for number, name in enumerate(names, 1)]


def isolated(name: str) -> SafeString:
    """A name inside a sentence. It is never translated, and if right-to-left it reorders no other word."""
    return format_html('<bdi translate="no">{}</bdi>', name)


def digest_of(shown: str) -> str:
    """A page that polls sends this back, and is spared an answer that shows the same."""
    return hashlib.sha256(shown.encode()).hexdigest()[:16]
