"""An address as a QR code."""

import segno
from django.utils.safestring import SafeString, mark_safe

from scoring.caches import MB, remembered


@remembered(1 * MB)
def qr_code(url: str) -> SafeString:
    """Remembered, since a contest's wall asks every second."""
    code = segno.make_qr(url, error="m")
    return mark_safe(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))
