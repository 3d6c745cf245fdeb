from concurrent.futures import ThreadPoolExecutor

from tests.support.sheets import Sheet


def test_resends_that_race_make_one_sheet(server, connect):
    (first := connect(server)).get("/")
    phones = [connect(server, cookies=dict(first.cookies)) for _ in range(6)]
    with ThreadPoolExecutor(len(phones)) as pool:
        for attempt in range(5):
            asks = [pool.submit(Sheet.new, phone, request_id=f"race-{attempt}") for phone in phones]
            assert len({ask.result().path for ask in asks}) == 1
