import pytest
from django.db import OperationalError

from tests.support.sheets import Sheet, refusal, words


@pytest.fixture(params=["en", "fr"])
def language(request):
    return request.param


def assert_translated(response, language, english, french):
    assert {"en": english, "fr": french}[language] in words(response)
    assert f'<html lang="{language}"' in response.text
    assert 'href="/"' in response.text and 'class="language"' in response.text


def test_404(new_client, language):
    response = new_client(language).get("/nowhere/")
    assert refusal(response) == (404, "not-found")
    assert_translated(response, language, "no page at this address", "pas de page à cette adresse")


@pytest.mark.parametrize("path", ["/s/" + "a" * 22 + "/", "/s/cut-short/", "/s/%00/", "/s/" + "é" * 22 + "/"])
def test_no_such_sheet(new_client, language, path):
    response = new_client(language).get(path)
    assert refusal(response) == (404, "no-sheet")
    assert_translated(response, language, "opens no sheet", "n’ouvre aucune feuille")


def test_403(sheet, new_client, language):
    response = sheet.viewer(new_client(language)).get("settings/")
    assert refusal(response) == (403, "read-only")
    assert_translated(
        response, language, "This link is only for watching", "Ce lien sert seulement à regarder"
    )


def test_csrf(sheet, new_client, language):
    response = Sheet(new_client(language, enforce_csrf_checks=True), sheet.path).save()
    assert refusal(response) == (403, "csrf")
    assert_translated(response, language, "This page had expired", "Cette page avait expiré")
    assert f'href="{sheet.path}"' in response.text and sheet.points() == []


@pytest.mark.parametrize(
    ("fault", "expected", "english", "french"),
    [
        (ZeroDivisionError, (500, "server-error"), "Something went wrong", "Une erreur s’est produite"),
        (OperationalError, (503, "unavailable"), "cannot reach its database", "joindre sa base de données"),
    ],
)
def test_a_fault_of_ours(sheet, new_client, monkeypatch, language, fault, expected, english, french):
    def broken(key):
        raise fault

    monkeypatch.setattr("scoring.sheets.views.sheet.open_game", broken)
    monkeypatch.setattr("django.db.connection.close", lambda: None)  # The test's transaction needs it.
    response = new_client(language, raise_request_exception=False).get(sheet.path)
    assert refusal(response) == expected
    assert_translated(response, language, english, french)


def test_a_wrong_method_names_the_right_one(client):
    response = client.get("/new/")
    assert (*refusal(response), response["Allow"]) == (405, "method", "POST")


def test_a_link_without_its_last_slash_still_opens(sheet, client):
    assert client.get(sheet.path.rstrip("/"))["Location"] == sheet.path


@pytest.mark.parametrize("path", ["/", "/en/rules/", "/nowhere/"])
def test_the_content_policy_is_strict(client, path):
    policy = client.get(path)["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
    assert {source for rule in policy.split(";") for source in rule.split()[1:]} == {"'self'", "'none'"}
