"""An https request from a proxy that is not trusted looks like http, and would be redirected for ever."""

import logging
from functools import lru_cache

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from marquoir.web.privacy import View
from scoring.common.links import url
from scoring.common.refusals import Refusal, refusal_response

UNTRUSTED = "marquoir.untrusted_proxy"

logger = logging.getLogger(__name__)


@lru_cache(maxsize=64)
def _warn_once(address: str) -> None:
    logger.warning(
        "%s forwards https requests, but is not trusted. If it is your proxy, add it to "
        "MARQUOIR_TRUSTED_PROXIES, and have it send X-Forwarded-Proto: https.",
        address,
    )


def _claims_https(request: HttpRequest) -> bool:
    forwarded = request.headers.get("Forwarded", "").lower().replace('"', "")
    return "https" in request.headers.get("X-Forwarded-Proto", "").lower() or "proto=https" in forwarded


def notice_untrusted(get_response: View) -> View:
    """Takes such a request past SecurityMiddleware's redirect, so that its refusal can be shown."""

    def middleware(request: HttpRequest) -> HttpResponse:
        is_exempt = request.is_secure() or request.path.startswith(url("health"))
        if settings.HTTPS_ONLY and not is_exempt and _claims_https(request):
            _warn_once(request.META.get("REMOTE_ADDR", ""))
            request.META.update({UNTRUSTED: True, "wsgi.url_scheme": "https"})
        return get_response(request)

    return middleware


def refuse_untrusted(get_response: View) -> View:
    """Refuse what `notice_untrusted` marked. It runs once the reader's language is known."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if UNTRUSTED not in request.META:
            return get_response(request)
        message = _(
            "This site is not fully set up. Whoever runs it must add its proxy’s address to "
            "MARQUOIR_TRUSTED_PROXIES: the server’s log gives that address."
        )
        return refusal_response(request, Refusal("server-error", message))

    return middleware
