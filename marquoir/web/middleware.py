"""What applies to every request: refusals become pages, and sheets stay private."""

from collections.abc import Callable

from django.db import DatabaseError, InterfaceError, connection
from django.http import HttpRequest, HttpResponse

from marquoir.databases import health
from scoring.refusals import Refusal, refusal_response
from scoring.routing import Lane, policy_of
from scoring.views.access import from_htmx, with_way_on

from . import errors, pages

logger = health.logger

View = Callable[[HttpRequest], HttpResponse]


def privacy(get_response: View) -> View:
    """Keep sheets out of search engines and shared caches, whatever the answer is."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if policy_of(request.path).private:
            response["X-Robots-Tag"] = "noindex, nofollow"
            response.setdefault("Cache-Control", "no-store")
        return response

    return middleware


def signature(get_response: View) -> View:
    """By this a script tells Marquoir's answer from whatever a proxy or a hotel's Wi-Fi may send."""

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
        response = self.get_response(request)
        if response.status_code == 405:
            refused = refusal_response(request, Refusal("method"))
            refused["Allow"] = response["Allow"]
            return refused
        return response

    def process_view(self, request: HttpRequest, view: View, *_: object) -> HttpResponse | None:
        """Every write looks for a newer database first. Reads rely on what writes and /healthz have seen."""
        if policy_of(request.path).lane is Lane.SPARE or view is pages.healthz:
            return None
        try:
            newer = health.is_newer(look=request.method == "POST")
        except (DatabaseError, InterfaceError) as error:
            return self.process_exception(request, error)
        return refusal_response(request, Refusal("unavailable")) if newer else None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, Refusal):
            try:
                return refusal_response(request, with_way_on(request, exception))
            except (DatabaseError, InterfaceError) as error:
                exception = error
        if health.is_outage(exception):
            health.report(exception)
            connection.close()
            return refusal_response(request, Refusal("unavailable"))
        return None
