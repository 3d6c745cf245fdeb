"""Finding this machine's address on the home network, without sending anything."""

from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "tailscale", "wg")


def likeliest(interfaces: Iterable[tuple[str, str]]) -> str | None:
    """Of (interface, IPv4 address) pairs, the address that phones on the same Wi-Fi most likely reach."""
    ranked = [
        (name.startswith(VIRTUAL), not address.is_private, not text.startswith("192.168."), text)
        for name, text in interfaces
        if not ((address := IPv4Address(text)).is_loopback or address.is_link_local)
    ]
    return min(ranked)[-1] if ranked else None


def lan_address() -> str | None:
    return likeliest(
        (adapter.name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )
