"""What each of a contest's links allows, its exports, and its end."""

import csv
import io
import logging
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from marquoir.web.privacy import KeylessFormatter
from scoring import models
from tests.support.contest_recount import all_matches
from tests.support.contests import Contest
from tests.support.hands import REFERENCE
from tests.support.sheets import Sheet, refusal, words

STORED = (
    models.Contest,
    models.Entrant,
    models.TableCard,
    models.Match,
    models.Series,
    models.Sheet,
    models.Hand,
)


@pytest.fixture
def contest(client):
    return Contest.new(client, 5).start()


def scoring_keys():
    columns = {
        models.Contest: "organiser_key",
        models.TableCard: "key",
        models.Sheet: "scoring_key",
        models.Series: "scoring_key",
    }
    return {key for model, column in columns.items() for key in model.objects.values_list(column, flat=True)}


def keys_in(response, keys):
    return {key for key in keys if key in response.text + str(response.headers)}


def test_the_viewing_link_changes_nothing_and_opens_none_of_the_organisers_pages(contest, new_client):
    viewer, match = contest.viewer(new_client()), contest.matches()[0]
    entrant, before = f"entrants/{match['sides'][0]}/", contest.export()
    pages = (f"matches/{match['id']}/", "entrants/", entrant, "options/")
    for route in (
        *pages,
        "rounds/",
        "rounds/1/undo/",
        f"{entrant}withdraw/",
        f"{entrant}return/",
        "finish/",
        "reopen/",
        "links/",
        "delete/",
    ):
        assert refusal(viewer.post(route)) == (403, "read-only"), route
    for route in (*pages, "tables/"):
        assert refusal(viewer.get(route)) == (403, "read-only"), route
    assert contest.export() == before


def test_keys_stay_off_the_wrong_pages(contest, new_client):
    viewer, table = contest.viewer(new_client()), contest.win_at(1, client=new_client())
    contest.finish_round().start(2)
    keys, match = scoring_keys(), contest.matches()[0]["id"]
    for route in ("", "results/", "board/", "share/", f"matches/{match}/sheet/"):
        assert not keys_in(viewer.get(route), keys), route
    assert not keys_in(contest.get("board/"), keys)
    for route in ("contest.json", "contest.csv"):
        assert not keys_in(contest.get(route), {*keys, viewer.key})
    assert keys_in(table.get(), {*keys, viewer.key}) == {table.key}
    assert not keys_in(table.viewer(new_client()).get(), {*keys, viewer.key})


def test_keys_stay_out_of_caches_and_logs(contest, client):
    for path in (contest.path, f"{contest.path}tables/", contest.card(1)):
        response = client.get(path)
        assert (response["Cache-Control"], response["X-Robots-Tag"]) == ("no-store", "noindex, nofollow")
        assert path.split("/")[2] not in KeylessFormatter().format(
            logging.makeLogRecord({"msg": f"GET {path}"})
        )


def test_a_replaced_link_stops_and_only_its_replacer_is_led_on(contest, new_client):
    contest.client.get("/")
    viewer = contest.viewer(new_client())
    contest.do("links/", link="viewing")
    moves = {contest.do("links/", link="organiser")["Location"] for _tap in range(2)}
    new = Contest(contest.client, moves.pop().partition("share/")[0])
    assert not moves and new.path in contest.get().text and new.path in contest.client.get("/").text
    for stranger in (viewer, Contest(viewer.client, contest.path)):
        assert refusal(stranger.get()) == (404, "no-sheet") and new.key not in stranger.get().text
    assert refusal(new.post("links/", link=3)) == (422, "invalid")


@pytest.mark.parametrize("link", ["viewing", "organiser"])
def test_whatever_was_reached_through_a_link_dies_with_it(contest, new_client, link):
    bystander = Contest.new(new_client()).start().table(1)
    contest.win_at(1)
    contest.finish_round().start(2)
    viewer, phone = contest.viewer(), new_client()
    watching, scoring = [viewer.path], [contest.path, contest.card(1), contest.card(2)]
    for match in [match["id"] for match in all_matches(contest.export()) if match["table"]]:
        for paths, holder in ((watching, viewer), (scoring, contest)):
            sheet = Sheet(phone, holder.get(f"matches/{match}/sheet/")["Location"])
            series = models.Series.objects.get(sheets__match=match)
            own = series.viewing_key if holder is viewer else series.scoring_key
            paths += [sheet.path, f"/series/{own}/"]
    assert "cards will need printing again" in words(contest.get("share/"))
    desk = Contest(contest.client, contest.do("links/", link=link)["Location"].partition("share/")[0])
    dead = [path for path in (*watching, *scoring, bystander.path) if phone.get(path).status_code == 404]
    assert dead == (watching if link == "viewing" else watching + scoring)
    assert desk.table(1).play(REFERENCE).totals() == desk.viewer().matches()[0]["totals"] == [4, 3]


def test_the_spreadsheet_has_a_row_for_each_entrant_and_no_formula(client):
    contest = (
        Contest.new(client, ["=1+1", "1/2", "Zia;@x", "7 Bello"], format="rounds", rounds=1)
        .start()
        .finish_round()
    )
    rows = list(csv.DictReader(io.StringIO(contest.get("contest.csv").text.lstrip("\ufeff"))))
    assert {row["Entrant"] for row in rows} == {"'=1+1", "'1/2", "Zia;'@x", "'7 Bello"}
    best = contest.export()["standings"][0]
    assert (rows[0]["Final place"], rows[0]["Points for (Round 1)"], rows[0]["Win (Round 1)"]) == (
        "1",
        str(best["scored"]),
        "yes",
    )


def test_it_is_deleted_whole(contest, client):
    contest.table(1).play(REFERENCE)
    for route in ("delete/", "delete/", "erase/", "erase/"):
        contest.do(route)
    assert [model for model in STORED if model.objects.exists()] == []


@pytest.mark.parametrize("lately", [models.Contest, models.Series])
def test_it_is_pruned_whole_once_nobody_has_touched_it(contest, client, capsys, lately):
    Sheet.new(client)
    long_ago = timezone.now() - timedelta(days=31)
    for model in (models.Contest, models.Series):
        model.objects.update(changed_at=long_ago)
    lately.objects.filter(pk=lately.objects.earliest("pk").pk).update(changed_at=timezone.now())
    call_command("prune", "--days=30")
    assert models.Sheet.objects.count() == 2
    lately.objects.update(changed_at=long_ago)
    call_command("prune", "--days=30", "--dry-run")
    call_command("prune", "--days=30")
    assert capsys.readouterr().out.splitlines() == [
        "Sheets deleted: 1",
        "Sheets that would be deleted: 2",
        "Sheets deleted: 2",
    ]
    assert [model for model in STORED if model.objects.exists()] == []
