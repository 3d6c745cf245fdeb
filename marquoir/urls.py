from django.conf.urls.i18n import i18n_patterns
from django.urls import include, path, register_converter
from django.utils.translation import pgettext_lazy

from rules.views import GameConverter, game_rules, memo, rules_page
from scoring.routing import PUBLIC, UNCHANGING, WITH_DATABASE, route
from scoring.views.calculator import calculator

from .web import installable, pages, preferences

register_converter(GameConverter, "game")

rules_patterns = [
    route("", rules_page, "rules", PUBLIC),
    route("<game:game>/", game_rules, "game-rules", PUBLIC),
    route("<game:game>/memo/", memo, "memo", PUBLIC),
]

urlpatterns = [
    route("healthz", pages.healthz, "health", WITH_DATABASE),
    route("healthz/bare", pages.bare, "bare", WITH_DATABASE),
    path("", include("scoring.urls")),
    *i18n_patterns(
        path(pgettext_lazy("address", "rules/"), include(rules_patterns)),
        route("primiera/", calculator, "calculator", PUBLIC),
    ),
    route("language/<slug:code>/", preferences.choose_language, "language", PUBLIC),
    route("suits/<slug:signs>/", preferences.choose_suits, "suits", PUBLIC),
    route("robots.txt", pages.robots, "robots", PUBLIC),
    route("sitemap.xml", pages.sitemap, "sitemap", PUBLIC),
    route("manifest.webmanifest", installable.manifest, "manifest", UNCHANGING),
    route("offline/", installable.offline, "offline", PUBLIC),
    route("sw.js", installable.service_worker, "service-worker", UNCHANGING),
]

handler400 = "marquoir.web.errors.bad_request"
handler403 = "marquoir.web.errors.forbidden"
handler404 = "marquoir.web.errors.not_found"
handler500 = "marquoir.web.errors.server_error"
