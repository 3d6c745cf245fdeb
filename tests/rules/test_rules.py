import json
import re
from xml.etree import ElementTree

import pytest
from django.conf import settings
from django.utils import translation

from marquoir.web.pages import in_every_language
from rules import examples
from rules.pictures import PICTURES, picture
from rules.text import CONTENT, rules_text
from scoring.common.wording.games import words_for
from scoring.common.wording.terms import HOUSE_RULES
from scoring.engine import GAMES, PRIMIERA_SCALE, RULES_OF, Card, HouseRules, check
from tests.support.hands import REFERENCE, best, sweep
from tests.support.sheets import Sheet, words

LANGUAGES = [code for code, _ in settings.LANGUAGES]
# Links to these are in people's bookmarks: add to the list, and never take from it.
ANCHORS = """glance setup turn match sum stay sweep last-cards scoring cards denari settebello primiera scopas
example ending teams house-rules napola re-bello missing-suit deck-36 calling-out by-sevens win-by-two
other-points cirulla cousins mistakes chkobba escoba faq
faq-idea faq-scopa faq-scoring faq-no-capture faq-must-capture faq-winning faq-single-card faq-last-card
faq-leftovers faq-ties faq-missing-suit faq-three-sevens faq-both-past faq-ordinary-deck faq-three-kings
glossary
more about targets assi quindici other-games scopone faq-courts faq-dealer faq-misdeal"""


@pytest.fixture(params=LANGUAGES)
def language(request):
    return request.param


@pytest.fixture
def page(client, language):
    return client.get(in_every_language("rules")[language])


def anchors(language, game="scopa"):
    return re.findall(r'<h[23](?: class="fold")?(?: id="([\w-]+)")?', rules_text(language, game).body)


def test_every_released_anchor_is_in_the_rules_of_scopa(language):
    assert sorted(anchors(language)) == sorted(ANCHORS.split())


@pytest.mark.parametrize("game", GAMES)
def test_every_language_has_every_section_and_question(language, game):
    assert anchors(language, game) == anchors("en", game)
    assert len(set(anchors(language, game))) == len(anchors(language, game))
    assert not re.search(r"\[(only|all|memo|picture)|\{[#.]|\$", rules_text(language, game).body)


def test_every_language_has_every_picture(language):
    def asked(language):
        return re.findall(r"^\[picture: (\w+)\]", (CONTENT / f"{language}.md").read_text(), re.MULTILINE)

    assert asked(language) == asked("en")
    assert set(asked(language)) == set(PICTURES)


@pytest.mark.parametrize(
    "rules", [*(HouseRules(game=game) for game in GAMES), HouseRules(game="escoba", setenta=True)]
)
def test_each_point_and_house_rule_has_its_section_in_its_games_rules(rules):
    terms = [words_for(rules).points[point.field] for point in rules.points]
    terms += [HOUSE_RULES[rule] for rule in RULES_OF[rules.game]]
    assert {term.anchor for term in terms} <= set(anchors("en", rules.game))


@pytest.mark.parametrize("game", ["chkobba", "escoba"])
def test_nobody_must_learn_scopa_first(language, game):
    text = rules_text(language, game)
    lesson = re.sub(r"<[^>]*>", " ", text.body.partition('id="glossary"')[0] + text.memo)
    lesson = lesson.replace("vuol dire «scopa»", "")  # It is the Italian for a broom.
    assert not re.findall(r".{0,30}\b(?:scop[ae]s?|settebello|primiera)\b", lesson, re.IGNORECASE)


def test_each_game_has_its_address_in_each_language(client):
    assert "How to play Scopone" in words(client.get("/en/rules/scopone/"))
    for path in (
        "/fr/regles/chkobba/",
        "/it/regole/scopone/",
        "/es/reglas/escoba/",
        "/es/reglas/",
        "/es/primiera/",
    ):
        assert f'<html lang="{path[1:3]}"' in client.get(path).text
    assert client.get("/en/rules/scopa/")["Location"] == "/en/rules/"
    assert client.get("/en/rules/briscola/")["Location"] == "/en/rules/"


def test_the_memo_of_a_sheet_has_its_house_rules_without_javascript(client):
    sheet = Sheet.new(client, game="scopone", napola="on", by_sevens="on")
    memo = client.get(re.search(r'href="([^"]+)"\s+data-memo', sheet.get().text)[1]).text
    assert "Scopone in one screen" in memo and 'class="counts-sevens"' in memo
    assert re.findall(r'data-rule="(\w+)">', memo) == ["napola", "by_sevens"]


