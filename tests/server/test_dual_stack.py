"""On `--host ::`, an IPv4 peer has an IPv6 spelling."""

import socket

import httpx
import pytest

from tests.support.server import fresh_server
from tests.support.sheets import Http


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this machine has no IPv6")
@pytest.mark.outside
def test_an_ipv4_proxy_is_trusted_and_each_client_has_its_own_limit(tmp_path):
    environment = {"MARQUOIR_TRUSTED_PROXIES": "127.0.0.1, 127.0.1.0/24", "MARQUOIR_SHEETS_PER_HOUR": 1}
    with fresh_server(tmp_path, "--host", "::", "--workers", "1", **environment) as server:

        def new_sheet(peer, client):
            transport = httpx.HTTPTransport(local_address=peer)
            with Http(server.url, transport=transport) as http:
                return http.post("/new/", headers={"X-Forwarded-For": client}).status_code

        assert new_sheet("127.0.0.1", "192.0.2.1") == new_sheet("127.0.0.1", "192.0.2.2") == 303
        assert new_sheet("127.0.1.9", "192.0.2.1") == 429
        assert [new_sheet("127.0.0.7", client) for client in ("192.0.2.3", "192.0.2.4")] == [303, 429]
        assert new_sheet("127.0.0.8", "192.0.2.3") == 303
