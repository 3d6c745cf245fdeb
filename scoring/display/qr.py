"""An address as a QR code."""

import segno
from django.utils.safestring import SafeString, mark_safe


def qr_code(url: str) -> SafeString:
    code = segno.make_qr(url, error="m")
    return mark_safe(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))
