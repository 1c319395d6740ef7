"""Where phones are served, and the address that they are given. Nothing here sends a packet or looks up a name."""

import errno
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address

import ifaddr

from narrator.errors import refusal

_WIRELESS = ("wl", "wi-fi", "wireless", "ap", "uap")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtualbox", "vmware", "hyper-v", "lxc", "lxd")
_TUNNELS = ("tun", "utun", "tap", "wg", "tailscale", "zt", "ppp")
_WHY_NOT = {errno.EADDRINUSE: "network.port-in-use", errno.EACCES: "network.port-forbidden"}


def listen(host: str | None, port_number: int) -> tuple[socket.socket, str]:
    """Returns a listening socket and its URL. With no host it listens on all of this machine's IPv4 addresses."""
    bound = _parse(host or "0.0.0.0")
    shown = lan_address() if bound.is_unspecified else bound
    family = socket.AF_INET6 if bound.version == 6 else socket.AF_INET
    try:
        listener = socket.create_server(
            (str(bound), port_number), family=family, dualstack_ipv6=bound.version == 6 and bound.is_unspecified
        )
    except (OSError, ValueError) as error:
        why = _WHY_NOT.get(getattr(error, "errno", 0), "network.not-ours")
        raise refusal(why, port=str(port_number), text=str(bound)) from None
    name, port_number = f"[{shown}]" if shown.version == 6 else shown, listener.getsockname()[1]
    return listener, f"http://{name}" + f":{port_number}" * (port_number != 80)


def lan_address(*, or_unlikely: bool = True) -> IPv4Address:
    """The one of this machine's addresses that a phone is likeliest to reach."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        wireless = name.startswith(_WIRELESS) or "wi-fi" in name or "wireless" in name
        for address in (IPv4Address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
            if not address.is_loopback:
                unlikely = name.startswith((*_VIRTUAL, *_TUNNELS)) or address.is_link_local
                if or_unlikely or not unlikely:
                    ranked.append(((unlikely, not wireless, not address.is_private), address))
    if not ranked:
        raise refusal("network.none")
    return min(ranked, key=lambda each: each[0])[1]


def _parse(host: str) -> IPv4Address | IPv6Address:
    written = host.strip().strip("[]").lower()
    try:
        return ip_address("127.0.0.1" if written == "localhost" else written)
    except ValueError:
        raise refusal("network.bad-address", text=repr(host[:60])) from None
