"""Lists as organisers paste them."""

import re

import pytest

from scoring.models import Entrant
from tests.support.contests import Contest
from tests.support.sheets import words

PAIRS = ["Rosa & Ugo", "Pia & Leo", "Eva & Max"]
SPELT_OUT = ["Rosa et Ugo", "Pia et Leo", "Eva et Max"]
PHONES = "Rosa\tUgo\t06 39 98 00 11\toui\nPia\tLeo\t+33 6 39 98 00 12\tnon\nEva\tMax\t\toui"


def listed(contest):
    return [each["name"] for each in contest.export()["entrants"]]


@pytest.mark.parametrize(
    ("pasted", "entrants"),
    [
        ("1. Rosa & Ugo\r\n\r\n2) Pia & Leo\n 3 - Eva & Max \n4.", PAIRS),
        ("Inscrits :\n• Rosa & Ugo\n- Pia & Leo\n* Eva & Max\n-", PAIRS),
        ("1\tRosa\tUgo\n2\tPia\tLeo\t\n3\tEva\tMax\n\t\t\n4\t\t", PAIRS),
        ("\u200e1.Rosa & Ugo\n#2 Pia & Leo\n3️⃣ Eva & Max", PAIRS),
        ("Rosa & Ugo\tPia & Leo\tEva & Max\n", PAIRS),
        (PHONES, PAIRS),
        ("Giocatore 1\tGiocatore 2\tNote\nRosa\tUgo\tsenza glutine\nPia\tLeo\t\nEva\tMax\tin ritardo", PAIRS),
        ("\ufeffN°;Jugador 1;Jugador 2;Pagado\r\n1;Rosa;Ugo;sí\r\n2;Pia;Leo;no\r\n3;Eva;Max;sí\r\n", PAIRS),
        (
            'Timestamp,Your name,Partner,Email\n"11/3/2026 6:02:11 PM",Rosa,Ugo,rosa@example.org\n'
            "11/4/2026 9:15:03 AM,Pia,Leo,pia@example.org\n11/4/2026 9:20:00 AM,Eva,Max,eva@example.org",
            PAIRS,
        ),
        ("2026-11-03\tRosa\tUgo\t10 €\n2026-11-04\tPia\tLeo\t10 €\n2026-11-04\tEva\tMax\t5 €", PAIRS),
        ("Torneo di Natale\t\nCoppia\t\nRosa\tUgo\nPia\tLeo\nEva\tMax", PAIRS),
        ('"Rosa\nUgo"\n"Pia\r\nLeo"\n"Eva\nMax"', PAIRS),
        ("Rosa\tUgo 0639980011\nPia (pia@example.org)\tLeo\n06.39.98.00.13 Eva\tMax", PAIRS),
        ("Rosa & Ugo - tél. 06 39 98 00 11\nPia & Leo <leo@example.org>\nEva & Max, 639 980 013", PAIRS),
        ("La belle soirée\nVenez nombreux !\n\n1 Rosa et Ugo\n2 Pia et Leo\n3 Eva et Max\n4 …\n5", SPELT_OUT),
        ("Concours du port\nVendredi 21h\nRosa et Ugo\nPia et Leo\nEva et Max", SPELT_OUT),
        ("1-Rosa et Ugo\n2/Pia et Leo\n5 Eva et Max", SPELT_OUT),
        ("13 Rosa et Ugo\n14 Pia et Leo\n15 Eva et Max", SPELT_OUT),
        (
            "[18:02, 03/11/2026] Rosa: Rosa et Ugo\n03/11/2026, 18:40 - +33 6 39 98 00 12: Pia et Leo\n"
            "[03/11/26, 7:01:05 PM] Eva: Eva et Max",
            SPELT_OUT,
        ),
        ("Nom\tPrénom\nNeri\tRosa\nBruni\tPia", ["Neri Rosa", "Bruni Pia"]),
        ("Rosa\tUgo\t06 39 98 00 11\toui", PAIRS[:1]),
        (
            "Rosa\tBar Sport\nPia\tClub de Bastia\nEva\tCorte",
            ["Rosa & Bar Sport", "Pia & Club de Bastia", "Eva & Corte"],
        ),
        ("Les As\tRosa\nTeam Corte\tPia", ["Les As & Rosa", "Team Corte & Pia"]),
        (
            "Joueur1\tJoueur2\tAdresse du joueur 1\tRégime\tDivers\nRosa\tUgo\true Fesch\tsans sel\tveau",
            PAIRS[:1],
        ),
        ("Nom de l’équipe\tJ1\tJ2\nLes As\tRosa\tUgo", PAIRS[:1]),
        ("Team name\tCaptain\tPhone\nLes As\tRosa\t06 39 98 00 11", ["Les As"]),
        ("Capitaine\tCoéquipier\tTéléphone\nRosa\tUgo\t06 39 98 00 11", PAIRS[:1]),
        ("Nome e cognome giocatore 1\tNome e cognome giocatore 2\nRosa Neri\tLibero", ["Rosa Neri & Libero"]),
        ("Prénom 1\tPrénom 2\nRosa\tUgo", PAIRS[:1]),
        ("Nom 1\tPrénom 1\tNom 2\tPrénom 2\nNeri\tRosa\tBruni\tUgo", ["Neri Rosa & Bruni Ugo"]),
        ("Nombre\tPrimer apellido\tSegundo apellido\nRosa\tGil\tRuiz", ["Rosa Gil Ruiz"]),
        ("Rosa et Ugo\n2. Pia et Leo\n3. Eva et Max", SPELT_OUT),
        ("3/11\tRosa\tUgo\tO\n03-nov\tPia\tLeo\tN\n4 novembre 2026\tEva\tMax\tN", PAIRS),
        ("Équipe 1\tRosa\tUgo\nÉquipe 2\tPia\tLeo\nÉquipe 3\tEva\tMax", PAIRS),
        ("Rosa, [03/11/2026 18:02]\nRosa et Ugo\n\nPia, [03/11/2026 18:05]\nPia et Leo", SPELT_OUT[:2]),
        ("Rosa, Ugo, 06 39 98 00 11, oui\nPia, Leo, 06 39 98 00 12, non", PAIRS[:2]),
    ],
)
def test_a_pasted_list_reads_as_meant(client, pasted, entrants):
    assert listed(Contest.new(client, [pasted])) == entrants
    assert listed(Contest.new(client, []).then("entrants/", entrants=pasted)) == entrants


