from contextlib import contextmanager


@contextmanager
def events(sheet, query=""):
    """The data of each event on a sheet's stream, as it comes."""
    with sheet.client.stream("GET", sheet.path + "events" + query) as response:
        assert (response.status_code, response.headers["Content-Type"]) == (200, "text/event-stream")
        yield (line.removeprefix("data: ") for line in response.iter_lines() if line.startswith("data: "))


def hears_of(stream, change):
    """Make a change, and say whether the stream then reports a later revision."""
    before = int(next(stream))
    change()
    return any(int(next(stream)) > before for _ in range(2))
