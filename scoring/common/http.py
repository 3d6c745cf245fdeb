"""Reading a request, and answering a post: with a redirect, or with its form again."""

from collections.abc import Collection
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render

from .refusals import Refusal


def from_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def posted(request: HttpRequest) -> dict[str, str]:
    """The posted fields. The last of a repeated one counts, so a button overrides a hidden field."""
    return {name: request.POST.getlist(name)[-1] for name in request.POST}


def client_of(request: HttpRequest) -> str:
    """The client's address. A home gets a whole IPv6 /64, which counts as one."""
    text = str(request.META.get("REMOTE_ADDR", ""))
    try:
        address = ip_address(text)
    except ValueError:
        return text
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return text


def see_other(path: str) -> HttpResponse:
    return HttpResponseRedirect(path, status=303)


def form_again(
    request: HttpRequest, refusal: Refusal, page: str, context: dict[str, Any], hidden: Collection[str] = ()
) -> HttpResponse:
    """Render a refused form with each error beside its field. A `hidden` field's goes at the top instead."""
    if from_htmx(request):
        raise refusal
    errors = refusal.errors
    flash = "" if errors and errors.keys().isdisjoint(hidden) else refusal.message
    context = {"flash": flash, "here": request.path, **context, "errors": errors}
    return refusal.mark(render(request, page, context))
