"""HTTP by hand. A client library's own cost would blur the ratios, and starve the server under load."""

import re
import socket
from urllib.parse import urlencode

TOKEN = "b" * 32
HEADERS = (
    f"Host: localhost\r\nAccept-Encoding: gzip, br\r\nAccept-Language: fr\r\nCookie: csrftoken={TOKEN}\r\n"
)
FROM_A_SCRIPT = f"{HEADERS}HX-Request: true\r\n"


def get(path, headers=HEADERS):
    return f"GET {path} HTTP/1.1\r\n{headers}\r\n".encode()


def live(path):
    """As a phone catches up: it gets JSON, with the sheet's state and the parts of the page that change."""
    return get(f"{path}live", FROM_A_SCRIPT)


def save(path, number, entry):
    """As a phone saves: the answer is that of `live`, with the hand in it."""
    fields = {"number": number, "serial": number, "request_id": f"hand-{number}", "seen": "", **entry}
    return post(f"{path}hands/", **fields, house_rules="plain", scorer="phone", age=0, begun=30)


def post(path, **fields):
    body = urlencode({**fields, "csrfmiddlewaretoken": TOKEN})
    form = f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}"
    return f"POST {path} HTTP/1.1\r\n{FROM_A_SCRIPT}{form}\r\n\r\n{body}".encode()


def number_in(head, header):
    return int(re.search(rb"\r\n%s: (\d+)" % header, head, re.IGNORECASE)[1])


def body_length(head):
    if head.startswith(b"HTTP/1.1 204"):
        return 0
    if not head.startswith(b"HTTP/1.1 200"):
        raise ConnectionError(head.decode())
    return number_in(head, b"content-length")


class Connection:
    def __init__(self, server):
        self._socket = socket.create_connection(("127.0.0.1", server.port), timeout=30)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def exchange(self, request):
        self._socket.sendall(request)
        answer = self._read()
        while b"\r\n\r\n" not in answer:
            answer += self._read()
        head, _, body = answer.partition(b"\r\n\r\n")
        left = body_length(head) - len(body)
        while left > 0:
            left -= len(self._read())
        return body_length(head)

    def _read(self):
        if not (data := self._socket.recv(1 << 16)):
            raise ConnectionError("the server hung up")
        return data
