"""A new route or table needs nothing more than its own line to be private, and to go with its sheet."""

import logging
import sys
from types import ModuleType

import pytest
from django.db import connection, models
from django.http import HttpResponse
from django.urls import URLResolver, get_resolver

from marquoir import urls
from marquoir.web.logs import KeylessFormatter
from scoring import models as stored
from scoring import routing
from scoring.keys import new_key
from tests.support.hands import REFERENCE
from tests.support.sheets import Sheet


def routes(patterns):
    for each in patterns:
        yield from routes(each.url_patterns) if isinstance(each, URLResolver) else [each]


def test_every_route_has_a_name_and_a_policy():
    names = {each.name for each in routes(get_resolver().url_patterns)}
    assert "sheet" in names
    assert names <= routing._policies.keys()


def test_a_new_private_route_is_one_line(client, settings, monkeypatch):
    trial = ModuleType("trial_urls")
    added = routing.route("trial/<key:key>/", lambda request, key: HttpResponse(), "trial", routing.PRIVATE)
    trial.urlpatterns = [*urls.urlpatterns, added]
    monkeypatch.setitem(sys.modules, "trial_urls", trial)
    settings.ROOT_URLCONF = "trial_urls"

    path = f"/trial/{new_key()}/"
    response = client.get(path)
    assert (response["X-Robots-Tag"], response["Cache-Control"]) == ("noindex, nofollow", "no-store")
    line = KeylessFormatter().format(logging.makeLogRecord({"msg": f"Internal Server Error: {path}"}))
    assert line.endswith("/trial/KEY/")


@pytest.fixture
def trial_table(transactional_db):
    class Note(models.Model):
        sheet = models.ForeignKey(stored.Sheet, models.CASCADE, related_name="+")

        class Meta:
            app_label = "scoring"

    with connection.schema_editor() as editor:
        editor.create_model(Note)
    yield Note
    with connection.schema_editor() as editor:
        editor.delete_model(Note)
    del Note._meta.apps.all_models["scoring"]["note"]
    Note._meta.apps.clear_cache()


@pytest.mark.parametrize("fields", [{}, {"series": "on"}])
def test_a_new_table_goes_with_its_sheet(trial_table, client, fields):
    sheet = Sheet.new(client).play(REFERENCE)
    trial_table.objects.create(sheet=stored.Sheet.objects.get())
    sheet.do("delete/", **fields)
    assert not trial_table.objects.exists()
