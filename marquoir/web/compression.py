"""Compressing what Django answers."""

import brotli
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers

from scoring.caches import MB, remembered
from scoring.routing import Compression, policy_of

QUALITY = 8
"""As quick as gzip, and a tenth smaller."""
FRAGMENT_QUALITY = 4
"""Much quicker, and about as small as gzip: for what every phone at a table fetches at each change."""

_smallest = remembered(1 * MB)(brotli.compress)


class CompressionMiddleware(GZipMiddleware):
    """As each route's policy says. Whoever takes no Brotli gets Django's gzip."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        wanted = "br" in request.headers.get("Accept-Encoding", "").replace(",", " ").split()
        compression = policy_of(request.path).compression
        if not wanted or compression is Compression.PADDED_GZIP or not isinstance(response, HttpResponse):
            return super().process_response(request, response)
        if response.content and not response.has_header("Content-Encoding"):
            patch_vary_headers(response, ["Accept-Encoding"])
            if compression is Compression.ONCE:
                response.content = _smallest(response.content)
            else:
                quality = FRAGMENT_QUALITY if "HX-Request" in request.headers else QUALITY
                response.content = brotli.compress(response.content, quality=quality, lgwin=18)
            response["Content-Encoding"], response["Content-Length"] = "br", len(response.content)
        return response
