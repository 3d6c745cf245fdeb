"""A part of a page, rendered once for each value and language.

Most of a sheet is the same from one request to the next. A component holds everything that its template
shows, so equal components give equal HTML and there is nothing to invalidate.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import ClassVar, Literal, NamedTuple

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language


class Component:
    """Subclasses are frozen dataclasses. Their template knows them as `it`."""

    template: ClassVar[str]
    size: ClassVar[Literal["small", "large", "inner"]] = "small"
    """An inner one is remembered as part of the component around it."""

    def __html__(self) -> SafeString:
        render = _render if settings.DEBUG else RENDERERS[self.size]
        return render(self, get_language())


def _render(component: Component, language: str) -> SafeString:
    return mark_safe(render_to_string(component.template, {"it": component}))


# Enough for a club's tables, in a few megabytes. Beyond that, parts are rendered again.
RENDERERS: dict[str, Callable[[Component, str], SafeString]] = {
    "small": lru_cache(maxsize=1024)(_render),
    "large": lru_cache(maxsize=48)(_render),
    "inner": _render,
}


class Side(NamedTuple):
    number: int
    name: str


def sides_of(names: tuple[str, ...]) -> list[Side]:
    return [Side(number, name) for number, name in enumerate(names, 1)]


def isolated(name: str) -> SafeString:
    """A name inside a sentence. It is never translated, and if right-to-left it reorders no other word."""
    return format_html('<bdi translate="no">{}</bdi>', name)
