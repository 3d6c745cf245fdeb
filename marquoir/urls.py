from django.conf.urls.i18n import i18n_patterns
from django.urls import include, path, register_converter
from django.utils.translation import pgettext_lazy

from rules.views import GameConverter, game_rules, memo, rules_page
from scoring.sheets.views.calculator import calculator

from .web import installable, pages, preferences

register_converter(GameConverter, "game")

rules_patterns = [
    path("", rules_page, name="rules"),
    path("<game:game>/", game_rules, name="game-rules"),
    path("<game:game>/memo/", memo, name="memo"),
]

urlpatterns = [
    path("healthz", pages.healthz, name="health"),
    path("healthz/bare", pages.bare, name="bare"),
    path("", include("scoring.urls")),
    *i18n_patterns(
        path(pgettext_lazy("address", "rules/"), include(rules_patterns)),
        path("primiera/", calculator, name="calculator"),
    ),
    path("language/<slug:code>/", preferences.choose_language, name="language"),
    path("suits/<slug:signs>/", preferences.choose_suits, name="suits"),
    path("robots.txt", pages.robots, name="robots"),
    path("sitemap.xml", pages.sitemap, name="sitemap"),
    path("manifest.webmanifest", installable.manifest, name="manifest"),
    path("offline/", installable.offline, name="offline"),
    path("sw.js", installable.service_worker, name="service-worker"),
]

handler400 = "marquoir.web.errors.bad_request"
handler403 = "marquoir.web.errors.forbidden"
handler404 = "marquoir.web.errors.not_found"
handler500 = "marquoir.web.errors.server_error"
