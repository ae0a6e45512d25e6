"""Where phones can reach this computer. It is read from the network adapters, and nothing is sent."""

import errno
import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

from game import KibitzError
from game.home import cause

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
USUAL_PORT = 8642
PORTS_TRIED = 20
RESERVED = 10013  # WSAEACCES: Windows says so of a port that it, or another program, keeps for itself
_VIRTUAL = re.compile(r"docker|br-|veth|virbr|vbox|vmnet|vmware|virtual|tun|tap|wg|tailscale|zt", re.IGNORECASE)


def adapters() -> list[tuple[str, str]]:
    """The name and IPv4 address of each network adapter."""
    return [(each.nice_name, ip.ip) for each in ifaddr.get_adapters() for ip in each.ips if isinstance(ip.ip, str)]


def ranked(found: Iterable[tuple[str, str]]) -> list[str]:
    """The addresses that a phone might reach, from the one that is most like one in a home's network."""
    rated = [
        (bool(_VIRTUAL.search(name)), not ip.is_private, not text.startswith("192.168."), text)
        for name, text in found
        if not ((ip := IPv4Address(text)).is_loopback or ip.is_link_local or ip.is_unspecified)
    ]
    return list(dict.fromkeys(each[-1] for each in sorted(rated)))


def likeliest(found: Iterable[tuple[str, str]]) -> str:
    """The first of those; the loopback's if there is no network."""
    return next(iter(ranked(found)), LOOPBACK)


def listen(host: str, port: int, tries: int = 0) -> socket.socket:
    """A listening socket on that port, or the next that is free; with 0, on any. Raises a KibitzError."""
    last = min(65535, port + (tries or PORTS_TRIED) - 1)
    for each in range(port, last + 1):
        try:
            return socket.create_server((host, each))
        except OSError as error:
            if error.errno != errno.EADDRINUSE and getattr(error, "winerror", 0) != RESERVED:
                reason = cause(error).partition(" (while")[0]
                raise KibitzError(f"Phones cannot be served at {host}, port {each}: {reason}.") from None
        except TypeError:  # how a name that cannot be encoded is refused
            raise KibitzError(f"Phones cannot be served at {host}: that is not an address.") from None
    raise KibitzError(f"Phones cannot be served at {host}: the ports from {port} to {last} are all busy.")
