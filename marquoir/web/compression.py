"""Compressing what Django answers."""

import brotli
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers

from scoring.caches import MB, remembered

QUALITY = 8
"""As quick as gzip, and a tenth smaller."""
FRAGMENT_QUALITY = 4
"""Much quicker, and about as small as gzip: for what every phone at a table fetches at each change."""
UNCHANGING = ("/sw.js", "/manifest.webmanifest")
"""These hold no secret and are the same for everybody, so they are compressed once, and hard."""

_smallest = remembered(1 * MB)(brotli.compress)


class CompressionMiddleware(GZipMiddleware):
    """Brotli under a sheet's address, and gzip elsewhere.

    Django pads gzip at random, so that nobody can guess a secret from the size of pages that they make a
    browser fetch. The home page needs that for its keys. A sheet's pages can only be fetched with their key.
    """

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        wanted = "br" in request.headers.get("Accept-Encoding", "").replace(",", " ").split()
        if not (
            wanted and request.path.startswith(("/s/", *UNCHANGING)) and isinstance(response, HttpResponse)
        ):
            return super().process_response(request, response)
        if response.content and not response.has_header("Content-Encoding"):
            patch_vary_headers(response, ["Accept-Encoding"])
            if request.path in UNCHANGING:
                response.content = _smallest(response.content)
            else:
                quality = FRAGMENT_QUALITY if "HX-Request" in request.headers else QUALITY
                response.content = brotli.compress(response.content, quality=quality, lgwin=18)
            response["Content-Encoding"], response["Content-Length"] = "br", len(response.content)
        return response
