"""An address as a QR code."""

from functools import lru_cache

import segno
from django.utils.safestring import SafeString, mark_safe


@lru_cache(maxsize=256)
def qr_code(url: str) -> SafeString:
    """Cached, since a contest's wall asks every second."""
    code = segno.make_qr(url, error="m")
    return mark_safe(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))
