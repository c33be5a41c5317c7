"""Where the server can listen. Interfaces are listed, and nothing is ever sent to find out."""

import errno
import re
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address

import ifaddr

from facilitator.engine.errors import Refusal

USUAL_PORT = 8800
EVERY_ADDRESS = ("0.0.0.0", "::")
# Made by containers, virtual machines and VPNs, which a phone in the room cannot reach.
VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|lxc|lxd|u?tun|tap|wg|zt|ppp)"
    r"|virtualbox|vmware|hyper-v|vpn|tailscale|wireguard",
    re.IGNORECASE,
)
HOST_AND_PORT = re.compile(
    r"(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[\w-]{1,63}(?:\.[\w-]{1,63})*)):(?P<port>\d{1,5})",
    re.IGNORECASE | re.ASCII,
)
CANNOT_LISTEN = {
    errno.EADDRINUSE: "Another program is using port {port}.",
    errno.EADDRNOTAVAIL: "This laptop does not have the address {address}.",
    errno.EACCES: "This account may not use port {port}.",
}


@dataclass(frozen=True)
class Address:
    ip: str
    interface: str


def own_addresses() -> list[Address]:
    """The likeliest to reach the room come first."""
    found = [
        Address(each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not IPv4Address(each.ip).is_loopback
    ]
    return sorted(found, key=_reasons_against)


def url_of(address: str, port: int) -> str:
    if address in EVERY_ADDRESS:
        address = next((each.ip for each in own_addresses()), "localhost")
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def usable(text: str) -> tuple[str, int]:
    """Reads HOST:PORT, and refuses it unless the server could listen there now."""
    found = HOST_AND_PORT.fullmatch(text)
    if not found or int(found["port"]) > 65535:
        raise Refusal(f"{text!r} is not an address and a port, such as 192.168.1.20:{USUAL_PORT}.")
    address, port = found["v6"] or found["name"], int(found["port"])
    family = socket.AF_INET6 if found["v6"] else socket.AF_INET
    try:
        socket.create_server((address, port), family=family).close()
    except OSError as error:
        raise Refusal(why_not(error, address, port)) from None
    return address, port


def why_not(error: OSError, address: str, port: int) -> str:
    why = CANNOT_LISTEN.get(error.errno or 0, "The address {address} cannot be used.")
    return why.format(address=address, port=port)


def _reasons_against(address: Address) -> tuple[bool, ...]:
    ip = IPv4Address(address.ip)
    return ip.is_link_local, bool(VIRTUAL.search(address.interface)), not ip.is_private
