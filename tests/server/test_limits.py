import socket
from contextlib import ExitStack

import pytest

from tests.support.server import Server, command_after
from tests.support.sheets import Sheet, refusal, words
from tests.support.waiting import PATIENCE, eventually


def begin(server, text):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=PATIENCE)
    connection.sendall(text)
    return connection


def head(path, framing):
    return f"POST {path} HTTP/1.1\r\nHost: localhost\r\n{framing}\r\n\r\n".encode()


def test_too_large_a_request_is_refused_before_its_body_comes(server):
    with begin(server, head("/import/", "Content-Length: 1000000000")) as connection:
        assert connection.recv(4096).startswith(b"HTTP/1.1 413")


@pytest.mark.parametrize(("path", "chunks"), [("/new/", 9), ("/import/", 1281)])
def test_too_large_a_chunked_request_is_refused_before_it_ends(server, path, chunks):
    chunk = b"10000\r\n" + b"x" * 0x10000 + b"\r\n"
    with begin(server, head(path, "Transfer-Encoding: chunked") + chunk * chunks) as connection:
        assert connection.recv(4096).startswith(b"HTTP/1.1 413")


@pytest.mark.parametrize(
    ("path", "size", "limit"), [("/new/", 600_000, "512 ko"), ("/import/", 85_000_000, "80 Mo")]
)
def test_the_refusal_is_in_the_readers_language(sheet, path, size, limit):
    response = sheet.client.post(path, content=b"x" * size, headers={"Accept-Language": "fr"})
    assert refusal(response) == (413, "too-large")
    assert f"{limit} au plus" in words(response)


def test_a_file_of_several_megabytes_imports(sheet):
    file = sheet.get("series.json").content
    assert Sheet.imported(sheet.client, file.ljust(4 * 1024 * 1024)).get("series.json").content == file


def test_a_chunked_post_is_read_whole(sheet):
    parts = [b"number=1&cards=1&denari=1", b"&settebello=1&primiera=2"]
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    sheet.client.post(sheet.path + "hands/", content=iter(parts), headers=form)
    assert sheet.points() == [[3, 1]]


def test_endless_headers_are_cut_off(server):
    with begin(server, b"GET / HTTP/1.1\r\nX: ") as connection, pytest.raises(ConnectionError):
        for _ in range(1000):
            connection.sendall(b"x" * 65536)


def test_half_sent_requests_hold_up_nobody(server, sheet):
    halves = [head(sheet.path + "hands/", "Content-Length: 100") + b"number=1", b"GET / HTTP/1.1\r\nHo"]
    with ExitStack() as stack:
        stalled = [stack.enter_context(begin(server, half)) for half in halves for _ in range(50)]
        assert sheet.save().status_code == 303
        # They were neither answered nor dropped to make room.
        for connection in stalled:
            connection.setblocking(False)
            with pytest.raises(BlockingIOError):
                connection.recv(1)
    assert sheet.points() == [[4, 3]]


def test_forwarded_headers_are_ignored_by_default(launch, connect):
    client = connect(launch(MARQUOIR_SHEETS_PER_HOUR=1))
    sheet = Sheet.new(client)
    forwarded = {
        "X-Forwarded-For": "192.0.2.7",
        "X-Forwarded-Proto": "https",
        "X-Forwarded-Host": "example.org",
    }
    assert refusal(client.post("/new/", headers=forwarded)) == (429, "too-many-sheets")
    assert 'value="http://127.0.0.1' in sheet.get("share/", headers=forwarded).text


@pytest.mark.parametrize(("size", "status"), [(60_000, b"200"), (70_000, b"400")])
def test_a_head_may_take_64_kb(server, size, status):
    request = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nX: " + b"x" * size + b"\r\n\r\n"
    with begin(server, request) as connection:
        assert connection.recv(4096).split()[1] == status


def test_a_slow_body_runs_out_of_time_and_an_import_has_longer(tmp_path):
    hurried = command_after("import marquoir.wsgi; from marquoir.server import gate; gate.BODY_SECONDS = 0.1")
    with (
        Server(tmp_path, command=hurried) as server,
        begin(server, head("/import/", "Content-Length: 2") + b"x") as upload,
        begin(server, head("/new/", "Content-Length: 2") + b"x") as half_body,
    ):
        assert half_body.makefile("rb").read().startswith(b"HTTP/1.1 408")
        upload.sendall(b"x")
        assert upload.recv(4096).startswith(b"HTTP/1.1 403")


def test_readers_that_have_stopped_hold_no_thread_and_get_it_all_later(tmp_path, connect):
    size = 12_000_000  # More than the system's buffers hold.
    server = Server(tmp_path)
    (tmp_path / "data/static/large.bin").write_bytes(b"x" * size)
    request = b"GET /static/large.bin HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"
    with server, ExitStack() as stack:
        readers = [stack.enter_context(begin(server, request)) for _ in range(5)]
        assert {reader.recv(12) for reader in readers} == {b"HTTP/1.1 200"}
        assert Sheet.new(connect(server)).save().status_code == 303
        assert readers[0].makefile("rb").read().endswith(b"\r\n\r\n" + b"x" * size)


def test_streams_leave_room_among_few_open_files(tmp_path, connect):
    few = command_after("import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))")
    with Server(tmp_path, command=few) as server, ExitStack() as stack:
        assert "256 open files allowed, a worker keeps 128 live streams" in server.output
        path = Sheet.new(connect(server)).path
        request = f"GET {path}events HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()
        statuses = [stack.enter_context(begin(server, request)).recv(12)[-3:] for _ in range(270)]
        assert statuses == [b"200"] * 128 + [b"429"] * 142
        assert Sheet(connect(server), path).save().status_code == 303
        stack.close()
        eventually(lambda: stack.enter_context(begin(server, request)).recv(12).endswith(b"200"))
