"""Reading a request, and the redirect that answers a good post."""

from ipaddress import IPv6Address, IPv6Network, ip_address

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect


def from_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def posted(request: HttpRequest) -> dict[str, str]:
    """Of a repeated field the last value counts: a pressed button overrides a hidden field before it."""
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