@pytest.mark.parametrize(
    "lines",
    [
        ["3 Mousquetaires", "7", "2-0 Club", "1.5 litres", "*Étoiles*", "+33", "20/20", "7-Up"],
        ["Team 1", "Team 2", "Team 3"],
        ["Équipe du port", "Les Cousins", "Promo 1985-1986"],
        ['"Les Fous" de Corte', "Neri, Rosa", 'Les "As', "Bruni, Pia"],
        ["X", "Y", "No"],
    ],
)
def test_a_name_keeps_what_is_its_own(client, lines):
    assert listed(Contest.new(client, lines)) == lines


def ticks(page):
    """What the page's form would post for its ticks."""
    boxes = re.findall(r'name="(tick_\w+)"[^>]* checked', page.text)
    return {"usual": re.search(r'name="usual" value="([^"]*)"', page.text)[1], **dict.fromkeys(boxes, "on")}


def test_a_page_shows_a_doubtful_list_back_and_stores_only_what_stays_ticked(client):
    contest, text = Contest.new(client, []), "Rosa\tUgo\tCorte\nPia\tLeo\tBastia\nEva\tMax\tCorte"
    page = contest.post("entrants/", entrants=text, usual="")
    assert "Nothing is saved yet" in words(page) and not Entrant.objects.exists()
    chosen = ticks(page)
    del chosen["tick_column2of3"], chosen[list(chosen)[-1]]
    longer = contest.ask("entrants/", entrants=f"Zoé\tAli\tCalvi\n{text}", preview=1, **chosen)
    contest.do("entrants/", entrants=f"Zoé\tAli\tCalvi\n{text}", **ticks(longer))
    assert listed(contest) == ["Zoé & Ali", *PAIRS[:2]]


def test_a_phone_number_is_not_stored_even_if_its_column_is_ticked(client):
    chosen = ticks(client.post("/contests/", {"entrants": PHONES, "preview": 1})) | {"tick_column2of4": "on"}
    assert listed(Contest.new(client, [PHONES], **chosen)) == PAIRS


def test_partners_in_the_other_order_are_pointed_out(client):
    contest, warning = Contest.new(client, PAIRS), "“Ugo et Rosa” looks like “Rosa & Ugo”"
    assert warning in words(contest.ask("entrants/", entrants="Ugo et Rosa", preview=1))
    assert warning in words(contest.then("entrants/", name="Ugo et Rosa").get())
