"""Where a table listens, and how guests recognise it."""

import socket
from ipaddress import ip_address

import asyncssh
import ifaddr

from ciaotui.errors import CiaoError, cause
from ciaotui.folders import config_folder, make_folder, write_whole
from ciaotui.table.guestlist import Address
from ciaotui.text import printable

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vethernet", "virtualbox", "hyper-v")


def local_address() -> str:
    """This machine's address on a private network, or the loopback if it has none."""
    found = [
        each.ip
        for adapter in ifaddr.get_adapters()
        if not adapter.nice_name.lower().startswith(_VIRTUAL)
        for each in adapter.ips
        if isinstance(each.ip, str) and ip_address(each.ip).is_private
    ]
    usable = [ip for ip in found if not ip.startswith(("127.", "169.254."))]
    return min(usable, key=lambda ip: not ip.startswith("192.168."), default="127.0.0.1")


def _host_key() -> asyncssh.SSHKey:
    path = config_folder() / "ssh_host_key"
    try:
        if not path.exists():
            make_folder(path.parent)
            write_whole(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key())
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise CiaoError(f"Cannot keep the host key in {printable(path)}: {cause(error)}.") from None
    except asyncssh.KeyImportError:
        advice = "Delete it to get a new one; guests will be warned of the change."
        raise CiaoError(f"The host key {printable(path)} is damaged. {advice}") from None


class Door:
    def __init__(self, asked: Address) -> None:
        self.key, listen, port = _host_key(), asked.listen or local_address(), asked.port
        family = socket.AF_INET6 if ":" in listen else socket.AF_INET
        self.socket = socket.socket(family)
        try:
            if hasattr(socket, "SO_REUSEPORT"):  # On Windows this option would share a busy port.
                self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            self.socket.bind((listen, port))
            self.socket.listen()
        except (OSError, TypeError, ValueError) as error:
            self.socket.close()
            why = cause(error) if isinstance(error, OSError) else "that is no address"
            advice = "ciaotui host takes --listen and --port."
            raise CiaoError(
                f"Cannot listen on {printable(listen)}, port {port}: {why}. {advice}"
            ) from None
        self.listening, self.port = self.socket.getsockname()[:2]
        self.asked = asked._replace(port=self.port)
        everywhere = ip_address(self.listening).is_unspecified
        self.address = printable(asked.address or (local_address() if everywhere else listen))

    def command(self, code: str) -> str:
        return f"ssh -p {self.port} {code}@{self.address}"

    @property
    def particulars(self) -> list[str]:
        return [
            f"Host key {self.key.get_fingerprint()}",
            f"Listening on {self.listening}, port {self.port}.",
        ]
