"""A new route or table needs nothing more than its own line to be private, and to go with its sheet."""

import logging
import sys
from types import ModuleType

import pytest
from django.db import connection, models
from django.http import HttpResponse
from django.urls import path

from marquoir import urls
from marquoir.web.privacy import KeylessFormatter
from scoring import models as stored
from scoring.keys import new_key
from tests.support.hands import REFERENCE
from tests.support.sheets import Sheet


def test_a_new_private_route_is_one_line(client, settings, monkeypatch):
    trial = ModuleType("trial_urls")
    added = path("trial/<key:key>/", lambda request, key: HttpResponse(), name="trial")
    trial.urlpatterns = [*urls.urlpatterns, added]
    monkeypatch.setitem(sys.modules, "trial_urls", trial)
    settings.ROOT_URLCONF = "trial_urls"

    address = f"/trial/{new_key()}/"
    answers = [client.get(each) for each in (address, address[:-1], address[:-3], address + "nothing")]
    assert [answer.status_code for answer in answers] == [200, 301, 404, 404]
    for answer in answers:
        assert (answer["X-Robots-Tag"], answer["Cache-Control"]) == ("noindex, nofollow", "no-store")
    line = KeylessFormatter().format(logging.makeLogRecord({"msg": f"Internal Server Error: {address}"}))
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
    sheet.do("delete/", **fields), sheet.do("erase/")
    assert not trial_table.objects.exists()
