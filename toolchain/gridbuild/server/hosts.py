"""Decides which Host headers the server answers to, and lists the addresses to show the user."""

import ipaddress
import socket
from urllib.parse import urlsplit

_EVERY_INTERFACE = ("0.0.0.0", "::")


def is_known_host(header: str, *, bound_to: str, reached_at: str) -> bool:
    """Whether a Host header names this server.

    A page of another site can point its own domain at 127.0.0.1 and read what is served there, but its requests
    still carry that domain. So only names that no stranger controls are let in.
    """
    try:
        parts = urlsplit(f"//{header}")
        name, _ = parts.hostname, parts.port
    except ValueError:
        return False
    if name is None or parts.netloc != header or "@" in header:
        return False
    if name in ("localhost", bound_to.lower(), reached_at.removeprefix("::ffff:")):
        return True
    try:
        address = ipaddress.ip_address(name)
    except ValueError:
        machine = socket.gethostname().lower()
        return bound_to in _EVERY_INTERFACE and name in (machine, f"{machine.partition('.')[0]}.local")
    # Behind a container's port mapping, the address that a phone uses is none of ours.
    return address.is_loopback or bound_to in _EVERY_INTERFACE


def local_address(bound_to: str) -> str:
    """The host part of a URL by which this machine reaches the server."""
    if bound_to in _EVERY_INTERFACE:
        return "127.0.0.1"
    return f"[{bound_to}]" if ":" in bound_to else bound_to


def network_addresses(bound_to: str) -> list[str]:
    """Addresses by which other devices may reach a server that listens on every interface."""
    if bound_to not in _EVERY_INTERFACE:
        return []
    import ifaddr

    found = (entry.ip for adapter in ifaddr.get_adapters() for entry in adapter.ips)
    addresses = (ipaddress.ip_address(ip) for ip in found if isinstance(ip, str))
    return [str(address) for address in addresses if not (address.is_loopback or address.is_link_local)]
