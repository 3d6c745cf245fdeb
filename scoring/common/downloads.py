"""Answering with a file, and writing CSV for a spreadsheet."""

import csv
import io
from collections.abc import Iterable
from tempfile import SpooledTemporaryFile
from wsgiref.util import FileWrapper

from babel.numbers import get_decimal_symbol
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from .wording.terms import reader_locale

MEMORY_BYTES = 4 * 1024 * 1024
CONTENT_TYPES = {"json": "application/json", "csv": "text/csv"}

SEPARATORS = {"comma": ",", "semicolon": ";"}
BYTE_ORDER_MARK = "\ufeff"
"""Without this mark, Excel reads accents in an old encoding."""

Row = list[int | str | None]


def chosen_separator(request: HttpRequest) -> str:
    """The separator asked for, or else Excel's: a semicolon wherever the decimal sign is a comma."""
    usual = ";" if get_decimal_symbol(reader_locale()) == "," else ","
    return SEPARATORS.get(request.GET.get("separator", ""), usual)


def download(parts: Iterable[str], name_words: list[str], extension: str) -> HttpResponseBase:
    """Answer with a file. It is written whole before any is sent, so a slow reader holds no transaction."""
    name = slugify(" ".join(name_words))[:60].strip("-")
    headers = {
        "Content-Type": f"{CONTENT_TYPES[extension]}; charset=utf-8",
        "Content-Disposition": str(content_disposition_header(True, f"{name}.{extension}")),
    }
    file = SpooledTemporaryFile(MEMORY_BYTES)  # noqa: SIM115 - the response closes it.
    for part in parts:
        file.write(part.encode())
    is_huge = file.tell() > MEMORY_BYTES
    file.seek(0)
    if is_huge:
        return StreamingHttpResponse(FileWrapper(file, 256 * 1024), headers=headers)
    with file:
        return HttpResponse(file.read(), headers=headers)


def as_text(rows: Iterable[Row], separator: str) -> str:
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(rows)
    return file.getvalue()
