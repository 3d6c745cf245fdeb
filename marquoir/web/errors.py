"""Django's own errors, answered like any other refusal: translated, and with a way on."""

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import get_token
from django.urls import is_valid_path

from marquoir.server.gate import REFUSAL, is_import, max_body_bytes
from scoring.common.http import from_htmx
from scoring.common.links import key_under, keyed_url
from scoring.common.refusals import Refusal, refusal_response
from scoring.common.values import is_text
from scoring.engine import GAMES
from scoring.library.imports import file_too_large

from .content_types import UNREADABLE
from .pages import TRANSLATED_PAGES, in_every_language
from .privacy import is_private


def _readable(request: HttpRequest) -> bool:
    if request.content_type != "multipart/form-data":
        return UNREADABLE not in request.META
    # Each part's own headers may name a codec too.
    try:
        return all(map(is_text, request.POST))
    except (TypeError, ValueError, LookupError):
        return False


def refused_at_the_gate(request: HttpRequest) -> str | None:
    """The cause that the ASGI layer found. Under `runserver`, which lacks it, the size is checked here."""
    length = request.META.get("CONTENT_LENGTH", "")
    if length.isdecimal() and int(length) > max_body_bytes(request.path):
        return "too-large"
    cause: str | None = request.META.get("asgi.scope", {}).get(REFUSAL)
    return cause or (None if _readable(request) else "bad-request")


def gate_refusal(request: HttpRequest, cause: str) -> Refusal:
    return file_too_large() if is_import(request.path) and cause == "too-large" else Refusal(cause)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    # Only the file of an import may pass the usual limit, not its other fields.
    cause = "too-large" if isinstance(exception, RequestDataTooBig) else "bad-request"
    return refusal_response(request, Refusal(cause))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal_response(request, Refusal("forbidden"))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    # An outbox that outlived its cookie gets a new one. Another site cannot send this header.
    if from_htmx(request):
        get_token(request)
    return refusal_response(request, Refusal("csrf"))


def _link_before_text(path: str) -> str | None:
    """Chats take a bracket, a comma or the next words for part of a link."""
    if is_valid_path(f"{path}/"):
        return None  # Django adds the slash, and keeps the query.
    for name in ("sheet", "own-series", "contest", "table"):
        if key := key_under(name, path):
            return keyed_url(name, key)
    routes = [*(("game-rules", game) for game in GAMES), *((name,) for name in TRANSLATED_PAGES)]
    pages = (page for route in routes for page in in_every_language(*route).values())
    return next((page for page in pages if path.startswith(page.rstrip("/"))), None)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.method in ("GET", "HEAD") and (meant := _link_before_text(request.path)):
        return HttpResponseRedirect(meant)
    return refusal_response(request, Refusal("no-sheet" if is_private(request.path) else "not-found"))


def server_error(request: HttpRequest) -> HttpResponse:
    return refusal_response(request, Refusal("server-error"))
