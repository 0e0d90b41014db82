"""What a room has only while guests can reach it."""

from collections.abc import Callable
from dataclasses import dataclass
from ipaddress import ip_address
from typing import Literal, NamedTuple

from ciaotui.base.language import Phrase
from ciaotui.table.guests.codes import new_code

Network = Literal["home", "shared"]
"""On a shared network others may listen in, so the phones' page is encrypted."""


class Address(NamedTuple):
    """One of this machine's own addresses."""

    ip: str
    adapter: str
    is_tunnel: bool = False

    @property
    def is_public(self) -> bool:
        """Whether the whole internet may reach it. A carrier-grade address is not."""
        return ip_address(self.ip).is_global


@dataclass(frozen=True)
class Addresses:
    """How to reach a hosted table."""

    address: str
    listening: str
    port: int
    host_key: str
    url: str | None
    is_inside_wsl: bool = False
    """Whether the address is WSL's own, which other machines seldom reach."""
    awaits_network: bool = False
    """Whether the phones' page waits until the host has said whose network this is."""
    browsers_warn: bool = False
    """Whether the page has a certificate that this machine made."""

    def ssh(self, code: str) -> str:
        return f"ssh -p {self.port} {code}@{self.address}"

    def link(self, code: str) -> str | None:
        # A fragment stays in the browser, and so out of any proxy's log.
        return f"{self.url}#{code}" if self.url else None


class NetworkControls(NamedTuple):
    """What the server lets the host change."""

    own_addresses: tuple[Address, ...] = ()
    listen_on: Callable[[str], None] = lambda ip: None
    set_network: Callable[[Network], None] = lambda network: None


class Hosting:
    def __init__(self, *, has_keyboard: bool, in_a_club: bool = False) -> None:
        """Whether someone sits at this machine, to see to its files and its network."""
        self.has_keyboard = has_keyboard
        self.in_a_club = in_a_club
        """There, people are known for good, and being away is nothing unusual."""
        self.invitation = new_code()
        self.addresses: Addresses | None = None
        self.controls = NetworkControls()
        self.warning: Phrase | None = None
        self.no_guest_yet = False
        self.is_evening_over = False

    def publish(self, addresses: Addresses) -> None:
        self.addresses = addresses

    def offer(self, controls: NetworkControls) -> None:
        self.controls = controls

    def invite_with(self, code: str) -> None:
        self.invitation = code

    def warn(self, warning: Phrase | None) -> None:
        self.warning = warning

    def note_no_guest_yet(self) -> None:
        self.no_guest_yet = True

    def end_evening(self) -> None:
        """After this, only a game that is unfinished can be resumed."""
        self.is_evening_over = True
