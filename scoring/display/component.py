"""A part of a page, rendered once for each value and language.

Most of a sheet is the same from one request to the next. A component holds everything that its template
shows, so equal components give equal HTML and there is nothing to invalidate.
"""

import hashlib
from collections.abc import Callable
from functools import lru_cache
from typing import ClassVar, Literal, NamedTuple, cast

from django.conf import settings
from django.template import engines
from django.template.backends.jinja2 import Jinja2
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from jinja2 import Environment, Template
from markupsafe import escape

from scoring.caches import MB, remembered


class Component:
    """Subclasses are frozen dataclasses. Their template knows them as `it`."""

    template: ClassVar[str]
    size: ClassVar[Literal["small", "large", "inner"]] = "small"
    """An inner one is remembered as part of the component around it."""

    def html(self, language: str) -> SafeString:
        """For a caller with many parts: asking Django for the language is slower than finding one."""
        return RENDERERS[self.size](self, language)

    def __html__(self) -> SafeString:
        return RENDERERS[self.size](self, get_language())


@lru_cache(maxsize=0 if settings.DEBUG else None)
def _template(name: str) -> Template:
    """Jinja's own: a component needs nothing of what Django wraps around it."""
    environment: Environment = cast("Jinja2", engines["jinja2"]).env
    return environment.get_template(name)


def _render(component: Component, language: str) -> SafeString:
    return mark_safe(_template(component.template).render(it=component))


# Enough for a club's tables. Beyond that, parts are rendered again.
RENDERERS: dict[str, Callable[[Component, str], SafeString]] = {
    "small": remembered(8 * MB)(_render),
    "large": remembered(3 * MB)(_render),
    "inner": _render,
}
if settings.DEBUG:
    RENDERERS = dict.fromkeys(RENDERERS, _render)


class Side(NamedTuple):
    number: int
    name: str


def sides_of(names: tuple[str, ...]) -> list[Side]:
    return [Side(number, name) for number, name in enumerate(names, 1)]


def isolated(name: str) -> SafeString:
    """A name inside a sentence. It is never translated, and if right-to-left it reorders no other word."""
    return mark_safe(f'<bdi translate="no">{escape(name)}</bdi>')


def digest_of(shown: str) -> str:
    """A page that asks again and again sends this back, and is spared an answer that shows the same."""
    return hashlib.sha256(shown.encode()).hexdigest()[:16]
