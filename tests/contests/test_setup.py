import re

import pytest

from scoring.models import Contest as Stored
from tests.support.contests import Contest, names
from tests.support.sheets import Sheet, refusal, words

THREE = ["Paul & Antoine", "Les Cousins", "Zia"]


def listed(contest):
    return [each["name"] for each in contest.export()["entrants"]]


def test_the_list_is_shown_back_with_the_formats_in_its_own_figures(client):
    page = client.post("/contests/", {"entrants": "\n".join(f"- {name}" for name in names(13)), "preview": 1})
    assert "13 entrants" in words(page) and "Pair 1 Pair 2" in words(page) and not Stored.objects.exists()
    assert re.search(r'value="(\w+)" checked', page.text)[1] == "rounds"
    for sentence in ("4 games each", "4 rounds, 6 tables", "1 pool of 4 and 3 pools of 3", "3 entrants skip"):
        assert sentence in words(page)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"entrants": "A\n" * 401}, "paste 400 lines at most"),
        ({"entrants": "\n".join(names(129))}, "That would make 129."),
        ({"entrants": "D'Amico\n\nB\nd’amico"}, "Lines 1 and 4 are both “d’amico”."),
        ({"entrants": "A\nB\n" + "é" * 81}, "is too long. Shorten it to 80"),
        ({"format": "swiss"}, "not one of the choices"),
        ({"format": "rounds", "rounds": "13"}, "from 1 to 12"),
        ({"format": "pools", "pool_size": "9"}, "from 3 to 8"),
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


def test_names_come_first_and_the_format_follows_them_until_one_is_chosen(client):
    contest = Contest.new(client, [], pool_size=4)
    assert "Who plays?" in words(contest.get()) and refusal(contest.post("rounds/", number=1)) == (
        422,
        "invalid",
    )
    for route in (
        "results/",
        "board/",
        "tables/",
        "share/",
        "options/",
        "season/",
        "pairings/",
        "contest.csv",
    ):
        assert contest.get(route).status_code == 200
    for _tap in range(2):
        contest.do("entrants/", name="Ugo")
    assert listed(contest) == ["Ugo"] and "needs 3 entrants" in words(contest.get())
    copy = Contest.imported(client, contest.export()).then("entrants/", entrants="\n".join(names(9)))
    assert (listed(copy)[0], copy.export()["format"]) == ("Ugo", "rounds")
    for entrant in contest.export()["entrants"] * 2:
        contest.do(f"entrants/{entrant['id']}/withdraw/")
    contest.do("entrants/", entrants="\n".join(names(6)))
    assert contest.export()["format"] == "all"
    contest.do("entrants/", entrants="\n".join(names(17)))
    assert listed(contest) == names(17) and contest.start().export()["format"] == "rounds"
    contest.do("options/", title="Fête", rounds=2)


@pytest.mark.parametrize(
    ("fields", "size", "message"),
    [
        ({"format": "pools"}, 5, "from 6 to 128 entrants, not 5"),
        ({"format": "all"}, 17, "from 3 to 16 entrants, not 17"),
        ({"format": "rounds", "rounds": 4}, 5, "from 1 to 3 games each. For more, let everybody meet"),
        ({"format": "rounds", "qualify": 8}, 7, "must be from 2 to 7"),
        ({"format": "pools", "qualify": 4}, 7, "must be from 1 to 3"),
    ],
)
def test_a_format_that_does_not_fit_refuses_no_name_and_is_asked_for_at_the_start(
    client, fields, size, message
):
    contest = Contest.new(client, 3, **fields).then("entrants/", entrants="\n".join(names(size)))
    assert message in words(contest.get()) and 'id="next-round"' not in contest.get().text
    response = contest.post("rounds/", number=1)
    assert refusal(response) == (422, "invalid") and message in words(response)
    assert contest.then("options/", format="knockout").start().export()["rounds"]


def test_a_number_of_games_stays_as_chosen_and_rounds_are_added_or_dropped(client):
    contest = Contest.new(client, 4, format="rounds", rounds=3).then(
        "entrants/", entrants="\n".join(names(9))
    )
    assert contest.start().finish_round().start(2).export()["planned_rounds"] == 3
    assert contest.then("options/", rounds=5).export()["planned_rounds"] == 5
    for rounds, message in ((6, "from 1 to 5"), (1, "Round 2 has started")):
        assert message in words(contest.post("options/", rounds=rounds))
    assert contest.then("options/", rounds=2).finish_round().export()["finished"]


def test_the_game_target_and_house_rules_change_until_the_first_round(client):
    contest = Contest.new(client, napola="on", target=16, seeded="on").then("options/", re_bello="on")
    kept = contest.export()
    assert (kept["house_rules"], kept["target"], kept["seeded"]) == (["napola", "re_bello"], 16, True)
    changed = contest.then("options/", game="escoba").export()
    assert (changed["game"], changed["house_rules"], changed["target"]) == ("escoba", [], 21)
    assert not contest.then("options/", whole="", game="escoba", target=15).export()["seeded"]
    assert contest.start().table(1).export()["target"] == 15
    assert contest.post("options/", target=21).status_code == 409


@pytest.mark.parametrize(("language", "middle"), [("fr", ["Ñico", "Nuria"]), ("es", ["Nuria", "Ñico"])])
def test_lists_are_in_the_readers_alphabet(new_client, language, middle):
    in_order = ["Éric", "Eva", *middle, "Œdipe", "Olga", "Team 2", "Team 10", "Yves"]
    contest = Contest.new(new_client(language), in_order[::-1])
    for route in ("", "entrants/", "board/", "pairings/"):
        assert sorted(in_order, key=words(contest.get(route)).index) == in_order


def test_seeds_are_put_in_order_and_outlast_an_undone_round(client):
    contest = Contest.new(client, 4, format="knockout", seeded="on")
    one, two, three, four = (each["id"] for each in contest.export()["entrants"])
    contest.do(f"entrants/{four}/", name="Pair 4", seed=1)
    for _draw in range(2):
        assert [match["sides"] for match in contest.start().matches()] == [[four, three], [one, two]]
        contest.do("rounds/1/undo/")


def test_a_line_of_80_characters_reaches_its_sheet_and_that_sheet_imports(client):
    lines = [letter * 80 for letter in "abcd"]
    export = Contest.new(client, lines).start().table(1).export()
    copy = Sheet.imported(client, export)
    assert export["format"] == 5 and copy.export() == export
    assert copy.get("series.json").json()["format"] == 5
    copy.do("settings/", target=21, player_1=export["sides"][0]["players"][0])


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