def test_the_figures_come_from_the_engine(client, monkeypatch):
    assert "make 73, and lose to one seven and three sixes, which make 75" in words(client.get("/en/rules/"))
    monkeypatch.setitem(PRIMIERA_SCALE, "court", 99)
    assert "Any court card is worth just 99." in rules_text.__wrapped__("en").body


@pytest.mark.parametrize(
    ("name", "points"), [("hand", (4, 3)), ("chkobba_hand", (3, 2)), ("escoba_hand", (3, 2))]
)
def test_the_scored_hands_are_possible_ones(name, points):
    hand = examples.HANDS[name]
    assert check(hand.entry, hand.rules) == []
    assert hand.result.points == points
    # The side without the leftovers has only captures, each worth 15, or else twice the card played.
    each = 15 if hand.rules.game == "escoba" else 2
    assert any(sum(card.value for card in pile) % each == 0 for pile in hand.piles)


def test_each_games_hand_is_scored_in_its_own_words(client):
    chkobba, escoba = (words(client.get(f"/en/rules/{game}/")) for game in ("chkobba", "escoba"))
    assert "Sabaa el haya +1 Barmila (7 / 6) 2 / 3 +1 2 / 1 Chkobbas +1 Points 3 2" in chkobba
    assert "Seven of coins +1 Most sevens 2 2 Escobas +1 +1 Points 3 2" in escoba


def test_the_rules_open_on_a_capture(language):
    assert re.match(r'<h2 id="glance">[^<]+</h2>\s*<figure>', rules_text(language).body)


@pytest.mark.parametrize("name", examples.TURNS)
def test_a_turn_says_which_card_is_yours(name):
    with translation.override("en"):
        assert re.search(r"Your card</b>\s*<b>The table", picture(name))


def test_chkobbas_queen_is_worth_8_and_its_jack_9():
    with translation.override("en"):
        drawing = picture("chkobba")
    assert re.findall(r'<g class="french"><text[^>]*>(\w)', drawing) == ["Q", "J"]
    assert re.search(r"Card played: queen of cups .* jack of swords", drawing)


@pytest.mark.parametrize("game", GAMES)
def test_links_lead_to_sections_and_to_pages(client, language, game):
    body = rules_text(language, game).body
    assert set(re.findall(r'<a href="#([\w-]+)"', body)) <= set(anchors(language, game))
    assert all(client.get(path).status_code == 200 for path in re.findall(r'href="(/[^"]*)"', body))


def test_the_pictured_turns_follow_the_rules():
    taken = {
        name: [[card.value for card in capture] for capture in turn.captures]
        for name, turn in examples.TURNS.items()
    }
    assert taken == {
        "capture": [[4, 2]],
        "single": [[5]],
        "sums": [[1, 6], [3, 4]],
        "stays": [],
        "scopa": [[7, 1]],
        "chkobba": [[5, 3]],
        "escoba": [[4, 5]],
        "escoba_sums": [[2, 6], [3, 5]],
        "escoba_stays": [],
        "escoba_sweep": [[4, 3]],
        "assi": [[4, 9, 6]],
        "quindici": [[4, 5]],
    }
    assert examples.TURNS["single"].captures == [(Card(5, "coins"),)]


def test_search_engines_get_what_they_need(page, language):
    assert f'<html lang="{language}"' in page.text
    assert f'<link rel="canonical" href="http://testserver{page.request["PATH_INFO"]}">' in page.text
    assert 'hreflang="fr" href="http://testserver/fr/regles/"' in page.text
    assert 'hreflang="en" href="http://testserver/en/rules/"' in page.text
    assert 'hreflang="it" href="http://testserver/it/regole/"' in page.text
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
    assert {
        "http://testserver/fr/regles/",
        "http://testserver/en/primiera/",
        "http://testserver/it/regole/",
    } <= set(listed)
    assert {client.get(url).status_code for url in listed} == {200}


def test_the_suits_are_chosen_once_for_rules_and_sheet(client, sheet):
    client.get("/suits/italian/")
    for page in (client.get("/en/rules/"), sheet.get()):
        assert '<html lang="en" data-suits="italian">' in page.text


def test_the_sheets_menu_switches_suits_and_stays_in_place(client, sheet):
    page = sheet.get()
    for signs in ("italian", "spanish", "french"):
        page = client.get(re.search(rf'href="(/suits/{signs}[^"]+)"', page.text)[1], follow=True)
        assert page.request["PATH_INFO"] == sheet.path
        assert f'data-suits="{signs}"' in page.text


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
