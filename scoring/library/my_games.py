"""The page "My games", and the link that copies it to another phone."""

from collections.abc import Sequence
from typing import Any

from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from scoring.common.database import snapshot
from scoring.common.device import library_id
from scoring.common.html import link_to_share
from scoring.common.http import see_other
from scoring.common.limits import MAX_TITLE
from scoring.common.links import keyed_url, reach, site_origin, url
from scoring.common.refusals import Refusal
from scoring.common.times import reader_zone, shown
from scoring.common.values import one_line
from scoring.keys import is_key, new_key
from scoring.models import Library, Opened

from .bin import in_bin
from .devices import binned_links, copy_library, remember
from .entries import Entry, entries_of, matching

PAGE = 20


def _own(request: HttpRequest) -> QuerySet[Library]:
    return Library.objects.filter(pk=library_id(request))


def offers_link(request: HttpRequest) -> bool:
    """Whether the phone has something worth keeping, and has neither taken nor dismissed the offer."""
    own = Opened.objects.live().filter(library=library_id(request), library__offer=True, can_score=True)
    return own.filter(Q(contest__isnull=False) | Q(series__sheets__winner__isnull=False)).exists()


def _listing(request: HttpRequest, entries: Sequence[Entry]) -> dict[str, Any]:
    page, zone = Paginator(entries, PAGE).get_page(request.GET.get("page", "")[:9]), reader_zone(request)
    return {
        "page": page,
        "this_month": shown(timezone.now(), zone, "yMMMM"),
        "shown": lambda time, skeleton: shown(time, zone, skeleton),
    }


@require_safe
def my_games(request: HttpRequest) -> HttpResponse:
    remember(request)
    # The page holds keys beside text from the address, so its compressed size could confirm a guess at one.
    if request.GET:
        request.META.pop("HTTP_ACCEPT_ENCODING", None)
    typed = request.GET.get("find", "")
    find, too_long = one_line(typed[:MAX_TITLE]), len(typed) > MAX_TITLE
    with snapshot():
        library, entries = _own(request).first(), entries_of(library_id(request))
        context = {
            **_listing(request, matching(entries, find) if find else entries),
            "find": find,
            "flash": _("Only the first %(most)d characters were looked for.") % {"most": MAX_TITLE}
            if too_long
            else "",
            "link": site_origin(request) + keyed_url("library", library.key) if library else "",
            "bin": [] if find else in_bin(request),
            "copied": library and library.offer and "copied" in request.GET,
        }
        return render(request, "library/my_games.html", context)


@require_POST
def forget(request: HttpRequest) -> HttpResponse:
    """Drop what the posted key opens from this library, under its replaced keys too."""
    rows, key = Opened.objects.filter(library=library_id(request)), request.POST.get("key", "")
    if is_key(key) and (row := rows.filter(key=key).first()):
        same = Q(series=row.series_id, sheet=row.sheet_id, contest=row.contest_id)
        if row.series_id:
            # A game that the phone may score, in a series that it may only watch, has a line of its own.
            same |= Q(sheet__series=row.series_id, can_score__in={False, row.can_score})
        rows.filter(same).delete()
        # The query tells the page's script which copies to drop.
        if row.series_id:
            return see_other(f"{url('my-games')}?series={row.series_id}")
        if row.sheet:
            return see_other(f"{url('my-games')}?game={row.sheet.uid.hex}")
    return see_other(url("my-games"))


@require_POST
def dismiss_offer(request: HttpRequest) -> HttpResponse:
    _own(request).update(offer=False)
    return see_other(url("home"))


@require_http_methods(["GET", "HEAD", "POST"])
def keep_safe(request: HttpRequest) -> HttpResponse:
    """Show the library's link. A post replaces it."""
    remember(request)
    if request.method == "POST":
        _own(request).update(key=new_key())
        return see_other(f"{url('keep-safe')}?replaced")
    if not (library := _own(request).first()):
        return see_other(url("my-games"))
    _own(request).filter(offer=True).update(offer=False)
    context = {
        "link": link_to_share(request, "library", library.key, "library"),
        "headline": _("My games"),
        "subject": "Marquoir · " + _("My games"),
        "reach": reach(site_origin(request)),
        "replaced": "library" if "replaced" in request.GET else None,
        "here": url("keep-safe"),
    }
    return render(request, "library/keep_safe.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def by_link(request: HttpRequest, key: str) -> HttpResponse:
    """Show what a library holds, without its keys: a chat's preview opens this page. A post copies it."""
    if not (library := Library.objects.filter(key=key).first()):
        raise Refusal(
            "not-found", _("This link opens no games. It may be incomplete or replaced. Ask for a new one.")
        )
    remember(request)
    is_own = library.pk == library_id(request)
    if request.method == "POST":
        if not is_own:
            copy_library(library.pk, library_id(request))
            _own(request).update(offer=True)
        return see_other(f"{url('my-games')}?copied")
    with snapshot():
        context = {**_listing(request, entries_of(library.pk)), "is_own": is_own, "here": request.path}
        context["has_bin"] = binned_links(library.pk).exists()
        return render(request, "library/by_link.html", context)
