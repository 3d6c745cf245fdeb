"""Static files as phones get them: joined, minified, hashed and compressed when they are collected."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import rcssmin
import zopfli.gzip
from whitenoise.compress import Compressor
from whitenoise.storage import CompressedManifestStaticFilesStorage

from .bundles import bundle
from .css_variables import short_variables, with_short_variables
from .javascript.compact import compact
from .javascript.short_names import shorten_names

# The scripts that a page or the service worker's route may name. The others are only their parts.
_ENTRIES = ("scoring/js/pages/*.js", "marquoir/js/worker.js", "marquoir/js/any-browser.js")


def _is_script(name: str) -> bool:
    """One of ours: htmx comes minified."""
    return name.endswith(".js") and not name.endswith(".min.js")


def _is_part(name: str) -> bool:
    return _is_script(name) and not any(fnmatchcase(name, entry) for entry in _ENTRIES)


def _small(name: str, sources: dict[str, Path], variables: dict[str, str]) -> bytes:
    if name.endswith(".css"):
        return with_short_variables(rcssmin.cssmin(bundle(name, sources)), variables).encode()
    if _is_script(name) and not _is_part(name):
        return compact(shorten_names(bundle(name, sources))).encode()
    return sources[name].read_bytes()


class ZopfliCompressor(Compressor):  # type: ignore[misc]
    """Brotli files, and ordinary gzip files, 3% smaller, for plain http, where browsers ask for no Brotli."""

    @staticmethod
    def compress_gzip(data: bytes) -> bytes:
        return bytes(zopfli.gzip.compress(data, numiterations=3))


class SmallStaticStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    def stored_name(self, name: str) -> str:
        """Before anything was collected, as with `runserver`, files go by their own names."""
        return str(super().stored_name(name)) if self.hashed_files else name

    def create_compressor(self, **options: Any) -> Compressor:
        return ZopfliCompressor(**options)

    def compress_files(self, paths: set[str]) -> Iterator[Any]:
        """Pages name only the hashed copies."""
        yield from super().compress_files(paths & set(self.hashed_files.values()))

    def post_process(self, paths: dict[str, tuple[Any, str]], **options: Any) -> Iterator[Any]:
        if options.get("dry_run"):
            return
        sources = {
            Path(name).as_posix(): Path(storage.path(path))
            for name, (storage, path) in paths.items()
            # Of django-htmx's many builds and extensions, pages load one.
            if "django_htmx" not in name or "htmx-2.min" in name
        }
        stylesheets = (path for name, path in sources.items() if name.endswith(".css"))
        variables = short_variables(path.read_text(encoding="utf-8") for path in stylesheets)
        for name in sources:
            Path(self.path(name)).write_bytes(_small(name, sources, variables))
        named = {name: (self, name) for name in sources if not _is_part(name)}
        yield from super().post_process(named, **options)
