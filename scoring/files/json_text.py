"""From a file's bytes to a JSON object, however an editor saved it; or to the reason why not."""

import json
import re
from typing import Any

from django.utils.translation import gettext as _

from scoring.forms.reader import quoted
from scoring.refusals import Refusal

UNFINISHED_TOKEN = re.compile(r"[\w.+\\-]*")


def bad_file(message: str) -> Refusal:
    return Refusal("invalid", message)


def not_an_export() -> Refusal:
    return bad_file(_("This file is not a Marquoir sheet. Choose a .json file exported from Marquoir."))


def _cut_off() -> Refusal:
    return bad_file(_("This file is cut off before its end. Export or download it again."))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, value in pairs:
        if name in found and found[name] != value:
            raise bad_file(_("This file gives “%(field)s” two different values.") % {"field": quoted(name)})
        found[name] = value
    return found


def _decoded(content: bytes) -> str:
    try:
        return content.decode(json.detect_encoding(content)).strip("\ufeff\x00\x1a \t\r\n")
    except UnicodeDecodeError as error:
        if not content.lstrip(b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n").startswith(b"{"):
            raise not_an_export() from error
        if error.end == len(content):
            raise _cut_off() from error
        raise bad_file(_("This file was saved in an old text encoding. Save it again as UTF-8.")) from error


def read_object(content: bytes) -> dict[str, Any]:
    if not (text := _decoded(content)):
        raise bad_file(_("This file is empty."))
    if not text.startswith("{"):
        raise not_an_export()
    try:
        document: dict[str, Any] = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        unfinished = UNFINISHED_TOKEN.fullmatch(text, error.pos) and error.msg != "Extra data"
        if unfinished or error.msg.startswith("Unterminated string"):
            raise _cut_off() from error
        message = _("This file is damaged at line %(line)d, column %(column)d: it is not valid JSON.")
        raise bad_file(message % {"line": error.lineno, "column": error.colno}) from error
    except (ValueError, RecursionError) as error:
        raise not_an_export() from error
    return document
