"""Log lines never hold a key: whoever read one could open the sheet."""

import logging
import re

from scoring.keys import KEY_PATTERN

SHEET_ADDRESS = re.compile(rf"(/s/|%2Fs%2F)[\w-]+|(?<=['\"]){KEY_PATTERN}(?=['\"])", re.IGNORECASE)


class KeylessFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return SHEET_ADDRESS.sub(r"\1KEY", super().format(record))
