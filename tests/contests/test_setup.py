import re

import pytest

from scoring.models import Contest as Stored
from tests.support.contests import Contest, names
from tests.support.sheets import Sheet, refusal, words

THREE = ["Paul & Antoine", "Les Cousins", "Zia"]


def listed(contest):
    return [each["name"] for each in contest.export()["entrants"]]


@pytest.mark.parametrize(
    "pasted",
    [
        "1. Paul & Antoine\r\n\r\n2) Les Cousins\n 3 - Zia \n4.",
        "• Paul & Antoine\n- Les Cousins\n* Zia\n-",
        "1\tPaul\tAntoine\n2\tLes  Cousins\t\n3\t\tZia\n\t\t",
        "1 Paul & Antoine\n2 Les Cousins\n3 Zia",
        "\u200e1.Paul & Antoine\n#2 Les Cousins\n3️⃣ Zia",
        "Paul & Antoine\tLes Cousins\tZia\n",
    ],
)
def test_a_pasted_list_reads_as_meant(client, pasted):
    assert listed(Contest.new(client, [pasted])) == THREE


def test_a_name_keeps_a_number_or_a_sign_of_its_own(client):
    lines = ["3 Mousquetaires", "7", "2-0 Club", "1.5 litres", "*Étoiles*", "+33", "20/20"]
    assert listed(Contest.new(client, lines)) == lines


def test_the_list_is_shown_back_with_the_formats_in_its_own_figures(client):
    page = client.post("/contests/", {"entrants": "\n".join(f"- {name}" for name in names(13)), "preview": 1})
    assert "13 entrants Pair 1 Pair 2" in words(page) and not Stored.objects.exists()
    assert re.search(r'value="(\w+)" checked', page.text)[1] == "rounds"
    for sentence in ("4 games each", "4 rounds, 6 tables", "1 pool of 4 and 3 pools of 3", "3 entrants skip"):
        assert sentence in words(page)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"entrants": "A\nB"}, "This list has 2."),
        ({"entrants": "\n".join(names(129))}, "This list has 129."),
        ({"entrants": "D'Amico\n\nB\nd’amico"}, "Lines 1 and 4 are both “d’amico”."),
        ({"entrants": "A\nB\n" + "é" * 41}, "has 41 characters"),
        ({"format": "pools"}, "from 6 to 128 entrants, not 5"),
        ({"format": "all", "entrants": "\n".join(names(17))}, "from 3 to 16 entrants, not 17"),
        ({"format": "swiss"}, "not one of the choices"),
        ({"format": "rounds", "rounds": "4"}, "from 1 to 3 games each. For more, let everybody meet"),
        ({"title": "t" * 61}, "Shorten it to 60"),
        ({"target": "0"}, "too small"),
        ({"game": "briscola"}, "not one of the choices"),
        ({"napola": "on", "deck": "36"}, "A Napola needs"),
    ],
)
def test_bad_input_is_named_and_the_list_is_kept(client, fields, message):
    fields = {"entrants": "\n".join(names(5)), **fields}
    response = client.post("/contests/", fields)
    assert refusal(response) == (422, "invalid") and message in words(response)
    assert fields["entrants"].replace("'", "&#39;") in response.text and not Stored.objects.exists()


def test_a_request_sent_twice_makes_one_contest(client):
    client.get("/contests/")
    assert Contest.new(client, request_id="a").path == Contest.new(client, request_id="a").path
    assert Stored.objects.count() == 1


def test_matches_take_the_game_its_target_and_its_house_rules(client):
    contest = Contest.new(client, THREE, game="scopone", napola="on").start()
    sheet, entrants = (
        contest.table(1).export(),
        {each["id"]: each["name"] for each in contest.export()["entrants"]},
    )
    assert (sheet["game"], sheet["table"], sheet["target"], sheet["first_dealer"]) == ("scopone", "2", 21, 1)
    assert sheet["house_rules"]["napola"]
    assert [side["players"] for side in sheet["sides"]] == [
        [entrants[pk]] for pk in contest.matches()[0]["sides"]
    ]


def test_entrants_are_added_and_removed_once_and_only_before_the_first_round(client):
    contest = Contest.new(client, THREE)
    first = contest.export()["entrants"][0]["id"]
    assert refusal(contest.post(f"entrants/{first}/withdraw/")) == (422, "invalid")
    for route, fields in [("entrants/", {"name": "Ugo"})] * 2 + [(f"entrants/{first}/withdraw/", {})] * 2:
        contest.do(route, **fields)
    assert listed(contest) == ["Les Cousins", "Zia", "Ugo"]
    assert contest.start().post("entrants/", name="Late").status_code == 409


def test_an_added_entrant_brings_a_table_card_and_the_others_keep_their_links(client):
    contest = Contest.new(client, THREE)
    printed = contest.card(1)
    contest.do("entrants/", name="Ugo")
    assert contest.card(1) == printed != contest.card(2)


def test_a_new_name_reaches_the_sheets_and_may_not_be_another_entrants(client):
    contest = Contest.new(client, 4).start()
    sheet, pk = contest.table(1), contest.matches()[0]["sides"][1]
    revision = sheet.revision()
    contest.do(f"entrants/{pk}/", name="Les Pompiers")
    assert sheet.state()["names"][1] == "Les Pompiers" and sheet.revision() > revision
    assert refusal(contest.post(f"entrants/{pk}/", name=sheet.state()["names"][0].upper())) == (
        422,
        "invalid",
    )


def test_the_format_can_change_until_the_first_round(client):
    contest = Contest.new(client, 8, title="Fête")
    contest.do("options/", format="knockout")
    assert (contest.export()["format"], contest.export()["title"]) == ("knockout", "Fête")
    assert contest.start().post("options/", format="all").status_code == 409
    contest.do("options/", title="Sagra")
    assert contest.export()["title"] == "Sagra"


def test_a_contest_counts_as_one_new_sheet(client, settings):
    settings.SHEETS_PER_HOUR = 2
    Contest.new(client, 16).start().finish_round().start(2)
    Sheet.new(client)
    response = client.post("/contests/", {"entrants": "Rosa\nUgo\nZia"})
    assert refusal(response) == (429, "too-many-sheets") and "Rosa\nUgo\nZia" in response.text


def test_only_the_organisers_device_keeps_it_on_its_home_page(client, new_client):
    contest = Contest.new(client, title="Village night")
    viewer = contest.viewer(new_client())
    viewer.get()
    assert contest.path in client.get("/").text and "Village night" not in viewer.client.get("/").text
