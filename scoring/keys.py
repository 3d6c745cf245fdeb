"""Keys: the secret part of a sheet's two links."""

import base64
import json
import re
import secrets
from collections.abc import Mapping

from django.urls.converters import StringConverter
from django.utils.crypto import salted_hmac

KEY_BYTES = 16
KEY_PATTERN = "[A-Za-z0-9_-]{22}"


def new_key() -> str:
    return secrets.token_urlsafe(KEY_BYTES)


def is_key(text: str) -> bool:
    return re.fullmatch(KEY_PATTERN, text) is not None


def first_key(device_secret: str, request_id: str, asked: Mapping[str, object]) -> str:
    """The scoring key of the sheet that a device asks for, so that the same request finds the same sheet."""
    request = json.dumps([device_secret, request_id, asked], sort_keys=True)
    digest = salted_hmac("first key", request, algorithm="sha256").digest()
    return base64.urlsafe_b64encode(digest[:KEY_BYTES]).rstrip(b"=").decode()


class KeyConverter(StringConverter):
    regex = KEY_PATTERN
