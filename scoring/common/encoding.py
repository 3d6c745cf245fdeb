"""A PostgreSQL database that is not UTF-8 lacks some letters, or counts each as several."""

from typing import Any

from django.db import DataError, connection, transaction
from django.utils.translation import gettext as _

from .database import rows


def other_than_utf8() -> str | None:
    """The database's encoding, unless it is UTF-8. The connection knows it, so this takes no query."""
    if connection.vendor != "postgresql":
        return None
    database: Any = connection
    database.ensure_connection()
    name: str = database.connection.info.parameter_status("server_encoding")
    return None if name == "UTF8" else name


def fits(text: str, most: int) -> bool:
    if text.isascii() or not other_than_utf8():
        return True
    try:
        with transaction.atomic():
            return bool(rows("SELECT length(%s::text) AS length", [text])[0].length <= most)
    except DataError:
        return False


def cannot_store(text: str) -> str:
    cause = _("“%(text)s” cannot be stored.") % {"text": text}
    why = _("This server’s database is not in UTF-8: use fewer accents, and no symbols or foreign letters.")
    return f"{cause} {why}"
