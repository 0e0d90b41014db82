"""Which of this machine's addresses to offer, and listening there."""

import platform
import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path

import ifaddr

from ciaotui.base.errors import CiaoError, cause
from ciaotui.base.language import tr
from ciaotui.base.text import printable
from ciaotui.table.guests.hosting import Address

LOOPBACK = "127.0.0.1"
_LINUX_ADAPTERS = Path("/sys/class/net")
_POINT_TO_POINT = 0x10
_VIRTUAL_NAME = re.compile(
    r"^(docker|br-|veth|virbr|bridge|vmnet|vbox|tap|wg|zt|ppp|gpd|ipsec)"
    r"|tun|vpn|virtual|vmware|hyper-v|wireguard|tailscale|zerotier|hamachi|nordlynx|proton",
    re.IGNORECASE,
)
"""The names of virtual adapters. On Windows, a name is the driver's own description."""


def _is_virtual(address: Address) -> bool:
    return address.is_tunnel or bool(_VIRTUAL_NAME.search(address.adapter))


def is_tunnel(adapter: str, prefix: int, adapters: Path = _LINUX_ADAPTERS) -> bool:
    """Whether an adapter is a tunnel. A network of one or two addresses has no room for a phone."""
    facts = adapters / adapter
    with suppress(OSError):
        flags = int((facts / "flags").read_text("ascii"), 16)
        if (facts / "device").exists():
            return False
        if flags & _POINT_TO_POINT or (facts / "tun_flags").exists():
            return True
    return prefix >= 31


def is_loopback(address: str | None) -> bool:
    try:
        return ip_address(address or "").is_loopback
    except ValueError:
        return address == "localhost"


def is_under_wsl() -> bool:
    return "microsoft" in platform.release().lower()


def ranked(addresses: Iterable[Address], default_route: str | None) -> list[Address]:
    """The likeliest first. A VPN may hold the default route, but the phones are not on it."""

    def rank(address: Address) -> tuple[bool, bool, bool]:
        return is_loopback(address.ip), _is_virtual(address), address.ip != default_route

    usable = [each for each in addresses if not ip_address(each.ip).is_link_local]
    return sorted(usable, key=rank)


def unasked(addresses: list[Address]) -> str:
    """Where to listen without the host's word, which a public address needs."""
    if addresses and addresses[0].is_public:
        addresses = [each for each in addresses if not _is_virtual(each)]
    return next((each.ip for each in addresses if not each.is_public), LOOPBACK)


def default_route() -> str | None:
    """Connecting a datagram socket only looks the route up: nothing is sent."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return None


def of_this_machine() -> list[Address]:
    return [
        Address(each.ip, printable(adapter.nice_name), is_tunnel(adapter.name, each.network_prefix))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]


def listen_on(address: str, port: int, option: str, command: str = "host") -> socket.socket:
    """`option` is the flag of `command` that names another port."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        return socket.create_server((address, port), family=family)
    except (OSError, TypeError, ValueError) as error:
        why = cause(error) if isinstance(error, OSError) else tr("that is no address")
        why = why.partition(" (while")[0]
        raise CiaoError(
            tr(
                "Cannot listen on {address}, port {port}: {why}. ciaotui {command} takes --listen"
                " and {option}.",
                address=printable(address),
                port=port,
                why=why,
                option=option,
                command=command,
            )
        ) from None
