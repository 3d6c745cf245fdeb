"""Addresses that were spelt out, before routes had names and policies."""

import re

from scoring.keys import KEY_PATTERN
from scoring.links import url
from scoring.routing import IMPORT_SECONDS
from scoring.views.local import local_pages

IMPORT_PATH = "/import/"
IMPORT_REQUEST_SECONDS = IMPORT_SECONDS + 10
DATABASE_PATHS = ("/s/", "/new/", "/resume/", "/healthz", IMPORT_PATH)
DOWNLOADS = (".json", ".csv")
UNCHANGING = ("/sw.js", "/manifest.webmanifest")
EVENTS = re.compile(rf"/s/({KEY_PATTERN})/events")
SHEET_ADDRESS = re.compile(rf"(/s/|%2Fs%2F)[\w-]+|(?<=['\"]){KEY_PATTERN}(?=['\"])", re.IGNORECASE)
SHELLS = local_pages()
LOCAL_PATHS = {sides: path for (sides, game), path in SHELLS.items() if game == "scopa"}


def page(name: str) -> str:
    return url(name)
