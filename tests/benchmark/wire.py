"""A phone's requests, in HTTP by hand: a client library's own cost would blur the figures."""

import asyncio
import re
from contextlib import asynccontextmanager
from urllib.parse import urlencode

TOKEN = "b" * 32
FOR_A_PAGE = (
    f"Host: localhost\r\nAccept-Encoding: gzip\r\nAccept-Language: fr\r\nCookie: csrftoken={TOKEN}\r\n"
)
FOR_HTMX = f"{FOR_A_PAGE}HX-Request: true\r\n"


def get(path, headers=FOR_HTMX):
    return f"GET {path} HTTP/1.1\r\n{headers}\r\n".encode()


def write(path, number, entry=None, tapped=False):
    """What core/sending.js posts for this hand: its entry, or with none the tap of a scopa for side 1."""
    tap, fields = f"tap-{number}", {"after": number - 1, "scorer": "phone", "age": 0}
    if entry:
        fields |= {**entry, "scopas_1": int(tapped), "scopas_2": 0, "seen": tap if tapped else ""}
        fields |= {"request_id": f"hand-{number}", "number": number, "house_rules": "plain"}
    else:
        fields |= {"tap": tap, "side": 1}
    body, route = urlencode({**fields, "csrfmiddlewaretoken": TOKEN}), "hands/" if entry else "scopas/"
    form = f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}"
    return f"POST {path}{route} HTTP/1.1\r\n{FOR_HTMX}{form}\r\n\r\n{body}".encode()


def number_in(head, header):
    found = re.search(rf"\r\n{header}: (\d+)", head, re.IGNORECASE)
    return found and int(found[1])


class Connection:
    def __init__(self, reader, writer):
        self.reader, self.writer = reader, writer

    async def begin(self, request):
        """Returns the head of the answer. A refusal is an error."""
        self.writer.write(request)
        head = (await self.reader.readuntil(b"\r\n\r\n")).decode()
        if not head.startswith(("HTTP/1.1 200", "HTTP/1.1 204")):
            raise ConnectionError(head.partition("\r")[0])
        return head

    async def chunks(self):
        while size := int(await self.reader.readuntil(b"\r\n"), 16):
            yield (await self.reader.readexactly(size + 2))[:-2]
        await self.reader.readexactly(2)

    async def exchange(self, request):
        head = await self.begin(request)
        if "transfer-encoding: chunked" in head.lower():
            return head, b"".join([chunk async for chunk in self.chunks()])
        return head, await self.reader.readexactly(number_in(head, "Content-Length") or 0)


@asynccontextmanager
async def connect(server):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    try:
        yield Connection(reader, writer)
    finally:
        writer.close()


async def fetch(server, request):
    """On a new connection, as for a phone whose last request was a while ago."""
    async with asyncio.timeout(30), connect(server) as connection:
        return await connection.exchange(request)
