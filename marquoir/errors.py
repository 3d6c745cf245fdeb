"""Django's own errors, answered like any other refusal: translated, and with a way on."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from scoring.refusals import Refusal, refusal_response

from .server.gate import REFUSAL


def refused_at_the_gate(request: HttpRequest) -> str | None:
    """The cause that the ASGI layer found. Under `runserver`, which lacks it, the size is checked here."""
    length = request.META.get("CONTENT_LENGTH", "")
    if length.isdecimal() and int(length) > settings.MAX_REQUEST_BYTES:
        return "too-large"
    cause: str | None = request.META.get("asgi.scope", {}).get(REFUSAL)
    return cause


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal_response(request, Refusal("bad-request"))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal_response(request, Refusal("forbidden"))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return refusal_response(request, Refusal("csrf"))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal_response(request, Refusal("no-sheet" if request.path.startswith("/s/") else "not-found"))


def server_error(request: HttpRequest) -> HttpResponse:
    return refusal_response(request, Refusal("server-error"))
