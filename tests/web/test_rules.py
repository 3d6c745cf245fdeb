import json
import re
from xml.etree import ElementTree

import pytest
from django.conf import settings

from marquoir.pages import in_every_language
from rules import examples
from rules.pictures import PICTURES
from rules.text import CONTENT, rules_text
from scoring.engine import PRIMIERA_SCALE, Card, check
from scoring.words import HOUSE_RULES, POINTS
from tests.support.hands import REFERENCE, best, sweep
from tests.support.sheets import Sheet, words

LANGUAGES = [code for code, _ in settings.LANGUAGES]
# Links to these are in people's bookmarks: add to the list, and never take from it.
ANCHORS = """glance setup turn match sum stay sweep last-cards scoring cards denari settebello primiera scopas
example ending teams house-rules napola re-bello missing-suit deck-36 calling-out cousins mistakes faq
faq-idea faq-scopa faq-scoring faq-no-capture faq-must-capture faq-winning faq-single-card faq-last-card
faq-leftovers faq-ties faq-missing-suit faq-three-sevens faq-both-past faq-ordinary-deck faq-three-kings
glossary"""


@pytest.fixture(params=LANGUAGES)
def language(request):
    return request.param


@pytest.fixture
def page(client, language):
    return client.get(in_every_language("rules")[language])


def test_every_language_has_every_section_and_question(language):
    headings = re.findall(r'<h[23](?: id="([\w-]+)")?', rules_text(language).body)
    assert headings == ANCHORS.split()


def test_every_language_has_every_picture(language):
    asked = re.findall(r"^\[picture: (\w+)\] \S", (CONTENT / f"{language}.md").read_text(), re.MULTILINE)
    assert sorted(asked) == sorted(PICTURES)


def test_each_point_and_house_rule_has_its_section():
    assert {term.anchor for term in (*POINTS.values(), *HOUSE_RULES.values())} <= set(ANCHORS.split())


def test_the_figures_come_from_the_engine(client, monkeypatch):
    assert "make 73, and lose to one seven and three sixes, which make 75" in words(client.get("/en/rules/"))
    monkeypatch.setitem(PRIMIERA_SCALE, "court", 99)
    assert "Any court card is worth just 99." in rules_text.__wrapped__("en").body


def test_the_scored_hand_is_a_possible_one():
    assert check(examples.HAND, examples.PLAIN) == []
    assert examples.HAND_SCORE.points == (4, 3)


def test_the_pictured_turns_follow_the_rules():
    taken = {
        name: [[card.value for card in capture] for capture in turn.captures]
        for name, turn in examples.TURNS.items()
    }
    assert taken == {"single": [[5]], "sums": [[1, 6], [3, 4]], "stays": [], "scopa": [[7, 1]]}
    assert examples.TURNS["single"].captures == [(Card(5, "coins"),)]


def test_search_engines_get_what_they_need(page, language):
    assert f'<html lang="{language}"' in page.text
    assert f'<link rel="canonical" href="http://testserver{page.request["PATH_INFO"]}">' in page.text
    assert 'hreflang="fr" href="http://testserver/fr/regles/"' in page.text
    assert 'hreflang="en" href="http://testserver/en/rules/"' in page.text
    assert re.search(r'<meta name="description" content="[^"]{50,}"', page.text)
    data = json.loads(re.search(r'ld\+json">(.*?)</script>', page.text)[1])
    assert (data["@type"], len(data["mainEntity"])) == ("FAQPage", ANCHORS.count("faq-"))
    for question in data["mainEntity"]:
        assert " ".join(f"{question['name']} {question['acceptedAnswer']['text']}".split()) in words(page)


def test_the_sitemap_lists_pages_that_open(client):
    assert "Sitemap: http://testserver/sitemap.xml" in client.get("/robots.txt").text
    listed = [
        place.text for place in ElementTree.fromstring(client.get("/sitemap.xml").text).findall("*/{*}loc")
    ]
    assert {"http://testserver/fr/regles/", "http://testserver/en/primiera/"} <= set(listed)
    assert {client.get(url).status_code for url in listed} == {200}


def test_the_suits_are_chosen_once_for_rules_and_sheet(client, sheet):
    client.get("/suits/italian/")
    for page in (client.get("/en/rules/"), sheet.get()):
        assert '<html lang="en" data-suits="italian">' in page.text


def test_the_rules_lead_back_to_the_game(client, new_client, sheet):
    assert client.get("/resume/")["Location"] == sheet.path
    assert new_client().get("/resume/")["Location"] == "/"


def test_the_rules_lead_back_to_a_correction_until_the_reader_leaves_it(client, sheet):
    sheet.play(REFERENCE).get("hands/1/")
    client.get("/en/rules/")
    sheet.get(headers={"Marquoir-Refresh": "1"})
    assert client.get("/resume/")["Location"] == f"{sheet.path}hands/1/"
    client.get(sheet.do("hands/1/", version=1, **sweep(2))["Location"])
    assert client.get("/resume/")["Location"] == sheet.path


def test_the_rules_lead_back_to_the_sheet_that_was_read_last(client, sheet):
    sheet.play(REFERENCE).get("hands/1/")
    newer = Sheet.new(client)
    assert client.get("/resume/")["Location"] == newer.path
    sheet.get("hands/1/")
    assert client.get("/resume/")["Location"] == f"{sheet.path}hands/1/"


@pytest.mark.parametrize(
    ("cards", "verdict"),
    [
        (("7 7 7 C", "6 6 6 ."), "Player 1 73 Player 2 75 The primiera goes to Player 2."),
        (("7 7 7 -", "6 6 6 7"), "Player 1: out, for lack of batons (clubs)."),
        (("7 7 7 C", "7 6 6 7"), "Two sides show the same card in coins"),
        (("7 7 7 C", "6 6 6 C", "5 5 5 C", "4 4 4 7"), "The primiera goes to Player 1."),
        (("7 . . .", ". . . ."), "Give each side’s best card in every suit."),
    ],
)
def test_the_calculator_works_without_javascript_or_storage(
    client, django_assert_num_queries, cards, verdict
):
    with django_assert_num_queries(0):
        page = client.get("/en/primiera/", {"work_out": 1, "sides": len(cards), **best(*cards)})
    assert verdict in words(page)
    assert not page.cookies


def test_the_calculator_names_no_winner_for_four_courts_of_a_suit(client):
    cards = best("7 7 7 C", "6 6 6 C", "5 5 5 C", "4 4 4 C", "3 3 3 7")
    page = words(client.get("/en/primiera/", {"work_out": 1, "sides": 5, **cards}))
    assert "A suit has only three court cards." in page
    assert "The primiera goes to" not in page
