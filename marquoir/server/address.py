"""The address of the latest start, kept in the data folder: a router may give the machine another."""

import json
from contextlib import suppress

from django.conf import settings

from .lan import lan_address


def _noted() -> dict[str, str]:
    with suppress(FileNotFoundError, ValueError):
        return dict(json.loads((settings.DATA_DIR / "address.json").read_text()))
    return {}


def note_address(here: str, lan_url: str) -> None:
    """Say so if phones know this machine by another address."""
    before = _noted().get("lan_url", "")
    if lan_url and before and lan_url != before:
        print(f"The address has changed: it was {before}/ and is now {lan_url}/.")
        print("Phones' lists of games, and printed table cards, still point to the old one.")
        print("Nothing is lost: `marquoir links` gives every link at the new address.")
    machine = lan_address() if lan_url else None
    noted = {"url": lan_url or here, "lan_url": lan_url or before, "machine": machine or ""}
    with suppress(OSError):  # A full disk must not keep the sheets from being read.
        (settings.DATA_DIR / "address.json").write_text(json.dumps(noted))


def todays_origin() -> str:
    """With `--lan` it follows the machine's address, which may have changed since the start."""
    noted = _noted()
    origin = noted.get("url", "http://127.0.0.1:8000")
    if (was := noted.get("machine")) and (now := lan_address()):
        origin = origin.replace(f"//{was}:", f"//{now}:")
    return str(settings.PUBLIC_URL or settings.LAN_URL or origin)
