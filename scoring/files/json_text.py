"""From a file's bytes to a JSON object, however it was saved or pasted; or to the reason why not."""

import json
import re
from itertools import accumulate, takewhile
from typing import Any

from django.utils.translation import gettext as _

from scoring.forms.values import quoted
from scoring.limits import MAX_IMPORT_BYTES
from scoring.refusals import Refusal

PADDING = "\ufeff\x00\x1a \t\r\n"
UNFINISHED_TOKEN = re.compile(r"[\w.+\\-]*")
OBJECT_START = re.compile(r"\{\s*[\"“«]\s*\w")
MORE_JSON = re.compile(r"\s*(?:[\]}]|,\s*[\"{])")
CLOSING_FENCE = re.compile(r"[\r\n](?:```|~~~)")
# Chats and mail keep indentation by turning it into no-break spaces.
INDENTATION = re.compile(r"^[ \xa0]+", re.MULTILINE)
CSV_HEADINGS = re.compile(r'(?:sep=.\s+)?"?\w+"?([,;\t])"?\w.*\1.*\1')
ALL_BUT_BRACKETS = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.)*+"?)++', re.DOTALL)
MAX_DEPTH = 100
"""Far above any export's. The depth at which Python's own parser gives up varies with its version."""
MAX_BRACKETS = MAX_IMPORT_BYTES // 6
"""The shortest hand has four of them in 25 bytes."""


def bad_file(message: str) -> Refusal:
    return Refusal("invalid", message)


def not_an_export() -> Refusal:
    return bad_file(_("This file is not a Marquoir sheet. Choose a .json file exported from Marquoir."))


def _something_else(text: str) -> Refusal:
    if not CSV_HEADINGS.match(text[:2000]):
        return not_an_export()
    return bad_file(
        _("This is a CSV file: it is for spreadsheets, and cannot be imported. Choose the JSON export.")
    )


def _damaged(error: json.JSONDecodeError) -> Refusal:
    message = _("This file is damaged at line %(line)d, column %(column)d: it is not valid JSON.")
    return bad_file(message % {"line": error.lineno, "column": error.colno})


def _cut_off() -> Refusal:
    return bad_file(_("This file is cut off before its end. Export or download it again."))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, value in pairs:
        if name in found and found[name] != value:
            raise bad_file(_("This file gives “%(field)s” two different values.") % {"field": quoted(name)})
        found[name] = value
    return found


def _start(text: str) -> int:
    """Only the first object will do: a later one may be a single game out of a damaged series."""
    if text.startswith("{"):
        return 0
    found = OBJECT_START.search(text)
    if not found or "format" not in text[found.start() :]:
        raise _something_else(text)
    return found.start()


def _unlike_any_export(text: str) -> bool:
    """Told before it is parsed: so many objects would take thirty times the file's size in memory."""
    brackets = ALL_BUT_BRACKETS.sub("", text)
    steps = (1 if bracket in "[{" else -1 for bracket in brackets)
    return len(brackets) > MAX_BRACKETS or MAX_DEPTH + 1 in takewhile(bool, accumulate(steps))


def _decoded(content: bytes) -> str:
    encoding = json.detect_encoding(content)
    try:
        return content.decode(encoding).strip(PADDING)
    except UnicodeDecodeError as error:
        _start(content.decode(encoding, "replace").strip(PADDING))
        if error.end == len(error.object):
            raise _cut_off() from error
        raise bad_file(_("This file was saved in an old text encoding. Save it again as UTF-8.")) from error


def read_object(content: bytes) -> dict[str, Any]:
    if not (text := _decoded(content)):
        raise bad_file(_("This file is empty."))
    if "\xa0" in text:
        text = INDENTATION.sub(lambda found: " " * len(found[0]), text)
    start = _start(text)
    if fence := CLOSING_FENCE.search(text, start):
        text, after = text[: fence.start()].rstrip(), text[fence.start() :]
    else:
        after = ""
    if _unlike_any_export(text[start:]):
        raise not_an_export()
    try:
        document, end = json.JSONDecoder(object_pairs_hook=_without_repeats).raw_decode(text, start)
    except json.JSONDecodeError as error:
        if UNFINISHED_TOKEN.fullmatch(text, error.pos) or error.msg.startswith("Unterminated string"):
            raise _cut_off() from error
        raise _damaged(error) from error
    except ValueError as error:
        raise not_an_export() from error
    if more := MORE_JSON.match(text, end):
        raise _damaged(json.JSONDecodeError("", text, more.end() - 1))
    if OBJECT_START.search(text[end:] + after):
        raise bad_file(_("This file holds more than one export. Import them one at a time."))
    return dict(document)
