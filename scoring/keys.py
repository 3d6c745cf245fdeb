"""Keys: the secret part of a sheet's two links."""

import base64
import json
import re
import secrets
from collections.abc import Mapping

from django.urls.converters import StringConverter
from django.utils.crypto import salted_hmac

KEY_BYTES = 16
REPLACEMENTS_FOLLOWED = 32
KEY_PATTERN = "[A-Za-z0-9_-]{22}"


def new_key() -> str:
    return secrets.token_urlsafe(KEY_BYTES)


def is_key(text: str) -> bool:
    return re.fullmatch(KEY_PATTERN, text) is not None


def _derived_key(purpose: str, text: str) -> str:
    digest = salted_hmac(purpose, text, algorithm="sha256").digest()
    return base64.urlsafe_b64encode(digest[:KEY_BYTES]).rstrip(b"=").decode()


def first_key(device_secret: str, request_id: str, asked: Mapping[str, object]) -> str:
    """The scoring key of the sheet that a device asks for, so that the same request finds the same sheet."""
    return _derived_key("first key", json.dumps([device_secret, request_id, asked], sort_keys=True))


def replacement_key(old_key: str, device_secret: str) -> str:
    """The scoring key that takes over when this device replaces `old_key`.

    It is as random as the device's secret, and only that device can work it out again. So a scorer whose
    answer was lost finds the sheet, while the old key leads nowhere for anybody else.
    """
    return _derived_key("replacement key", f"{old_key}:{device_secret}")


def replacement_keys(old_key: str, device_secret: str) -> list[str]:
    """The keys that take over in turn, if this device replaces the link again and again."""
    keys = [old_key]
    for _ in range(REPLACEMENTS_FOLLOWED):
        keys.append(replacement_key(keys[-1], device_secret))
    return keys[1:]


class KeyConverter(StringConverter):
    regex = KEY_PATTERN
