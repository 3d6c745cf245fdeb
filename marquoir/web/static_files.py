"""Static files as phones get them: esbuild's output, hashed by Django and compressed by WhiteNoise."""

from collections.abc import Iterator
from typing import Any

from django.conf import settings
from whitenoise.storage import CompressedManifestStaticFilesStorage

# Besides the built files. Of django-htmx's many builds and extensions, pages load one.
SERVED_AS_THEY_ARE = ("marquoir/icons/", "django_htmx/htmx-2.min.js")


def _is_named_by_pages(name: str) -> bool:
    is_built = name.endswith((".css", ".js")) and (settings.BUILT_DIR / name).exists()
    return is_built or name.replace("\\", "/").startswith(SERVED_AS_THEY_ARE)


class PageFilesStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Compressing is most of a first start, so only what a page can name is compressed."""

    def stored_name(self, name: str) -> str:
        """Before anything was collected, files go by their own names."""
        return str(super().stored_name(name)) if self.hashed_files else name

    def post_process(self, paths: dict[str, Any], **options: Any) -> Iterator[Any]:
        named = {name: source for name, source in paths.items() if _is_named_by_pages(name)}
        yield from super().post_process(named, **options)

    def compress_files(self, paths: set[str]) -> Iterator[Any]:
        yield from super().compress_files(paths & set(self.hashed_files.values()))
