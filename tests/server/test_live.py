from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest

from tests.support.hands import sweep
from tests.support.sheets import Sheet, refusal
from tests.support.streams import events, hears_of


@pytest.fixture
def phone(phone, server):
    """Makes one more phone on the shared server."""
    return partial(phone, server)


def at_once(phone, sheet, action, phones=20):
    others = [Sheet(phone(), sheet.path) for _ in range(phones)]
    barrier = Barrier(phones)

    def act(number):
        others[number].client.get("/")
        barrier.wait()
        return action(others[number], number)

    with ThreadPoolExecutor(phones) as pool:
        return list(pool.map(act, range(phones)))


def test_a_viewers_stream_hears_of_a_hand(sheet):
    with events(sheet.viewer()) as stream:
        assert hears_of(stream, sheet.save)


@pytest.mark.parametrize("link", ["viewing", "scoring"])
def test_replacing_a_link_ends_its_streams_alone(sheet, link):
    with events(sheet) as scoring, events(sheet.viewer()) as viewing:
        replaced, kept = (viewing, scoring) if link == "viewing" else (scoring, viewing)
        next(replaced)
        assert hears_of(kept, lambda: sheet.do("links/", link=link))
        assert list(replaced) == ["gone"]


def test_deleting_a_sheet_ends_its_streams(sheet):
    with events(sheet) as stream:
        next(stream)
        sheet.do("delete/")
        assert list(stream) == ["gone"]
    assert refusal(sheet.get("events")) == (404, "no-sheet")


@pytest.mark.parametrize("query", ["", "?only=sheet"])
def test_a_moved_games_stream_ends_and_the_next_follows_it(sheet, query):
    other = Sheet.new(sheet.client)
    with events(sheet, query) as stream:
        next(stream)
        sheet.do("move/", to=other.state()["series"])
        assert list(stream) == ["gone"]
    with events(sheet, query) as stream:
        assert hears_of(stream, sheet.save)


def test_twenty_different_saves_of_one_hand_store_one(phone, sheet):
    def save(other, number):
        return other.save(sweep(1 + number % 2, number // 4), scopas_1=number // 2, request_id=number)

    answers = at_once(phone, sheet, save)
    assert sorted(map(refusal, answers)) == [(303, None)] + [(409, "taken")] * 19
    assert len(sheet.points()) == 1


def test_one_request_sent_twenty_times_passes_and_is_stored_once(phone, sheet):
    answers = at_once(phone, sheet, lambda other, number: other.save(request_id="one"))
    assert {answer.status_code for answer in answers} == {303}
    assert sheet.points() == [[4, 3]]


def test_twenty_rematches_make_one_game(phone, sheet):
    sheet.play(sweep(1, 7))
    assert len(set(at_once(phone, sheet, lambda other, _: other.rematch().path))) == 1


def test_taps_sent_twice_at_once_count_once(phone, sheet):
    at_once(phone, sheet, lambda other, number: other.do("scopas/", tap=number // 2, side=1, serial=1))
    assert sheet.export()["open_scopas"] == [10, 0]


def test_resends_that_race_make_one_sheet(phone):
    (first := phone()).get("/")
    phones = [phone(cookies=dict(first.cookies)) for _ in range(6)]
    with ThreadPoolExecutor(len(phones)) as pool:
        for attempt in range(5):
            asks = [pool.submit(Sheet.new, each, request_id=f"race-{attempt}") for each in phones]
            assert len({ask.result().path for ask in asks}) == 1


def test_a_table_hears_only_of_what_its_page_shows(sheet):
    mine, neighbours = sheet.won().rematch(), sheet.line_up("Cy", "Di")
    with events(mine, "?only=sheet") as narrow, events(mine) as released, events(sheet.series()) as room:
        for stream in (narrow, released, room):
            next(stream)
        for shown_here in (
            lambda: mine.do("scopas/", tap="a", side=1, serial=1),
            lambda: sheet.do("hands/1/", version=1, **sweep(2, 7)),
            lambda: sheet.do("series/names/", player="anna", name="Anne"),
            lambda: sheet.do("links/", link="viewing"),
            mine.rematch,
        ):
            neighbours = neighbours.won().rematch()
            for stream in (released, room):
                assert any(int(revision) == sheet.revision() for revision in stream)
            shown_here()
            assert int(next(narrow)) == sheet.revision()
        mine.do("delete/")
        assert list(narrow) == ["gone"]


def test_a_paced_stream_ends_on_the_last_revision(sheet):
    with events(sheet.series(), "?pace=1") as stream:
        next(stream)
        for tap in range(5):
            sheet.do("scopas/", tap=tap, side=1, serial=1)
        assert any(int(revision) == sheet.revision() for revision in stream)
        sheet.do("delete/")
        assert list(stream) == ["gone"]
