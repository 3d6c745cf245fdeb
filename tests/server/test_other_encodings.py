"""A PostgreSQL database that is not UTF-8."""

import psycopg
import pytest

from tests.support.contests import Contest
from tests.support.hands import sweep
from tests.support.sheets import Sheet, refusal, words

TITLE = "Été à Évisa : mémé, pépé, Zoé et Chloé démêlent les dés"
NOT_STORED = "cannot be stored. This server’s database is not in UTF-8"


@pytest.mark.parametrize(
    ("encoding", "unfit", "unfit_name"), [("SQL_ASCII", TITLE, "é" * 21), ("LATIN1", "Işık", "Işık")]
)
def test_it_warns_refuses_what_does_not_fit_and_still_serves_and_backs_up(
    encoding, unfit, unfit_name, cluster, launch, connect, tmp_path
):
    with psycopg.connect(cluster.url, autocommit=True) as database:
        database.execute(f"CREATE DATABASE other ENCODING '{encoding}' TEMPLATE template0")
    server = launch(DATABASE_URL=cluster.url.removesuffix("postgres") + "other")
    assert f"encoding is {encoding}, not UTF8" in server.output
    sheet = Sheet.new(connect(server), player_1="Zoé")
    assert sheet.save().status_code == 303
    sheet.do("series/options/", title="Été")

    for answer, typed in (
        (sheet.post("series/options/", title=unfit), unfit),
        (sheet.client.post("/new/", {"player_1": unfit_name}), unfit_name),
        (sheet.client.post("/contests/", {"entrants": f"Zoé\nLéa\n{unfit_name * 2}"}), unfit_name),
    ):
        assert refusal(answer) == (422, "invalid")
        assert NOT_STORED in words(answer) and typed in answer.text
    Contest.new(sheet.client, ["Zoé", "Léa", "Maël"]).start()

    assert server.run("backup", tmp_path / "backup").returncode == 0
    moved = launch(DATABASE_URL=None)
    assert moved.run("restore", tmp_path / "backup").returncode == 0
    assert Sheet(connect(moved), sheet.path).export() == sheet.export()
    assert "Zoé" in words(sheet.get())


def test_a_name_that_fits_but_whose_small_letters_do_not_still_counts(cluster, launch, connect):
    with psycopg.connect(cluster.url, autocommit=True) as database:
        database.execute("CREATE DATABASE other ENCODING 'LATIN1' TEMPLATE template0")
    client = connect(launch(DATABASE_URL=cluster.url.removesuffix("postgres") + "other"))
    sheet = Sheet.new(client, player_1="\N{MICRO SIGN}", player_2="Léa").play(sweep(1, 7))
    assert "\N{MICRO SIGN}" in words(sheet.get("series/"))
