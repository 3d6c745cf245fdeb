"""What lets a phone install Marquoir and open it offline: the manifest and the service worker."""

import hashlib
import json
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import staticfiles_storage
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from scoring.common.links import sheet_pattern, url
from scoring.sheets.views.local import local_pages

from .pages import TRANSLATED_PAGES, in_every_language
from .templating import asset


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": asset(f"marquoir/icons/{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": use,
        }
        for size in (192, 512)
        for use in ("any", "maskable")
    ]
    content = {
        "name": "Marquoir",
        "short_name": "Marquoir",
        "description": _("The scoresheet for Scopa"),
        "lang": get_language(),
        "id": url("home"),
        "start_url": url("home"),
        "display": "standalone",
        "background_color": "#faf5e9",
        "theme_color": "#14432f",
        "icons": icons,
    }
    return JsonResponse(content, content_type="application/manifest+json")


@cache
def release() -> str:
    """A digest of everything that a phone may have cached: it changes when a release changes any of it."""
    digest = hashlib.sha256(getattr(staticfiles_storage, "manifest_hash", "").encode())
    packages = settings.PACKAGE_DIR.parent
    folders = [packages / name for name in ("marquoir", "scoring", "rules")]
    for folder in (*folders, settings.BASE_DIR / "templates", settings.BASE_DIR / "locale"):
        for path in sorted(folder.rglob("*")):
            if path.is_file() and path.suffix != ".pyc":
                digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Served from the root, so that it may answer for every page."""
    translated = [path for name in TRANSLATED_PAGES for path in in_every_language(name).values()]
    site = {
        "release": release(),
        "home": url("home"),
        "offline": url("offline"),
        "sheet": f"^{sheet_pattern()}/$",
        "gameForTwo": {game: path for (sides, game), path in local_pages().items() if sides == 2},
        "pages": [url("home"), url("offline"), *local_pages().values(), *translated],
    }
    source = Path(str(finders.find("marquoir/js/worker.js"))).read_text(encoding="utf-8")
    return HttpResponse(f"const SITE={json.dumps(site)};\n{source}", content_type="text/javascript")


@require_safe
@cache_control(private=True, no_cache=True)
def offline(request: HttpRequest) -> HttpResponse:
    """The service worker keeps this, to show in place of the browser's error page."""
    return render(request, "offline.html", {"here": url("home")})
