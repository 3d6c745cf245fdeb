"""A part of a page, rendered once for each value and language.

Most of a sheet is the same from one request to the next. A component holds everything that its template
shows, so equal components give equal HTML and there is nothing to invalidate.
"""

from functools import lru_cache
from typing import ClassVar, NamedTuple

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language


class Component:
    """Subclasses are frozen dataclasses. Their template knows them as `it`."""

    template: ClassVar[str]
    large: ClassVar[bool] = False

    def __html__(self) -> SafeString:
        render = _render if settings.DEBUG else _render_large if self.large else _render_small
        return render(self, get_language())


def _render(component: Component, language: str) -> SafeString:
    return mark_safe(render_to_string(component.template, {"it": component}))


# Sized so that a worker holds some 30 MB of HTML at the very most.
_render_small = lru_cache(maxsize=3072)(_render)
_render_large = lru_cache(maxsize=128)(_render)


class Side(NamedTuple):
    number: int
    name: str


def sides_of(names: tuple[str, ...]) -> list[Side]:
    return [Side(number, name) for number, name in enumerate(names, 1)]


def isolated(name: str) -> SafeString:
    """A name inside a sentence: one in a right-to-left script must not reorder the words around it."""
    return format_html("<bdi>{}</bdi>", name)
