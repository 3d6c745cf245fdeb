"""Finding this machine's address on the home network, without sending anything, and showing it."""

import io
import os
import sys
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr
import segno

# How Linux and macOS start the name of an adapter that leads to no phone, and how Windows describes one.
VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "lxcbr", "lxdbr", "podman", "cni", "bridge", "vmnet", "vboxnet"),
    *("vnic", "tun", "utun", "tap", "ppp", "tailscale", "wg", "zt"),
)
VIRTUAL_WORDS = ("virtual", "vmware", "vpn", "tunnel", "zerotier")
# From the 256 colours, which themes leave alone.
WHITE_INK, WHITE_PAPER, BLACK_PAPER, PLAIN = "\033[38;5;231m", "\033[48;5;231m", "\033[48;5;16m", "\033[0m"


def _is_virtual(name: str) -> bool:
    return name.lower().startswith(VIRTUAL) or any(word in name.lower() for word in VIRTUAL_WORDS)


def likeliest(interfaces: Iterable[tuple[str, str]]) -> str | None:
    """Of (interface, IPv4 address) pairs, the address that phones on the same Wi-Fi most likely reach."""
    ranked = []
    for name, text in interfaces:
        address = IPv4Address(text)
        # At home the router has the address that ends in .1: a machine has it on a network of its own making.
        unlikely = (not address.is_private, text.endswith(".1"), not text.startswith("192.168."))
        if not (address.is_loopback or address.is_link_local):
            ranked.append((_is_virtual(name), unlikely, text))
    return min(ranked)[-1] if ranked else None


def lan_address() -> str | None:
    return likeliest(
        (adapter.nice_name, ip.ip)  # On Windows, `name` is a GUID.
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )


def print_qr_code(url: str) -> None:
    """Black on white, whatever the terminal's own colours: many cameras do not read the reverse."""
    if sys.platform == "win32":
        os.system("")  # Has an older console obey colour codes.
    code, blocks = segno.make_qr(url), io.StringIO()
    code.terminal(blocks, compact=True)
    try:
        print("\n".join(f"{WHITE_INK}{BLACK_PAPER}{row}{PLAIN}" for row in blocks.getvalue().splitlines()))
    except UnicodeEncodeError:
        for row in code.matrix_iter():
            print("".join(f"{BLACK_PAPER if dark else WHITE_PAPER}  " for dark in row) + PLAIN)
