"""Static files as phones get them: minified, hashed and compressed when they are collected."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

import rcssmin
import rjsmin
from whitenoise.storage import CompressedManifestStaticFilesStorage

CSS_IMPORT = re.compile(r'@import "([^"]+)";')


def _inlined(name: str, sources: dict[str, Path]) -> str:
    """Stylesheets are split by component for their readers, and joined to spare phones the requests."""
    text = sources[name].read_text(encoding="utf-8")
    return CSS_IMPORT.sub(lambda found: _inlined(urljoin(name, found[1]), sources), text)


def _small(name: str, sources: dict[str, Path]) -> bytes:
    if name.endswith(".css"):
        return str(rcssmin.cssmin(_inlined(name, sources))).encode()
    if name.endswith(".js") and not name.endswith(".min.js"):
        return bytes(rjsmin.jsmin(sources[name].read_bytes()))
    return sources[name].read_bytes()


class SmallStaticStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True
    max_post_process_passes = 12  # One for each level of imports.

    def stored_name(self, name: str) -> str:
        """Before anything was collected, as with `runserver`, files go by their own names."""
        return str(super().stored_name(name)) if self.hashed_files else name

    def post_process(self, paths: dict[str, tuple[Any, str]], **options: Any) -> Iterator[Any]:
        if options.get("dry_run"):
            return
        sources = {
            Path(name).as_posix(): Path(storage.path(path))
            for name, (storage, path) in paths.items()
            # Of django-htmx's many builds and extensions, pages load one.
            if "django_htmx" not in name or "htmx-2.min" in name
        }
        for name in sources:
            Path(self.path(name)).write_bytes(_small(name, sources))
        yield from super().post_process({name: (self, name) for name in sources}, **options)
