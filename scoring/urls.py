from django.urls import include, path, register_converter

from .keys import KeyConverter

register_converter(KeyConverter, "key")

urlpatterns = [
    path("", include("scoring.sheets.urls")),
    path("", include("scoring.series.urls")),
    path("", include("scoring.contests.urls")),
    path("", include("scoring.library.urls")),
]
