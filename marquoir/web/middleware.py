"""What applies to every request: refusals become pages, and the database's trouble becomes a 503."""

from contextlib import AbstractContextManager, nullcontext

from django.db import DatabaseError, InterfaceError, connection
from django.http import HttpRequest, HttpResponse

from marquoir.databases import health
from marquoir.server.gate import QUEUED_AT
from scoring.common.http import from_htmx
from scoring.common.refusals import Refusal, refusal_response
from scoring.library.dead_links import explained

from . import errors, pages
from .privacy import View


def _database_timeouts() -> AbstractContextManager[None]:
    """SQLite's timeout belongs to the connection, and is set in asgi.py."""
    if connection.vendor != "postgresql":
        return nullcontext()
    from marquoir.databases.postgresql import with_timeouts

    return connection.execute_wrapper(with_timeouts)


def _queued_behind_a_failure(request: HttpRequest) -> bool:
    """Saves that wait for one lock would each take a thread and time out in turn, long after 5 seconds."""
    queued_at = request.META.get("asgi.scope", {}).get(QUEUED_AT)
    return queued_at is not None and health.failed_since(queued_at)


def signature(get_response: View) -> View:
    """Add the header by which a script tells Marquoir's answer from a proxy's or a hotel Wi-Fi's."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if from_htmx(request):
            response["Marquoir-Answer"] = "1"
        return response

    return middleware


class RefusalMiddleware:
    def __init__(self, get_response: View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if cause := errors.refused_at_the_gate(request):
            return refusal_response(request, errors.gate_refusal(request, cause))
        with _database_timeouts():
            response = self.get_response(request)
        if response.status_code == 404:
            # It may hold a replaced link's new key beside text from the address, so its compressed size
            # could confirm a guess at that key.
            request.META.pop("HTTP_ACCEPT_ENCODING", None)
        if response.status_code == 405:
            refused = refusal_response(request, Refusal("method"))
            refused["Allow"] = response["Allow"]
            return refused
        return response

    def process_view(self, request: HttpRequest, view: View, *_: object) -> HttpResponse | None:
        """Every write looks for a newer database first. Reads rely on what writes and /healthz have seen."""
        if view is pages.healthz:
            return None
        if request.method == "POST" and _queued_behind_a_failure(request):
            return refusal_response(request, Refusal("unavailable"))
        try:
            newer = health.is_newer(look=request.method == "POST")
        except (DatabaseError, InterfaceError) as error:
            return self.process_exception(request, error)
        return refusal_response(request, Refusal("unavailable")) if newer else None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, Refusal):
            try:
                return refusal_response(request, explained(request, exception))
            except (DatabaseError, InterfaceError) as error:
                exception = error
        if health.is_outage(exception):
            health.report(exception)
            connection.close()
            return refusal_response(request, Refusal("unavailable"))
        return None
