"""The two sockets of a table or a club, their certificate, and the servers on them."""

import asyncio
import os
import socket
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from ipaddress import ip_address

from asyncssh import SSHKey

from ciaotui.base.errors import CiaoError, UsageError
from ciaotui.base.text import printable
from ciaotui.features.hosting import network
from ciaotui.features.hosting.access import Access
from ciaotui.features.hosting.certificate import tls_for
from ciaotui.features.hosting.ssh import server as ssh
from ciaotui.features.hosting.ssh.hostkey import host_key
from ciaotui.table.guests.hosting import Address, Addresses, Hosting, Network
from ciaotui.table.words import NOT_NOW

SSH_PORT = 2222
WEB_PORT = 8222


@dataclass(frozen=True)
class ServerOptions:
    """What the host has asked for. None leaves it to the guest list, or to the usual."""

    listen: str | None = None
    port: int | None = None
    address: str | None = None
    web_port: int | None = None
    url: str | None = None
    no_web: bool = False
    network: Network | None = None


def default_listen() -> str | None:
    return os.environ.get("CIAOTUI_LISTEN") or None


class Ports:
    def __init__(
        self,
        access: Access,
        hosting: Hosting,
        options: ServerOptions,
        usual: ServerOptions,
        command: str = "host",
    ) -> None:
        """`hosting` is told the addresses. `command` is the one whose flags an error names."""
        self.options = options
        self.usual = usual
        self.home_address: str | None = None
        """Where the host said that the network is their own. Elsewhere they are asked again."""
        self._access = access
        self._hosting = hosting
        self._command = command
        self._servers = AsyncExitStack()
        self._is_open = False
        self._is_page_served = False
        self._one_at_a_time = asyncio.Lock()
        self._starting: asyncio.Task[None] | None = None

    @cached_property
    def _key(self) -> SSHKey:
        return host_key()

    @cached_property
    def own_addresses(self) -> list[Address]:
        is_ours_to_pick = (self.options.listen or default_listen()) in (None, "0.0.0.0", "::")
        route = network.default_route() if is_ours_to_pick else None
        return network.ranked(network.of_this_machine(), route)

    def _listen(self, address: str, asked: int | None, usual: int, option: str) -> socket.socket:
        if asked is None and self._hosting.has_keyboard:
            # The screen shows whichever port it gets.
            with suppress(CiaoError):
                return network.listen_on(address, usual, option, self._command)
            return network.listen_on(address, 0, option, self._command)
        return network.listen_on(address, usual if asked is None else asked, option, self._command)

    def bind(self, listen: str | None, page_at: str | None = None) -> None:
        """`page_at` is another address for the page than for SSH."""
        options = self.options
        fingerprint = self._key.get_fingerprint()
        where = listen or network.unasked(self.own_addresses)
        wants_web = options.web_port is not None or options.url or self.usual.web_port
        self.listening_as_asked = listen
        self._ssh = self._listen(where, options.port, self.usual.port or SSH_PORT, "--port")
        self._web = None
        try:
            if wants_web and not options.no_web:
                usual = self.usual.web_port or WEB_PORT
                is_for_a_proxy = options.url and not (listen or options.network)
                page_at = page_at or (network.LOOPBACK if is_for_a_proxy else where)
                self._web = self._listen(page_at, options.web_port, usual, "--web-port")
            self.web_port = self._web.getsockname()[1] if self._web else None
            self._publish(self._with_page(self._addresses(where, fingerprint)))
        except CiaoError:
            self._ssh.close()
            if self._web:
                self._web.close()
            raise

    def _addresses(self, where: str, fingerprint: str) -> Addresses:
        options = self.options
        listening, port = self._ssh.getsockname()[:2]
        if ip_address(listening).is_unspecified:
            where = network.unasked(self.own_addresses)
        address = printable(options.address or where)
        is_inside_wsl = network.is_under_wsl() and not (options.address or options.url)
        return Addresses(address, listening, port, fingerprint, None, is_inside_wsl)

    def _publish(self, addresses: Addresses) -> None:
        self.addresses = addresses
        self._hosting.publish(addresses)

    def _with_page(self, addresses: Addresses) -> Addresses:
        """Gives the page its link, unless the host must first say whose network this is."""
        self._tls = None
        if not self._web:
            return addresses
        if self.home_address not in (None, addresses.address):
            self.options = replace(self.options, network=None)
        options = self.options
        self.home_address = addresses.address if options.network == "home" else None
        is_in_doubt = not (
            options.network or options.url or network.is_loopback(addresses.listening)
        )
        if is_in_doubt and self._hosting.has_keyboard:
            return replace(addresses, awaits_network=True)
        if is_in_doubt:
            self.options = replace(options, network="shared")
        if self.options.network == "shared":
            self._tls = tls_for(addresses.address)
        scheme = "https" if self._tls else "http"
        host = f"[{addresses.address}]" if ":" in addresses.address else addresses.address
        return replace(
            addresses,
            url=options.url or f"{scheme}://{host}:{self.web_port}/",
            awaits_network=False,
            browsers_warn=bool(self._tls) and not options.url,
        )

    async def serve(self) -> None:
        async with self._one_at_a_time:
            serving = ssh.serving(self._access, self._ssh, self._key)
            await self._servers.enter_async_context(serving)
            self._is_open = True
        await self._serve_page()

    async def _serve_page(self) -> None:
        async with self._one_at_a_time:
            is_due = self.addresses.url and not self._is_page_served and self._is_open
            if self._web and is_due:
                from ciaotui.features.hosting.web import server as web

                serving = web.serving(self._access, self._web, self.options.url, self._tls)
                await self._servers.enter_async_context(serving)
                self._is_page_served = True

    def set_network(self, answer: Network) -> None:
        if not self.addresses.awaits_network:
            raise UsageError(NOT_NOW)
        self.options = replace(self.options, network=answer)
        try:
            self._publish(self._with_page(self.addresses))
        except CiaoError as error:
            self.options = replace(self.options, network=None)
            raise UsageError(str(error)) from None
        self._starting = asyncio.create_task(self._serve_page())

    async def close(self) -> None:
        async with self._one_at_a_time:
            await self._servers.aclose()
            self._is_open = False
            self._is_page_served = False
            if self._web:
                self._web.close()
