"""On PostgreSQL, where a write can wait for one series' lock while its game goes to another."""

from concurrent.futures import ThreadPoolExecutor

import psycopg

from tests.support.sheets import Sheet
from tests.support.waiting import eventually

WAITING = "SELECT 1 FROM pg_locks WHERE NOT granted"


def test_a_hand_that_waited_behind_a_move_counts_as_a_change_of_the_new_series(cluster, launch, connect):
    client = connect(launch(DATABASE_URL=cluster.url))
    sheet, other = Sheet.new(client), Sheet.new(client)
    source, target = (each.state()["series"] for each in (sheet, other))
    with ThreadPoolExecutor() as pool, psycopg.connect(cluster.url) as database:
        database.execute("SELECT 1 FROM scoring_series WHERE id = %s FOR UPDATE", [target])
        assert source < target  # So the move takes the first lock, and waits for the second.
        moved = pool.submit(sheet.do, "move/", to=target)
        eventually(lambda: database.execute(WAITING).rowcount == 1)
        saved = pool.submit(sheet.save)
        eventually(lambda: database.execute(WAITING).rowcount == 2)
    assert (moved.result().status_code, saved.result().status_code) == (303, 303)
    assert (sheet.state()["series"], sheet.points(), other.revision()) == (target, [[4, 3]], 3)
