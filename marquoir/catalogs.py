"""Extracting and compiling translations with Babel, so that nobody needs GNU gettext."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.conf import settings

SOURCE_LANGUAGE = "en"
KEYWORDS = DEFAULT_KEYWORDS | {
    "gettext_lazy": None,
    "ngettext_lazy": DEFAULT_KEYWORDS["ngettext"],
    "pgettext_lazy": DEFAULT_KEYWORDS["pgettext"],
}


def _sources() -> Iterator[tuple[Path, str]]:
    """Each file, with the name of its extractor."""
    for package in ("marquoir", "scoring", "rules"):
        for path in sorted((settings.BASE_DIR / package).rglob("*.py")):
            yield path, "python"
    for path in sorted((settings.BASE_DIR / "templates").rglob("*.html")):
        yield path, "jinja2"


def extracted() -> Catalog:
    """Every message that the code and the templates use."""
    catalog = Catalog()
    for path, extractor in _sources():
        place = [(path.relative_to(settings.BASE_DIR).as_posix(), 0)]
        found = extract_from_file(extractor, path, KEYWORDS, ["Translators:"], {"silent": "false"})
        for _, message, comments, context in found:
            catalog.add(message, locations=place, auto_comments=comments, context=context)
    return catalog


def translated_languages() -> list[str]:
    return [code for code, _ in settings.LANGUAGES if code != SOURCE_LANGUAGE]


def catalog_path(language: str) -> Path:
    return Path(settings.BASE_DIR) / "locale" / language / "LC_MESSAGES" / "django.po"


def read(language: str) -> Catalog:
    if not catalog_path(language).exists():
        return Catalog(locale=language, project="Marquoir", header_comment="", fuzzy=False)
    with catalog_path(language).open("rb") as po:
        return read_po(po)


def _written(catalog: Catalog) -> bytes:
    po = BytesIO()
    write_po(po, catalog, width=110, ignore_obsolete=True, include_lineno=False)
    return po.getvalue()


def update(language: str) -> Catalog:
    """Bring a language's catalog in line with the source, if it is not, and compile it."""
    catalog, path = read(language), catalog_path(language)
    before = _written(catalog)
    catalog.update(extracted(), update_creation_date=False)
    if (now := _written(catalog)) != before:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(now)
    with path.with_suffix(".mo").open("wb") as mo:
        write_mo(mo, catalog)
    return catalog


def untranslated(catalog: Catalog) -> list[str]:
    """The messages that are missing or fuzzy."""
    return [
        str(message.id)
        for message in catalog
        if message.id
        and (message.fuzzy or not (all(message.string or [""]) if message.pluralizable else message.string))
    ]
