"""Taking the port, saying where Marquoir is, and running the workers."""

import contextlib
import errno
import os
import socket
import sys
from ipaddress import ip_network
from typing import Any

import django
import uvicorn
from django.conf import settings

from marquoir.environment import SetupError

from .address import note_address
from .lan import lan_address, print_qr_code
from .prepare import checkpoint_on_stopping, collect_static, migrate

EVERY_ADDRESS = ("0.0.0.0", "::")
WORKER_SECONDS = 60
"""How long a worker may take to start, or stay silent, before it is replaced."""


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    dual_stack = host == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server((host, port), family=family, backlog=4096, dualstack_ipv6=dual_stack)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"port {port} is already in use on {host}; choose another with --port"
            raise SetupError(message) from error
        raise SetupError(f"cannot listen on {host}, port {port}: {error.strerror}") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # uvicorn waits for a request's headers without limit, so the system must notice a phone that has gone.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    return listener


def _fit_streams_to_open_files() -> None:
    """Each stream is an open file. Raise the limit, and keep a quarter of a low one for everything else."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = settings.MAX_STREAMS + 4096
        if soft == resource.RLIM_INFINITY or soft >= wanted:
            return
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
            soft = allowed
        streams = max(0, soft - min(4096, max(128, soft // 4)))
        if streams < settings.MAX_STREAMS:
            print(
                f"With {soft} open files allowed, a worker keeps {streams} live streams, not "
                f"{settings.MAX_STREAMS}; further phones poll. Raise `ulimit -n` or LimitNOFILE for more."
            )
            settings.MAX_STREAMS = streams
            os.environ["MARQUOIR_MAX_STREAMS"] = str(streams)  # Workers read their settings afresh.


def _trusted_peers() -> list[str]:
    """A socket on `::` sees an IPv4 peer as `::ffff:127.0.0.1`, so a proxy is trusted in both spellings."""
    ipv4 = [network for network in map(ip_network, settings.TRUSTED_PROXIES) if network.version == 4]
    mapped = [f"::ffff:{network.network_address}/{96 + network.prefixlen}" for network in ipv4]
    return [*settings.TRUSTED_PROXIES, *mapped]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _announce(host: str, port: int, lan: bool) -> None:
    here = _url("127.0.0.1" if host in EVERY_ADDRESS else host, port)
    print(f"Marquoir is at {here}/")
    print(f"Its data folder is {settings.DATA_DIR}. Ctrl+C stops it.")
    if settings.HTTPS_ONLY and not settings.TRUSTED_PROXIES:
        print("Set MARQUOIR_TRUSTED_PROXIES to your proxy's address, or no page can be shown.")
    if lan and settings.LAN_URL:
        print(f"Phones on this network: {settings.LAN_URL}/")
        print_qr_code(f"{settings.LAN_URL}/")
    elif lan:
        print("This machine has no network address: connect it to the Wi-Fi and start Marquoir again.")
    note_address(here, settings.LAN_URL if lan else "")
    sys.stdout.flush()


def serve(host: str, port: int, workers: int, lan: bool) -> None:
    listener = _listen(host, port)
    port = listener.getsockname()[1]
    if lan and (address := lan_address()):
        chosen = host not in EVERY_ADDRESS and not host.startswith(("127.", "::1", "localhost"))
        os.environ.setdefault("MARQUOIR_LAN_URL", _url(host if chosen else address, port))
    django.setup()
    _fit_streams_to_open_files()
    migrate()
    collect_static()
    _announce(host, port, lan)
    address_options: dict[str, Any] = {"fd": listener.fileno()}
    if sys.platform == "win32":  # There uvicorn cannot take over a socket.
        listener.close()
        address_options = {"host": host, "port": port}
    with checkpoint_on_stopping():
        uvicorn.run(
            "marquoir.asgi:application",
            **address_options,
            workers=workers,
            http="h11",
            h11_max_incomplete_event_size=settings.MAX_HEADER_BYTES,
            ws="none",
            lifespan="on",
            backlog=4096,
            log_config=None,
            access_log=False,  # Paths hold keys.
            server_header=False,
            proxy_headers=bool(settings.TRUSTED_PROXIES),
            forwarded_allow_ips=_trusted_peers(),
            timeout_keep_alive=75,
            timeout_graceful_shutdown=1,  # Streams never end by themselves.
            timeout_worker_healthcheck=WORKER_SECONDS,
        )
