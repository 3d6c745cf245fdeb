"""Compressing what Django answers."""

from contextlib import suppress

import brotli
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers
from django.utils.http import parse_header_parameters

from scoring.caches import MB, remembered
from scoring.routing import Compression, policy_of

QUALITY = 8
"""As quick as gzip, and a tenth smaller."""
FRAGMENT_QUALITY = 4
"""Much quicker, and about as small as gzip: for what every phone at a table fetches at each change."""

_smallest = remembered(1 * MB)(brotli.compress)


def _weights(request: HttpRequest) -> tuple[float, float]:
    """How much the client wants Brotli, and gzip: 0 for not at all."""
    weights: dict[str, float] = {}
    for accepted in request.headers.get("Accept-Encoding", "").split(","):
        with suppress(ValueError, LookupError):
            coding, parameters = parse_header_parameters(accepted)
            weights[coding] = float(parameters.get("q", 1))
    return weights.get("br", 0), weights.get("gzip", 0)


class CompressionMiddleware(GZipMiddleware):
    """As each route's policy says. Whoever takes no Brotli gets Django's gzip."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.status_code == 404:
            # Anybody can ask for it with words of their choice, and it may hold the link's successor.
            return response
        br, gzip = _weights(request)
        compression = policy_of(request.path).compression
        wanted = br > 0 and br >= gzip and compression is not Compression.PADDED_GZIP
        if not wanted or not isinstance(response, HttpResponse):
            return super().process_response(request, response) if gzip > 0 else response
        if response.content and not response.has_header("Content-Encoding"):
            patch_vary_headers(response, ["Accept-Encoding"])
            if compression is Compression.ONCE:
                response.content = _smallest(response.content)
            else:
                quality = FRAGMENT_QUALITY if "HX-Request" in request.headers else QUALITY
                response.content = brotli.compress(response.content, quality=quality, lgwin=18)
            response["Content-Encoding"], response["Content-Length"] = "br", len(response.content)
        return response
