"""Log lines never hold a key: whoever read one could open the sheet."""

import logging
import re
from urllib.parse import quote

from scoring.keys import KEY_PATTERN
from scoring.routing import key_prefixes


def _keys() -> str:
    """A pattern for whatever stands in a key's place in an address, and for a key in quotes."""
    prefixes = [spelling for prefix in key_prefixes() for spelling in (prefix, quote(prefix, safe=""))]
    return rf"({'|'.join(map(re.escape, prefixes))})[\w-]+|(?<=['\"]){KEY_PATTERN}(?=['\"])"


class KeylessFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return re.sub(_keys(), r"\1KEY", super().format(record), flags=re.IGNORECASE)
