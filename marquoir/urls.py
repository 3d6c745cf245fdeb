from django.conf.urls.i18n import i18n_patterns
from django.urls import include, path
from django.utils.translation import pgettext_lazy

from rules.views import rules_page
from scoring.views.calculator import calculator

from .web import installable, pages, preferences

urlpatterns = [
    path("healthz", pages.healthz),
    path("healthz/bare", pages.bare),
    path("", include("scoring.urls")),
    *i18n_patterns(
        path(pgettext_lazy("address", "rules/"), rules_page, name="rules"),
        path("primiera/", calculator, name="calculator"),
    ),
    path("language/<slug:code>/", preferences.choose_language),
    path("suits/<slug:signs>/", preferences.choose_suits),
    path("robots.txt", pages.robots),
    path("sitemap.xml", pages.sitemap),
    path("manifest.webmanifest", installable.manifest),
    path("offline/", installable.offline),
    path("sw.js", installable.service_worker),
]

handler400 = "marquoir.web.errors.bad_request"
handler403 = "marquoir.web.errors.forbidden"
handler404 = "marquoir.web.errors.not_found"
handler500 = "marquoir.web.errors.server_error"
